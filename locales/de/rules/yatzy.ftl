rules-yatzy = Yatzy
summary-yatzy = Aus Skandinavien: 15 Felder, mit Paaren und einem größeren oberen Bonus.

box-yatzy-four_kind = Viererpasch
needs-yatzy-four_kind = 4 Gleiche addiert
meaning-yatzy-four_kind = Mindestens vier gleiche Würfel. Zähle vier davon zusammen.

box-yatzy-full_house = Full House
needs-yatzy-full_house = 3 + 2 Gleiche addiert
meaning-yatzy-full_house = Drei Würfel mit einer Zahl und zwei mit einer anderen. Zähle alle fünf zusammen.

box-yatzy-small_straight = Kleine Straße
needs-yatzy-small_straight = 1 bis 5
meaning-yatzy-small_straight = Genau 1, 2, 3, 4 und 5, egal wie sie liegen.

box-yatzy-large_straight = Große Straße
needs-yatzy-large_straight = 2 bis 6
meaning-yatzy-large_straight = Genau 2, 3, 4, 5 und 6, egal wie sie liegen.

box-yatzy-chance = Chance
needs-yatzy-chance = beliebig · Summe
meaning-yatzy-chance = Jeder Wurf passt. Zähle alle fünf Würfel zusammen.

box-yatzy-one_pair = Ein Paar
needs-yatzy-one_pair = 2 Gleiche addiert
meaning-yatzy-one_pair = Zwei gleiche Würfel. Zähle dein höchstes Paar zusammen.

box-yatzy-two_pairs = Zwei Paare
needs-yatzy-two_pairs = 2 Paare addiert
meaning-yatzy-two_pairs = Zwei Paare mit verschiedenen Zahlen. Zähle diese vier Würfel zusammen.

box-yatzy-three_kind = Dreierpasch
needs-yatzy-three_kind = 3 Gleiche addiert
meaning-yatzy-three_kind = Mindestens drei gleiche Würfel. Zähle drei davon zusammen.

box-yatzy-yacht = Yatzy
needs-yatzy-yacht = 5 Gleiche
meaning-yatzy-yacht = Alle fünf Würfel zeigen dieselbe Zahl.
