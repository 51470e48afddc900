help-description = Regeln, Felder, Chancen und Tipps für Yacht, Generala und Yatzy.
help-play = Yacht spielen
help-box = Feld
help-in-a-turn = Gezielt, in einer Runde
help-example =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
help-report = Fehler melden
