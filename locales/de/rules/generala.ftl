rules-generala = Generala
summary-generala = Aus Lateinamerika: 11 Felder, und ein Treffer im ersten Wurf (Servida) bringt mehr.

box-straight = Escalera
needs-straight = 5 in Folge
meaning-straight = Eine Straße: 1 bis 5 oder 2 bis 6.
served-straight = Escalera servida

box-full = Full
served-full = Full servido

box-poker = Póker
needs-poker = 4 Gleiche
meaning-poker = Mindestens vier gleiche Würfel.
served-poker = Póker servido

box-generala = Generala
served-generala = Generala servida

box-double_yacht = Generala doble
needs-double_yacht = 2. Generala
meaning-double_yacht = Noch einmal fünf Gleiche. Das zählt nur, wenn du die Generala schon eingetragen und nicht gestrichen hast.
