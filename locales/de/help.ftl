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

fairness-title = Meine Würfel auszählen
fairness-rolled = Du hast in deinen Spielen { $dice } Würfel geworfen, ohne Tagesspiele und geteilte Würfel. Gleich verteilt wären das { $even } von jeder Zahl.
fairness-face = Zahl
fairness-times = Wie oft
fairness-none = Du hast noch nicht gewürfelt. Tagesspiele und geteilte Würfel zählen hier nicht mit.
fairness-too-few = Das ist zu wenig für ein Urteil. Komm nach ein paar Spielen wieder.
fairness-fair = Nichts Auffälliges: Faire Würfel fallen in { $chance } der Fälle mindestens so ungleich.
fairness-unusual = Etwas ungewöhnlich: So ungleich fallen faire Würfel etwa bei einem von { $players } Spielern. Ist es Zufall, gibt sich das beim Weiterspielen.
fairness-suspect = Sehr ungewöhnlich: So ungleich fallen faire Würfel bei weniger als einem von { $players } Spielern. Wenn es so bleibt, melde es bitte.
