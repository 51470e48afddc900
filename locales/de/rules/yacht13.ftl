rules-yacht13 = Yacht
summary-yacht13 = Das übliche Spiel: 13 Felder, zwei Boni und ein Joker.

box-yacht13-three_kind = Dreierpasch
needs-yacht13-three_kind = 3 Gleiche · Summe
meaning-yacht13-three_kind = Mindestens drei gleiche Würfel. Zähle alle fünf zusammen.

box-yacht13-four_kind = Viererpasch
needs-yacht13-four_kind = 4 Gleiche · Summe
meaning-yacht13-four_kind = Mindestens vier gleiche Würfel. Zähle alle fünf zusammen.

box-yacht13-full_house = Full House
needs-yacht13-full_house = 3 + 2 Gleiche
meaning-yacht13-full_house = Drei Würfel mit einer Zahl und zwei mit einer anderen.

box-yacht13-small_straight = Kleine Straße
needs-yacht13-small_straight = 4 in Folge
meaning-yacht13-small_straight = Vier aufeinanderfolgende Zahlen, egal wie sie liegen.

box-yacht13-large_straight = Große Straße
needs-yacht13-large_straight = 5 in Folge
meaning-yacht13-large_straight = Fünf aufeinanderfolgende Zahlen, egal wie sie liegen.

box-yacht13-yacht = Yacht
needs-yacht13-yacht = 5 Gleiche
meaning-yacht13-yacht = Alle fünf Würfel zeigen dieselbe Zahl.

box-yacht13-chance = Chance
needs-yacht13-chance = beliebig · Summe
meaning-yacht13-chance = Jeder Wurf passt. Zähle alle fünf Würfel zusammen.
