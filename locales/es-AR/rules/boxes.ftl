meaning-chance = Sirve cualquier tiro. Se suman los cinco dados.

needs-sum_of_four = 4 iguales · sumalos
