needs-one_pair = 2 iguales · sumalos

needs-two_pairs = 2 y 2 · sumalos

needs-sum_of_three = 3 iguales · sumalos
