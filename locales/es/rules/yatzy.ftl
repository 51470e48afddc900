rules-yatzy = Yatzy
summary-yatzy = El escandinavo: 15 casillas, con pares y una bonificación superior más alta.

box-one_pair = Un par
needs-one_pair = 2 iguales · súmalos
meaning-one_pair = Dos dados iguales. Se suma el par más alto.

box-two_pairs = Dos pares
needs-two_pairs = 2 y 2 · súmalos
meaning-two_pairs = Dos pares de números distintos. Se suman esos cuatro dados.

needs-sum_of_three = 3 iguales · súmalos
meaning-sum_of_three = Al menos tres dados iguales. Se suman tres de ellos.

box-yatzy = Yatzy
