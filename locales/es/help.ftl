help-description = Reglas, casillas, probabilidades y consejos del Yacht, la Generala y el Yatzy.
help-play = Jugar al Yacht
help-box = Casilla
help-in-a-turn = En un turno, si la buscas
help-example =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
help-report = Avisar de un problema
