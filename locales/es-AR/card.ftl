card-bonus-ahead = Llevás { $points } de ventaja
card-bonus-behind = Llevás { $points } de atraso
card-explain-upper-bonus =
    { $bonus ->
        [one] Ganás { $bonus } punto más cuando las seis casillas superiores suman { $goal }.
       *[other] Ganás { $bonus } puntos más cuando las seis casillas superiores suman { $goal }.
    }
card-explain-pace = Con tres dados de cada número llegás justo. Si anotás solo dos cuatros, llevás 4 puntos de atraso; si anotás cuatro, 4 de ventaja.
card-explain-yacht-bonus =
    { $bonus ->
        [one] Después de anotar la casilla { $box }, ganás { $bonus } punto más cada vez que sacás cinco iguales. Si tenés un 0 en ella, no hay bonificación.
       *[other] Después de anotar la casilla { $box }, ganás { $bonus } puntos más cada vez que sacás cinco iguales. Si tenés un 0 en ella, no hay bonificación.
    }
