name-you = Vos
needs-upper = sumá los { $face }
meaning-served = Si sale en el primer tiro del turno, es un juego servido y vale { $points }.
meaning-ace_high = También vale la escalera al as: 3, 4, 5, 6 y 1.
meaning-served_wins = Entre varios jugadores, si sale en el primer tiro del turno ({ $served }), gana la partida.
