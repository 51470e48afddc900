board-round = Ronda { $round } de { $rounds }
board-rolls-left =
    { $rolls ->
        [one] Queda { $rolls } tirada
       *[other] Quedan { $rolls } tiradas
    }
board-no-rolls = No quedan tiradas
board-total = Total
board-choose = ¿Qué harías? Guarda dados o elige una casilla.
board-choose-box = ¿Qué harías? Elige una casilla.
board-roll =
    { $held ->
        [0] Tirar los cinco
       *[other] Guardar estos y tirar
    }

board-yours = Tu jugada:
board-try = Tu intento:
board-best = La mejor:

board-costs = Así pierdes { $points } puntos en promedio. Prueba otra jugada.
board-lowers-chance = Así la probabilidad baja de { $best } a { $chosen }. Prueba otra jugada.
board-lowers-chance-a-little = Hay otra jugada con un poco más de probabilidad. Vuelve a intentarlo.

board-grade-best = La mejor
board-grade-good = Buena
board-grade-slip = Descuido
board-grade-mistake = Error
board-grade-blunder = Error grave
board-grade-risk = Riesgo calculado
board-cost = −{ $points } puntos

chart-as-table = Ver las cifras
