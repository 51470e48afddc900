needs-yacht12-four_kind = 4 iguales · sumalos
meaning-yacht12-chance = Sirve cualquier tiro. Se suman los cinco dados.
