box-three_kind = Trío
needs-three_kind = 3 iguales · suma
meaning-three_kind = Al menos tres dados iguales. Se suman los cinco dados.

box-four_kind = Póquer
needs-four_kind = 4 iguales · suma
meaning-four_kind = Al menos cuatro dados iguales. Se suman los cinco dados.

box-full_house = Full
needs-full_house = trío y par
meaning-full_house = Tres dados de un número y dos de otro.

box-small_straight = Escalera corta
needs-small_straight = 4 seguidos
meaning-small_straight = Cuatro números seguidos, en cualquier orden.

box-large_straight = Escalera larga
needs-large_straight = 5 seguidos
meaning-large_straight = Cinco números seguidos, en cualquier orden.

box-yacht = Yacht
needs-yacht = 5 iguales
meaning-yacht = Los cinco dados con el mismo número.

box-chance = Chance
needs-chance = todo vale · suma
meaning-chance = Sirve cualquier tirada. Se suman los cinco dados.

needs-sum_of_four = 4 iguales · súmalos
meaning-sum_of_four = Al menos cuatro dados iguales. Se suman cuatro de ellos.

needs-full_house_sum = trío y par · suma
meaning-full_house_sum = Tres dados de un número y dos de otro. Se suman los cinco dados.

needs-one_to_five = del 1 al 5
meaning-one_to_five = Exactamente 1, 2, 3, 4 y 5, en cualquier orden.

needs-two_to_six = del 2 al 6
meaning-two_to_six = Exactamente 2, 3, 4, 5 y 6, en cualquier orden.
