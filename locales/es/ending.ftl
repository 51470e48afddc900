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

ending-luck-gave =
    { $points ->
        [one] La suerte te dio { $points } punto.
       *[other] La suerte te dio { $points } puntos.
    }
ending-luck-took =
    { $points ->
        [one] La suerte te quitó { $points } punto.
       *[other] La suerte te quitó { $points } puntos.
    }
ending-luck-even = Ni buena ni mala suerte.
ending-loss = Tus decisiones te costaron { $points }.
ending-no-loss = Tus decisiones no te costaron nada.

ending-good-rounds =
    { $good ->
        [one] Jugaste bien { $good } ronda de { $rounds }.
       *[other] Jugaste bien { $good } rondas de { $rounds }.
    }
ending-never-rolled-again = ¡Aprovecha las 3 tiradas de cada turno!
ending-loss-a-round = Puedes sumar unos { $points } puntos más por ronda.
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
