summary-generala = La de siempre: 11 casillas, y los juegos servidos valen más.
