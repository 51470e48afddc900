needs-yatzy-four_kind = 4 iguales · sumalos
meaning-yatzy-chance = Sirve cualquier tiro. Se suman los cinco dados.
needs-yatzy-one_pair = 2 iguales · sumalos
needs-yatzy-two_pairs = 2 y 2 · sumalos
needs-yatzy-three_kind = 3 iguales · sumalos
