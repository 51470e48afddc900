ending-solo =
    { $total ->
        [one] ¡{ $total } punto!
       *[other] ¡{ $total } puntos!
    }
ending-win =
    { $total ->
        [one] ¡Ganas tú con { $total } punto!
       *[other] ¡Ganas tú con { $total } puntos!
    }
ending-win-named =
    { $total ->
        [one] ¡Gana { $name } con { $total } punto!
       *[other] ¡Gana { $name } con { $total } puntos!
    }
ending-served = ¡Ganas tú con generala servida!
ending-served-named = ¡Gana { $name } con generala servida!
ending-draw = ¡Empate! { $names }, con { $total } puntos
ending-draw-you = Tú

ending-offer-learning = Aprender jugando
notice-learning_begun = Modo aprendizaje: te avisa antes de una mala jugada, y las partidas cuentan como «con ayuda». Se desactiva en Ajustes.

ending-again = Otra partida
ending-rematch = Revancha
ending-share = Compartir
ending-review = Repasar
ending-calendar = Calendario

ending-standings-title = 🎲 { $rules }
ending-standings-line =
    { $total ->
        [one] { $place } { $name }: { $total } punto
       *[other] { $place } { $name }: { $total } puntos
    }
ending-standings-served = { $line } · ¡{ $name }!
ending-standings-me = Yo
