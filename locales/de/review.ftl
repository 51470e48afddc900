review-seats = Wessen Spiel
review-rating-flawless = Kein einziger Fehler!
review-rating-excellent = Sehr gut gespielt
review-rating-good = Gut gespielt
review-rating-fair = Ordentlich gespielt
review-rating-costly = Da ist noch viel drin
review-abandoned = Ein aufgegebenes Spiel
review-served = Durch eine Generala servida beendet
review-no-moves = Es war vorbei, bevor es etwas zu entscheiden gab.
review-best-moves =
    { $all ->
        [one] Die beste Wahl bei { $best } von { $all } Zug.
       *[other] Die beste Wahl bei { $best } von { $all } Zügen.
    }
review-lost = Fehler kosteten { $points } Punkte.
review-off-win =
    { $moves ->
        [one] { $moves } Zug hat die Siegchance gesenkt.
       *[other] { $moves } Züge haben die Siegchance gesenkt.
    }
review-off-aim =
    { $moves ->
        [one] { $moves } Zug hat die Chance auf das Ziel gesenkt.
       *[other] { $moves } Züge haben die Chance auf das Ziel gesenkt.
    }
review-risked-win = Auf Sieg zu spielen kostete im Schnitt { $points } Punkte: ein Wagnis, kein Fehler.
review-risked-aim = Auf das Ziel zu spielen kostete im Schnitt { $points } Punkte: ein Wagnis, kein Fehler.
review-usual = In deinen letzten Spielen kosteten Fehler im Schnitt { $points } Punkte.

review-replay = Das Spiel, Zug für Zug
review-previous = Voriger Zug
review-next = Nächster Zug
review-next-mistake = Nächster Fehler
review-place = { $place } von { $all }
review-worst-mistake = Der teuerste Zug des Spiels:
review-only-mistake = Der einzige echte Fehler:
review-for-target = Das Ziel waren mindestens { $target } Punkte.
review-for-win = Das Ziel war der Sieg.
review-in-game = Im Spiel:
review-luck-of-roll = Glück bei diesem Wurf: { $points } Pkt.
review-reveal = Lösung zeigen
review-retry = Noch mal
review-right = Genau!

review-start = Start
review-round = Runde { $round }
review-axis-round = Runde
review-axis-expected = Erwarteter Endstand
review-axis-chance = Chance
review-curve = Worauf das Spiel hinauslief
review-curve-note = Der erwartete Endstand nach jedem Zug.
review-curve-marks = Der erwartete Endstand nach jedem Zug. Wähle eine Markierung, um den Zug zu sehen.
review-win-yours = Deine Siegchance
review-win-theirs = { $name }: Siegchance
review-win-note = Nach jedem Eintrag, wenn ab da alle perfekt spielen.
review-win-note-levels = Nach jedem Eintrag, wenn ab da die Menschen perfekt spielen und jeder Bot auf seiner Stufe.
review-turned-you = Die Wende kam in Runde { $round }, als du { $points } für „{ $box }“ eingetragen hast.
review-turned-them = Die Wende kam in Runde { $round }: { $name } trug { $points } für „{ $box }“ ein.
review-turned-served = Eine Generala servida entschied das Spiel in Runde { $round }.
review-chance-went = Die Chance ging von { $before } auf { $after }.
review-goal-reached = Geschafft!
review-goal-slipped = Am stärksten sank sie in Runde { $round }.
review-goal-note = Deine Chance am Ende jeder Runde, bei deiner Spielstärke, wie sie am Tisch stand.

review-rounds = Runde für Runde
review-mark-best = Perfekt
review-mark-close = Nah dran
review-mark-mistake = Ein Fehler
review-mark-blunder = Ein Patzer

review-sum = Glück und Können
review-par = Schnitt bei perfektem Spiel
review-luck = Glück
review-loss = Fehler
review-loss-and-risks = Fehler und Wagnisse
review-total = Gesamt
review-heading-for = Erwarteter Endstand
review-sum-note = Glück ist, was die Würfel gegeben oder genommen haben. Fehler sind, was die Züge gekostet haben.
review-sum-unfinished = Die Rechnung endet beim letzten Zug, mit dem Endstand, der da zu erwarten war.
review-perfect = Mit denselben Würfeln holt der Coach { $total }. Ein einzelnes Spiel ist vor allem Glück, darum ist auch der Coach zu schlagen.
review-share = Freunde herausfordern

notice-still_playing = Dieses Spiel läuft noch. Den Rückblick gibt es am Ende.
notice-review_of_pad = Für ein Spiel mit echten Würfeln gibt es keinen Rückblick, weil die Würfe nicht gespeichert wurden.
notice-review_bad_link = Dieser Link verlangt einen Spieler oder Zug, den es in dem Spiel nicht gibt.
