rules-yacht12 = Yacht clásico
summary-yacht12 = El original: 12 casillas, sin bonificaciones y con escaleras de cinco dados.

box-yacht12-four_kind = Póquer
needs-yacht12-four_kind = 4 iguales · súmalos
meaning-yacht12-four_kind = Al menos cuatro dados iguales. Se suman cuatro de ellos.

box-yacht12-full_house = Full
needs-yacht12-full_house = trío y par · suma
meaning-yacht12-full_house = Tres dados de un número y dos de otro. Se suman los cinco dados.

box-yacht12-small_straight = Escalera corta
needs-yacht12-small_straight = del 1 al 5
meaning-yacht12-small_straight = Exactamente 1, 2, 3, 4 y 5, en cualquier orden.

box-yacht12-large_straight = Escalera larga
needs-yacht12-large_straight = del 2 al 6
meaning-yacht12-large_straight = Exactamente 2, 3, 4, 5 y 6, en cualquier orden.

box-yacht12-chance = Chance
needs-yacht12-chance = todo vale · suma
meaning-yacht12-chance = Sirve cualquier tirada. Se suman los cinco dados.

box-yacht12-yacht = Yacht
needs-yacht12-yacht = 5 iguales
meaning-yacht12-yacht = Los cinco dados con el mismo número.
