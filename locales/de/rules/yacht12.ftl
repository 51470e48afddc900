rules-yacht12 = Ur-Yacht
summary-yacht12 = Das Original: 12 Felder, kein Bonus, und beide Straßen brauchen fünf Würfel.

box-yacht12-four_kind = Viererpasch
needs-yacht12-four_kind = 4 Gleiche addiert
meaning-yacht12-four_kind = Mindestens vier gleiche Würfel. Zähle vier davon zusammen.

box-yacht12-full_house = Full House
needs-yacht12-full_house = 3 + 2 Gleiche addiert
meaning-yacht12-full_house = Drei Würfel mit einer Zahl und zwei mit einer anderen. Zähle alle fünf zusammen.

box-yacht12-small_straight = Kleine Straße
needs-yacht12-small_straight = 1 bis 5
meaning-yacht12-small_straight = Genau 1, 2, 3, 4 und 5, egal wie sie liegen.

box-yacht12-large_straight = Große Straße
needs-yacht12-large_straight = 2 bis 6
meaning-yacht12-large_straight = Genau 2, 3, 4, 5 und 6, egal wie sie liegen.

box-yacht12-chance = Chance
needs-yacht12-chance = beliebig · Summe
meaning-yacht12-chance = Jeder Wurf passt. Zähle alle fünf Würfel zusammen.

box-yacht12-yacht = Yacht
needs-yacht12-yacht = 5 Gleiche
meaning-yacht12-yacht = Alle fünf Würfel zeigen dieselbe Zahl.
