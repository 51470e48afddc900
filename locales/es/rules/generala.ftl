rules-generala = Generala
summary-generala = El latinoamericano: 11 casillas, y los juegos servidos valen más.

box-generala-straight = Escalera
needs-generala-straight = 5 seguidos
meaning-generala-straight = Del 1 al 5 o del 2 al 6.
served-generala-straight = Escalera servida

box-generala-full_house = Full
needs-generala-full_house = trío y par
meaning-generala-full_house = Tres dados de un número y dos de otro.
served-generala-full_house = Full servido

box-generala-four_kind = Póker
needs-generala-four_kind = 4 iguales
meaning-generala-four_kind = Al menos cuatro dados iguales.
served-generala-four_kind = Póker servido

box-generala-yacht = Generala
needs-generala-yacht = 5 iguales
meaning-generala-yacht = Los cinco dados con el mismo número.
served-generala-yacht = Generala servida

box-generala-double_yacht = Generala doble
needs-generala-double_yacht = 2.ª generala
meaning-generala-double_yacht = Cinco iguales otra vez. Solo vale si ya anotaste la Generala; si la tachaste, no.
