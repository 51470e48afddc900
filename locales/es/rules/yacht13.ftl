rules-yacht13 = Yacht
summary-yacht13 = El juego habitual: 13 casillas, dos bonificaciones y comodín.

box-yacht13-three_kind = Trío
needs-yacht13-three_kind = 3 iguales · suma
meaning-yacht13-three_kind = Al menos tres dados iguales. Se suman los cinco dados.

box-yacht13-four_kind = Póquer
needs-yacht13-four_kind = 4 iguales · suma
meaning-yacht13-four_kind = Al menos cuatro dados iguales. Se suman los cinco dados.

box-yacht13-full_house = Full
needs-yacht13-full_house = trío y par
meaning-yacht13-full_house = Tres dados de un número y dos de otro.

box-yacht13-small_straight = Escalera corta
needs-yacht13-small_straight = 4 seguidos
meaning-yacht13-small_straight = Cuatro números seguidos, en cualquier orden.

box-yacht13-large_straight = Escalera larga
needs-yacht13-large_straight = 5 seguidos
meaning-yacht13-large_straight = Cinco números seguidos, en cualquier orden.

box-yacht13-yacht = Yacht
needs-yacht13-yacht = 5 iguales
meaning-yacht13-yacht = Los cinco dados con el mismo número.

box-yacht13-chance = Chance
needs-yacht13-chance = todo vale · suma
meaning-yacht13-chance = Sirve cualquier tirada. Se suman los cinco dados.
