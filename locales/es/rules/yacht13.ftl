rules-yacht13 = Yacht
summary-yacht13 = El juego habitual: 13 casillas, dos bonificaciones y comodín.
