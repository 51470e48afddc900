rules-generala = Generala
summary-generala = Aus Lateinamerika: 11 Felder, und ein Treffer im ersten Wurf (Servida) bringt mehr.

box-generala-straight = Escalera
needs-generala-straight = 5 in Folge
meaning-generala-straight = Eine Straße: 1 bis 5 oder 2 bis 6.
served-generala-straight = Escalera servida

box-generala-full_house = Full
needs-generala-full_house = 3 + 2 Gleiche
meaning-generala-full_house = Drei Würfel mit einer Zahl und zwei mit einer anderen.
served-generala-full_house = Full servido

box-generala-four_kind = Póker
needs-generala-four_kind = 4 Gleiche
meaning-generala-four_kind = Mindestens vier gleiche Würfel.
served-generala-four_kind = Póker servido

box-generala-yacht = Generala
needs-generala-yacht = 5 Gleiche
meaning-generala-yacht = Alle fünf Würfel zeigen dieselbe Zahl.
served-generala-yacht = Generala servida

box-generala-double_yacht = Generala doble
needs-generala-double_yacht = 2. Generala
meaning-generala-double_yacht = Noch einmal fünf Gleiche. Das zählt nur, wenn du die Generala schon eingetragen und nicht gestrichen hast.
