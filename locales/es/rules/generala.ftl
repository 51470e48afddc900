rules-generala = Generala
summary-generala = El latinoamericano: 11 casillas, y los juegos servidos valen más.

box-straight = Escalera
needs-straight = 5 seguidos
meaning-straight = Del 1 al 5 o del 2 al 6.
served-straight = Escalera servida

box-full = Full
served-full = Full servido

box-poker = Póker
needs-poker = 4 iguales
meaning-poker = Al menos cuatro dados iguales.
served-poker = Póker servido

box-generala = Generala
served-generala = Generala servida

box-double_yacht = Generala doble
needs-double_yacht = 2.ª generala
meaning-double_yacht = Cinco iguales otra vez. Solo vale si ya anotaste la Generala; si la tachaste, no.
