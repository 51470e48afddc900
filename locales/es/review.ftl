review-seats = De quién es la partida
review-rating-flawless = ¡Ni un solo error!
review-rating-excellent = Excelente partida
review-rating-good = Buena partida
review-rating-fair = Nada mal
review-rating-costly = Hay muchos puntos por ganar
review-abandoned = Partida abandonada
review-served = Terminó con una generala servida
review-no-moves = Terminó antes de que hubiera algo que decidir.
review-best-moves =
    { $all ->
        [one] La mejor opción en { $best } de { $all } jugada.
       *[other] La mejor opción en { $best } de { $all } jugadas.
    }
review-lost = Los errores costaron { $points } puntos.
review-off-win =
    { $moves ->
        [one] { $moves } jugada redujo la probabilidad de ganar.
       *[other] { $moves } jugadas redujeron la probabilidad de ganar.
    }
review-off-aim =
    { $moves ->
        [one] { $moves } jugada redujo la probabilidad de lograr el objetivo.
       *[other] { $moves } jugadas redujeron la probabilidad de lograr el objetivo.
    }
review-risked-win = Buscar la victoria costó { $points } puntos en promedio: es un riesgo calculado, no un error.
review-risked-aim = Buscar el objetivo costó { $points } puntos en promedio: es un riesgo calculado, no un error.
review-usual = En tus últimas partidas, los errores costaron { $points } puntos de media.

review-replay = La partida, jugada a jugada
review-previous = Jugada anterior
review-next = Jugada siguiente
review-next-mistake = Otro error
review-place = { $place } de { $all }
review-worst-mistake = La peor jugada de la partida:
review-only-mistake = El único error importante:
review-for-target = El objetivo era llegar a { $target } puntos.
review-for-win = El objetivo era ganar.
review-in-game = En la partida:
review-luck-of-roll = Suerte de la tirada: { $points } pts.
review-reveal = Ver la solución
review-retry = Intentarlo otra vez
review-right = ¡Eso es!

review-start = Inicio
review-round = Ronda { $round }
review-axis-round = Ronda
review-axis-expected = Total previsto
review-axis-chance = Probabilidad
review-curve = Hacia dónde iba el total
review-curve-note = El total final previsto tras cada jugada.
review-curve-marks = El total final previsto tras cada jugada. Toca un punto señalado para ver esa jugada.
review-win-yours = Tu probabilidad de ganar
review-win-theirs = { $name }: probabilidad de ganar
review-win-note = Tras cada turno, si desde ahí nadie comete errores.
review-win-note-levels = Tras cada turno, si desde ahí las personas no cometen errores y cada robot juega a su nivel.
review-turned-you = El momento clave llegó en la ronda { $round }, cuando anotaste { $points } en { $box }.
review-turned-them = El momento clave llegó en la ronda { $round }, cuando { $name } anotó { $points } en { $box }.
review-turned-served = Una generala servida decidió la partida en la ronda { $round }.
review-chance-went = La probabilidad pasó de { $before } a { $after }.
review-goal-reached = ¡Lo lograste!
review-goal-slipped = La mayor caída fue en la ronda { $round }.
review-goal-note = Tu probabilidad al final de cada ronda, según tu nivel, tal como se veía en la mesa.

review-rounds = Ronda a ronda
review-mark-best = Lo mejor
review-mark-close = Casi
review-mark-mistake = Un error
review-mark-blunder = Un error grave

review-sum = Suerte y habilidad
review-par = Promedio del juego perfecto
review-luck = Suerte
review-loss = Errores
review-loss-and-risks = Errores y riesgos
review-total = Total
review-heading-for = Total previsto
review-sum-note = La suerte es lo que dieron o quitaron los dados; los errores, lo que costaron las decisiones.
review-sum-unfinished = La suma se detiene en la última jugada, con el total previsto en ese momento.
review-perfect = Con estos mismos dados, el entrenador logra { $total }. En una sola partida pesa mucho la suerte, así que se le puede ganar.
review-share = Desafiar a alguien

notice-still_playing = Esa partida sigue en curso. Podrás repasarla cuando termine.
notice-review_of_pad = Una partida con dados reales no tiene repaso, porque sus tiradas no quedan registradas.
notice-review_bad_link = Ese enlace pide un jugador o una jugada que no están en la partida.
