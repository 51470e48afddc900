rules-console = Yacht de consola
summary-console = El de los videojuegos: 12 casillas, con bonificación superior y sin trío.

needs-full_or_yacht = trío y par · suma
meaning-full_or_yacht = Tres dados de un número y dos de otro, o los cinco iguales. Se suman los cinco dados.
