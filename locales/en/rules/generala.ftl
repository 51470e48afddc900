### `served-` is a combination's name when it is made on a turn's first roll.

rules-generala = Generala
summary-generala = From Latin America: 11 boxes, and a servida, made in one roll, pays more.

box-straight = Escalera
needs-straight = 5 in a row
meaning-straight = A straight: 1 to 5, or 2 to 6.
served-straight = Escalera servida

box-full = Full
served-full = Full servido

box-poker = Póker
needs-poker = 4 alike
meaning-poker = At least four dice alike.
served-poker = Póker servido

box-generala = Generala
served-generala = Generala servida

box-double_yacht = Generala doble
needs-double_yacht = 5 alike again
meaning-double_yacht = Five alike once more. It pays only if you have scored the Generala, and not crossed it out.
