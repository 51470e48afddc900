box-three_kind = Dreierpasch
needs-three_kind = 3 Gleiche · Summe
meaning-three_kind = Mindestens drei gleiche Würfel. Zähle alle fünf zusammen.

box-four_kind = Viererpasch
needs-four_kind = 4 Gleiche · Summe
meaning-four_kind = Mindestens vier gleiche Würfel. Zähle alle fünf zusammen.

box-full_house = Full House
needs-full_house = 3 + 2 Gleiche
meaning-full_house = Drei Würfel mit einer Zahl und zwei mit einer anderen.

box-small_straight = Kleine Straße
needs-small_straight = 4 in Folge
meaning-small_straight = Vier aufeinanderfolgende Zahlen, egal wie sie liegen.

box-large_straight = Große Straße
needs-large_straight = 5 in Folge
meaning-large_straight = Fünf aufeinanderfolgende Zahlen, egal wie sie liegen.

box-yacht = Yacht
needs-yacht = 5 Gleiche
meaning-yacht = Alle fünf Würfel zeigen dieselbe Zahl.

box-chance = Chance
needs-chance = beliebig · Summe
meaning-chance = Jeder Wurf passt. Zähle alle fünf Würfel zusammen.

needs-sum_of_four = 4 Gleiche addiert
meaning-sum_of_four = Mindestens vier gleiche Würfel. Zähle vier davon zusammen.

needs-full_house_sum = 3 + 2 Gleiche addiert
meaning-full_house_sum = Drei Würfel mit einer Zahl und zwei mit einer anderen. Zähle alle fünf zusammen.

needs-one_to_five = 1 bis 5
meaning-one_to_five = Genau 1, 2, 3, 4 und 5, egal wie sie liegen.

needs-two_to_six = 2 bis 6
meaning-two_to_six = Genau 2, 3, 4, 5 und 6, egal wie sie liegen.
