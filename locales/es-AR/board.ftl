board-rolls-left =
    { $rolls ->
        [one] Queda { $rolls } tiro
       *[other] Quedan { $rolls } tiros
    }
board-no-rolls = No quedan tiros
board-choose = ¿Qué harías? Guardá dados o elegí una casilla.
board-choose-box = ¿Qué harías? Elegí una casilla.
board-costs = Así perdés { $points } puntos en promedio. Probá otra jugada.
board-lowers-chance = Así la probabilidad baja de { $best } a { $chosen }. Probá otra jugada.
board-lowers-chance-a-little = Hay otra jugada con un poco más de probabilidad. Volvé a intentarlo.
