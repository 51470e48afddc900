name-you = Tú
name-player = Jugador { $number }
name-player-short = J{ $number }
computer-easy = Robot fácil
computer-good = Robot normal
computer-perfect = Robot perfecto
level-easy = Fácil
level-good = Normal
level-perfect = Perfecto

box-ones = Unos
box-twos = Doses
box-threes = Treses
box-fours = Cuatros
box-fives = Cincos
box-sixes = Seises
needs-upper = suma los { $face }
meaning-upper = Se suman los dados que muestran un { $face }. Los demás no cuentan.
meaning-worth =
    { $points ->
        [one] Vale { $points } punto.
       *[other] Vale { $points } puntos.
    }
meaning-served = Si sale en la primera tirada del turno, es un juego servido y vale { $points }.
meaning-ace_high = También sirven 3, 4, 5, 6 y 1.
meaning-served_wins = Entre varios jugadores, si sale en la primera tirada del turno ({ $served }), gana la partida.
