table-title = Das Spiel
table-round = Runde
table-total = Gesamt
table-cards = Die Zettel aller Spieler
table-own-card = Dein Zettel
table-card-of = Zettel: { $name }
table-card-back = Zurück zum Spiel
table-to-move = ist dran
table-tag-daily = Tag { $number }
table-tag-daily-on = Tagesspiel · { $day }
table-tag-daily-early = Tagesspiel
table-tag-shared = Geteilte Würfel
table-tag-beat = Knacke { $total }
table-tag-coached = Mit Tipps
table-tag-learning = Lernen

table-controls = Würfel und Tasten
table-roll = Würfeln
table-rolls-left =
    { $rolls ->
        [0] Kein Wurf mehr
        [one] Noch { $rolls } Wurf
       *[other] Noch { $rolls } Würfe
    }
table-undo = Rückgängig
table-hint = Tipp
table-skip = Weiter
table-sound = Ton und Vibration
table-read-position = Spielstand vorlesen
table-key-hold = behalten
table-key-roll = würfeln
table-key-hint = Tipp
table-key-undo = zurück

table-roll-first = Würfle, um anzufangen
table-roll-next = Weiter geht’s: Würfle
table-turn = Du bist dran: Würfle
table-turn-named = { $name } ist dran: Würfle
table-ask-hold = Behalte Würfel oder wähle ein Feld
table-ask-release = Wähle ein Feld oder gib einen Würfel frei
table-ask-choose = Wähle ein Feld
table-ask-named-hold = { $name }: Behalte Würfel oder wähle ein Feld
table-ask-named-release = { $name }: Wähle ein Feld oder gib einen Würfel frei
table-ask-named-choose = { $name }: Wähle ein Feld
table-pad-turn = Würfle und wähle dann ein Feld
table-pad-turn-named = { $name }: Würfle und wähle ein Feld
table-computer-easy = { $name } versucht sein Glück…
table-computer-good = { $name } überlegt…
table-computer-perfect = { $name } rechnet…
table-named = { $name }: { $sentence }
table-cry = { $name }!
table-cry-joker = Joker!
table-joker-own-box = Er muss ins freie Feld „{ $box }“.
table-joker-lower = „{ $box }“ ist voll: Wähle unten ein Feld.
table-joker-zero = Sonst ist nichts frei: Trage oben eine 0 ein.
table-joker-anywhere = Wähle ein freies Feld.
table-joker-bonus = { $rule } Dazu { $bonus } als Bonus.
table-joker-no-bonus = { $rule } Kein Bonus: „Yacht“ hat 0.

table-early-hold = Behalte Würfel und würfle noch mal
table-loading-dice = Die Würfel kommen gleich… { $share }
table-loading-scores = Die Wertung lädt… { $share }

table-tip-goal = Hol in { $boxes } Feldern möglichst viele Punkte. Würfle los!
table-tip-hold = Wähle die Würfel, die du behalten willst, und würfle den Rest neu
table-tip-hold-by-tap = Tippe an, was du behalten willst, und würfle den Rest neu
table-tip-once = Jedes Feld gibt es nur einmal. Würfle für das nächste
table-tip-orange = Wähle ein Feld. Orange zählt jetzt am meisten, ist aber kein Tipp
table-tip-reroll = Du darfst noch { $rolls }-mal! Behalte die besten Würfel und würfle weiter

table-wrote = { $points } für { $box }
table-wrote-with-bonus = { $points } für { $box }, +{ $bonus } Bonus
table-crossed-out = { $box } gestrichen
table-bonus-banner = +{ $bonus }

table-spoken-dice =
    { $rolls ->
        [0] Würfel: { $dice }. Kein Wurf mehr.
        [one] Würfel: { $dice }. Noch ein Wurf.
       *[other] Würfel: { $dice }. Noch { $rolls } Würfe.
    }
table-spoken-held = Behalten: { $dice }.
table-spoken-none-held = Nichts behalten.
table-spoken-box = { $move }. Gesamt: { $total }.
table-spoken-undone = Zurückgenommen. Gesamt: { $total }.
table-spoken-round = Runde { $round } von { $rounds }.
table-spoken-total =
    { $total ->
        [one] { $name }: { $total } Punkt.
       *[other] { $name }: { $total } Punkte.
    }
table-spoken-subtotal = Oberer Teil: { $subtotal } von { $goal }.
table-spoken-free = Frei: { $boxes }.

notice-computer_weakened = Die Daten des perfekten Bots konnten nicht geladen werden. Darum spielt er vorerst schwächer.
