ending-win =
    { $total ->
        [one] ¡Ganás vos con { $total } punto!
       *[other] ¡Ganás vos con { $total } puntos!
    }
ending-served = ¡Ganás vos con generala servida!
ending-draw-you = Vos
