practice-dealing = Deine Aufgaben werden ausgesucht…
practice-position = { $place } von { $count }
practice-personal = Diese Aufgaben stammen aus deinen Spielen und Gewohnheiten.
practice-common = Das sind die häufigsten Fehler. Spiele allein und ohne Tipps, dann erscheinen hier deine eigenen.
practice-near-enough = Ein Zug ist richtig, wenn er höchstens einen halben Punkt hinter dem besten liegt.
practice-from-game = Aus deinem Spiel vom { $day }.
practice-again = Diese Aufgabe hattest du schon mal.
practice-right = Richtig!
practice-wrong = Leider nicht.
practice-solved = Endgültig gelöst.
practice-returns-soon = Die Aufgabe kommt in einem anderen Durchgang wieder.
practice-returns =
    { $days ->
        [one] Die Aufgabe kommt morgen wieder.
       *[other] Die Aufgabe kommt in { $days } Tagen wieder.
    }
practice-rule = Faustregel:
practice-next = Weiter
practice-finish = Ergebnis ansehen

practice-score = { $right } von { $count } richtig
practice-remember = Zum Merken
practice-due = Fällig
practice-waiting = Für später
practice-mastered = Gelöst
practice-another = Noch ein Durchgang

notice-import_practice = Der Übungsstand in der Sicherung war nicht lesbar und wurde ausgelassen.
