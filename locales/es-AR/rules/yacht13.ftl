summary-yacht13 = Con 13 casillas, dos bonificaciones y comodín.
meaning-yacht13-chance = Sirve cualquier tiro. Se suman los cinco dados.
