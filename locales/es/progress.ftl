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
progress-practise = Practicar
progress-bonus = Se te escapa la bonificación superior
progress-bonus-share = La consigues en el { $share } de tus partidas; el juego perfecto, en el { $perfect }.
progress-bonus-way = Con tres dados en cada casilla superior llegas a los { $goal } que pide, y te da { $points } más.
progress-habits =
    { $habits ->
        [one] Tu hábito más costoso
       *[other] Tus hábitos más costosos
    }
progress-no-habits = Ningún mal hábito a la vista
progress-price =
    { $points ->
        [one] Te cuesta { $points } punto por partida
       *[other] Te cuesta { $points } puntos por partida
    }
progress-rate =
    { $slips ->
        [one] Te pasó { $slips } vez de { $chances }.
       *[other] Te pasó { $slips } veces de { $chances }.
    }
progress-fading = Cada vez menos
progress-growing = Cada vez más
progress-course = Antes, el { $before }; últimamente, el { $now }.
progress-round = Ronda { $round }
progress-rolls-left =
    { $rolls ->
        [0] Última tirada
        [one] Queda { $rolls } tirada
       *[other] Quedan { $rolls } tiradas
    }
progress-played = Tu jugada: { $move }
progress-better = Mejor: { $move }
progress-write = { $points } en { $box }
progress-hold = guardar { $dice }
progress-hold-none = tirar los cinco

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
