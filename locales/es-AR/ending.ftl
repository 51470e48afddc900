ending-win =
    { $total ->
        [one] ¡Ganás vos con { $total } punto!
       *[other] ¡Ganás vos con { $total } puntos!
    }
ending-served = ¡Ganás vos con generala servida!
ending-draw-you = Vos
ending-never-rolled-again = ¡Aprovechá los 3 tiros de cada turno!
ending-loss-a-round = Podés sumar unos { $points } puntos más por ronda.
