rules-yatzy = Yatzy
summary-yatzy = Aus Skandinavien: 15 Felder, mit Paaren und einem größeren oberen Bonus.

box-one_pair = Ein Paar
needs-one_pair = 2 Gleiche addiert
meaning-one_pair = Zwei gleiche Würfel. Zähle dein höchstes Paar zusammen.

box-two_pairs = Zwei Paare
needs-two_pairs = 2 Paare addiert
meaning-two_pairs = Zwei Paare mit verschiedenen Zahlen. Zähle diese vier Würfel zusammen.

needs-sum_of_three = 3 Gleiche addiert
meaning-sum_of_three = Mindestens drei gleiche Würfel. Zähle drei davon zusammen.

box-yatzy = Yatzy
