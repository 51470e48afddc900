summary-yacht13 = Con 13 casillas, dos bonificaciones y comodín.
