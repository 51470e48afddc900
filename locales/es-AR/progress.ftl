skill-new-rank = ¡Ascendés a { $rank }!

progress-no-coach = El entrenador no conoce tus reglas de la casa, así que no puede medir tu nivel. Terminá una partida individual con las reglas habituales y lo verás acá.
progress-empty = Terminá una partida individual sin ayuda y acá verás cómo decidís y dónde perdés puntos.
progress-grading =
    { $games ->
        [one] Repasando { $games } partida… Mientras tanto, podés jugar.
       *[other] Repasando { $games } partidas… Mientras tanto, podés jugar.
    }
progress-bonus-share = La conseguís en el { $share } de tus partidas; el juego perfecto, en el { $perfect }.
progress-bonus-way = Con tres dados en cada casilla superior llegás a los { $goal } que pide, y te da { $points } más.
progress-rolls-left =
    { $rolls ->
        [0] Último tiro
        [one] Queda { $rolls } tiro
       *[other] Quedan { $rolls } tiros
    }
