card-category = Feld
card-score = Punkte
card-upper = Oberer Teil
card-lower = Unterer Teil
card-upper-bonus = Oberer Bonus
card-yacht-bonus = Yacht-Bonus

card-bonus-offer = +{ $bonus } ab { $goal }
card-bonus-ahead = { $points } über Soll
card-bonus-behind = { $points } unter Soll
card-bonus-earned = Geschafft!
card-bonus-short = { $points } zu wenig
card-bonus-missed = Unerreichbar
card-subtotal = { $subtotal } von { $goal }

card-free = frei
card-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
card-highest =
    { $points ->
        [one] { $points } Punkt, das meiste
       *[other] { $points } Punkte, das meiste
    }
card-filled =
    { $points ->
        [one] { $points } Punkt, eingetragen
       *[other] { $points } Punkte, eingetragen
    }
card-advised = empfohlen
card-played = dein Zug

card-dice = Würfel
card-die =
    { $face ->
        [0] Würfel { $place }: nicht gewürfelt
       *[other] Würfel { $place }: { $face }
    }

card-explain-upper-bonus =
    { $bonus ->
        [one] Du bekommst { $bonus } Punkt extra, sobald die sechs oberen Felder zusammen mindestens { $goal } ergeben.
       *[other] Du bekommst { $bonus } Punkte extra, sobald die sechs oberen Felder zusammen mindestens { $goal } ergeben.
    }
card-explain-pace = Drei Würfel von jeder Zahl reichen genau: Das ist das Soll. Mit nur zwei Vieren liegst du 4 Punkte darunter.
card-explain-yacht-bonus =
    { $bonus ->
        [one] Stehen bei „{ $box }“ schon Punkte, bekommst du jedes Mal { $bonus } Punkt extra, wenn du wieder fünf Gleiche hast. Steht dort eine 0, gibt es keinen Bonus.
       *[other] Stehen bei „{ $box }“ schon Punkte, bekommst du jedes Mal { $bonus } Punkte extra, wenn du wieder fünf Gleiche hast. Steht dort eine 0, gibt es keinen Bonus.
    }
card-example = Zum Beispiel
card-understood = Alles klar
