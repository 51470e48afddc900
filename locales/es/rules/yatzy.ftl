rules-yatzy = Yatzy
summary-yatzy = El escandinavo: 15 casillas, con pares y una bonificación superior más alta.

box-yatzy-four_kind = Póquer
needs-yatzy-four_kind = 4 iguales · súmalos
meaning-yatzy-four_kind = Al menos cuatro dados iguales. Se suman cuatro de ellos.

box-yatzy-full_house = Full
needs-yatzy-full_house = trío y par · suma
meaning-yatzy-full_house = Tres dados de un número y dos de otro. Se suman los cinco dados.

box-yatzy-small_straight = Escalera corta
needs-yatzy-small_straight = del 1 al 5
meaning-yatzy-small_straight = Exactamente 1, 2, 3, 4 y 5, en cualquier orden.

box-yatzy-large_straight = Escalera larga
needs-yatzy-large_straight = del 2 al 6
meaning-yatzy-large_straight = Exactamente 2, 3, 4, 5 y 6, en cualquier orden.

box-yatzy-chance = Chance
needs-yatzy-chance = todo vale · suma
meaning-yatzy-chance = Sirve cualquier tirada. Se suman los cinco dados.

box-yatzy-one_pair = Un par
needs-yatzy-one_pair = 2 iguales · súmalos
meaning-yatzy-one_pair = Dos dados iguales. Se suma el par más alto.

box-yatzy-two_pairs = Dos pares
needs-yatzy-two_pairs = 2 y 2 · súmalos
meaning-yatzy-two_pairs = Dos pares de números distintos. Se suman esos cuatro dados.

box-yatzy-three_kind = Trío
needs-yatzy-three_kind = 3 iguales · súmalos
meaning-yatzy-three_kind = Al menos tres dados iguales. Se suman tres de ellos.

box-yatzy-yacht = Yatzy
needs-yatzy-yacht = 5 iguales
meaning-yatzy-yacht = Los cinco dados con el mismo número.
