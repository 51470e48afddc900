duel-unnamed = Unbekannt
duel-coached = mit Tipps
duel-with-hints = { $name } (mit Tipps)
duel-invitation = { $name } fordert dich heraus: dieselben Würfel, Vergleich nach jeder Runde.
duel-wrote = { $name }: { $points } für { $box }
duel-rematch-with = Revanche gegen { $name }.
duel-score-player = Du führst { $won }:{ $lost } nach Duellen.
duel-score-rival = { $name } führt { $lost }:{ $won } nach Duellen.
duel-score-even = Nach Duellen steht es { $won }:{ $lost }.

duel-won-player = Du schlägst { $name } mit { $own } zu { $theirs }!
duel-won-rival = { $name } schlägt dich mit { $theirs } zu { $own }.
duel-won-even = Unentschieden! { $name } und du: je { $own }
duel-send-it = Schicke dein Spiel jetzt an { $name }. Ihr habt dann dieselben Würfel.
duel-challenge-player = Vorgabe um { $margin } übertroffen!
duel-challenge-rival = Vorgabe um { $margin } verpasst.
duel-challenge-even = Vorgabe genau erreicht.
duel-share = Teilen
duel-answer = Ergebnis senden
duel-send-rematch = Revanche senden
duel-rematch = Revanche
duel-same-dice = Noch mal mit diesen Würfeln

duel-everyone = Alle mit diesen Würfeln
duel-player = Spieler
duel-rivals = Gegner
duel-placed = { $place }. { $name }
duel-total = Gesamt
duel-luck = Glück
duel-mistakes = Fehler
duel-not-first = Du hattest mit diesen Würfeln schon gespielt. Darum kannst du dieses Spiel nicht als Antwort senden.
duel-see-rivals = Gegner ansehen
duel-remove = { $name } entfernen
duel-remove-title = { $name } aus diesem Duell entfernen?
duel-remove-body = Das Spiel dieses Gegners bekommst du nur mit seinem Link zurück.
duel-remove-yes = Entfernen

share-title = Dieses Spiel senden
share-name = Dein Name (dein Gegner sieht ihn)
share-send = Senden…
share-copy = Kopieren
share-copied = Kopiert
share-copy-by-hand = Markiere den Text und kopiere ihn.
share-not-first = Du hattest mit diesen Würfeln schon gespielt. Nur das erste Spiel kann ein Duell sein, darum enthält dieser Link bloß die Würfel.
share-first-instead = Dein erstes Spiel ({ $total }) als Duell senden

share-heading =
    { $total ->
        [one] 🎲 { $game }: { $total } Punkt
       *[other] 🎲 { $game }: { $total } Punkte
    }
share-daily = { $game } Nr.{"\u00A0"}{ $number }
share-with-notes = { $heading } ({ $notes })
share-practice = zum Üben
share-repeated = nicht mein erster Versuch
share-figures = 🍀 Glück { $luck } · 🧠 Fehler { $loss }
share-streak = 🔥 Serie: { $days }
share-dare = Schlägst du mich mit denselben Würfeln?
share-try-them = Versuch es mit denselben Würfeln.
share-rematch = Hier ist die Revanche!
share-won-player = Ich habe { $name } mit { $own } zu { $theirs } geschlagen!
share-won-rival = { $name } hat mich mit { $theirs } zu { $own } geschlagen.
share-won-even = Unentschieden! { $name } und ich haben je { $own }.
share-won-unnamed-player = Ich habe { $own } zu { $theirs } gewonnen!
share-won-unnamed-rival = Ich habe { $own } zu { $theirs } verloren.
share-won-unnamed-even = Unentschieden! Wir haben je { $own }.
share-score-player = Ich führe { $won }:{ $lost } nach Duellen.
share-score-rival = Ich liege nach Duellen { $won }:{ $lost } zurück.
share-score-even = Nach Duellen steht es { $won }:{ $lost }.
