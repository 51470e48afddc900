skill-new-rank = ¡Ascendés a { $rank }!

progress-no-coach = El entrenador no conoce tus reglas de la casa, así que no puede medir tu nivel. Terminá una partida individual con las reglas habituales y lo verás acá.
progress-empty = Terminá una partida individual sin ayuda y acá verás cómo decidís y dónde perdés puntos.
progress-grading =
    { $games ->
        [one] Repasando { $games } partida… Mientras tanto, podés jugar.
       *[other] Repasando { $games } partidas… Mientras tanto, podés jugar.
    }
progress-all-kept = Ya seguís todas las lecciones: esto es lo que queda por aprender.
