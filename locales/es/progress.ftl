rank-cadet = Grumete
rank-deckhand = Tripulante
rank-coxswain = Timonel
rank-bosun = Contramaestre
rank-navigator = Piloto
rank-first_mate = Oficial
rank-captain = Capitán
rank-admiral = Almirante

skill-title = Tu nivel
skill-unit = puntos por partida
skill-place = Rango { $number } de { $ranks }
skill-meaning =
    { $games ->
        [one] Es lo que valen tus decisiones sin contar la suerte, según tu única partida sin ayuda. El juego perfecto vale { $perfect }.
       *[other] Es lo que valen tus decisiones sin contar la suerte, según tus últimas { $games } partidas sin ayuda. El juego perfecto vale { $perfect }.
    }
skill-unsure = Por ahora es solo una primera impresión.
skill-to-next =
    { $points ->
        [one] Te falta { $points } punto para ser { $rank }.
       *[other] Te faltan { $points } puntos para ser { $rank }.
    }
skill-highest = { $rank }: no hay rango más alto.

skill-new-rank = ¡Asciendes a { $rank }!

progress-which-rules = Juego
progress-no-coach = El entrenador no conoce tus reglas de la casa, así que no puede medir tu nivel. Termina una partida individual con las reglas habituales y lo verás aquí.
progress-empty = Termina una partida individual sin ayuda y aquí verás cómo decides y dónde pierdes puntos.
progress-grading =
    { $games ->
        [one] Repasando { $games } partida… Mientras tanto, puedes jugar.
       *[other] Repasando { $games } partidas… Mientras tanto, puedes jugar.
    }
progress-offline =
    { $games ->
        [one] Queda { $games } partida sin contar hasta que se pueda descargar el entrenador.
       *[other] Quedan { $games } partidas sin contar hasta que se pueda descargar el entrenador.
    }
progress-play = Jugar una partida

progress-chart = Partida a partida
progress-axis-game = Partida
progress-axis-skill = Nivel
progress-perfect = Juego perfecto
progress-level = No hay un cambio claro en { $games } partidas.
progress-averaged = Cada punto del gráfico es el promedio de { $games } partidas.
progress-rising =
    { $points ->
        [one] Desde la partida { $game }, tu nivel es { $points } punto más alto que antes.
       *[other] Desde la partida { $game }, tu nivel es { $points } puntos más alto que antes.
    }
progress-falling =
    { $points ->
        [one] Desde la partida { $game }, tu nivel es { $points } punto más bajo que antes.
       *[other] Desde la partida { $game }, tu nivel es { $points } puntos más bajo que antes.
    }

progress-lessons = Las lecciones
progress-next = La siguiente
progress-worth = Vale { $points }
progress-cost =
    { $points ->
        [one] No seguirla te cuesta { $points } punto por partida
       *[other] No seguirla te cuesta { $points } puntos por partida
    }
progress-cost-lately =
    { $points ->
        [one] Últimamente todavía te cuesta { $points } punto por partida
       *[other] Últimamente todavía te cuesta { $points } puntos por partida
    }
progress-kept =
    { $games ->
        [one] La seguiste en tu última partida
       *[other] La seguiste en tus últimas { $games } partidas
    }
progress-unseen = Últimamente no se dio el caso
progress-gain =
    { $points ->
        [one] ¡Aprendida! Ahora te cuesta { $points } punto menos por partida.
       *[other] ¡Aprendida! Ahora te cuesta { $points } puntos menos por partida.
    }
progress-costs =
    { $games ->
        [one] Lo que te cuesta sale de tu única partida sin ayuda.
       *[other] Lo que te cuesta es el promedio de tus últimas { $games } partidas sin ayuda.
    }
progress-worth-note = Cada lección vale los puntos por partida que suma a las anteriores.
progress-drill = Practicarla
progress-example = Ver un error tuyo
progress-beyond = Más allá de las lecciones
progress-all-kept = Ya sigues todas las lecciones: esto es lo que queda por aprender.
progress-fine-cost =
    { $points ->
        [one] Las excepciones y los detalles te cuestan { $points } punto por partida.
       *[other] Las excepciones y los detalles te cuestan { $points } puntos por partida.
    }
progress-practise = Practicar tus errores
