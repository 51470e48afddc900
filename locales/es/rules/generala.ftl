rules-generala = Generala
summary-generala = La de Latinoamérica: 11 casillas, y los juegos servidos valen más.

box-generala-straight = Escalera
needs-generala-straight = 5 seguidos
meaning-generala-straight = Del 1 al 5, del 2 al 6, o bien 3, 4, 5, 6 y 1.

box-generala-full_house = Full
needs-generala-full_house = trío y par
meaning-generala-full_house = Tres dados de un número y dos de otro.

box-generala-four_kind = Póker
needs-generala-four_kind = 4 iguales
meaning-generala-four_kind = Al menos cuatro dados iguales.

box-generala-yacht = Generala
needs-generala-yacht = 5 iguales
meaning-generala-yacht = Los cinco dados con el mismo número. Entre varios jugadores, la generala servida, en la primera tirada del turno, gana la partida.

box-generala-double_yacht = Generala doble
needs-generala-double_yacht = segunda generala
meaning-generala-double_yacht = Cinco iguales otra vez. Solo vale si ya anotaste la Generala; si la tachaste, no.
