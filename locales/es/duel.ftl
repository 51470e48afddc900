duel-unnamed = Anónimo
duel-coached = con ayuda
duel-with-hints = { $name } (con ayuda)
duel-invitation = { $name } te desafía con los mismos dados. Cada vez que anotes, verás qué anotó.
duel-wrote = { $name }: { $points } en { $box }
duel-rematch-with = Revancha con { $name }.
duel-score-player = En duelos, vas ganando { $won } a { $lost }.
duel-score-rival = En duelos, { $name } va ganando { $lost } a { $won }.
duel-score-even = En duelos hay empate: { $won } a { $lost }.

duel-won-player = ¡Le ganas a { $name } por { $own } a { $theirs }!
duel-won-rival = { $name } te gana por { $theirs } a { $own }.
duel-won-even = ¡Empatas con { $name }, { $own } a { $own }!
duel-send-it = Ahora envía tu partida a { $name }, que jugará con los mismos dados.
duel-challenge-player =
    { $margin ->
        [one] ¡Desafío superado por { $margin } punto!
       *[other] ¡Desafío superado por { $margin } puntos!
    }
duel-challenge-rival =
    { $margin ->
        [one] Te faltó { $margin } punto para igualar el desafío.
       *[other] Te faltaron { $margin } puntos para igualar el desafío.
    }
duel-challenge-even = Igualaste el desafío.
duel-share = Compartir
duel-answer = Enviar el resultado
duel-send-rematch = Enviar la revancha
duel-rematch = Revancha
duel-same-dice = Repetir con estos dados

duel-everyone = Todos con estos dados
duel-player = Jugador
duel-rivals = Rivales
duel-placed = { $place }. { $name }
duel-total = Total
duel-luck = Suerte
duel-mistakes = Errores
duel-not-first = Ya habías jugado con estos dados, así que esta partida no vale como respuesta.
duel-see-rivals = Ver a los rivales
duel-remove = Quitar a { $name }
duel-remove-title = ¿Quitar a { $name } de este duelo?
duel-remove-body = Para recuperar su partida tendrás que abrir otra vez su enlace.
duel-remove-yes = Quitar

share-title = Enviar esta partida
share-name = Tu nombre (lo verá tu rival)
share-send = Enviar…
share-copy = Copiar
share-copied = Copiado
share-copy-by-hand = Selecciona el texto y cópialo.
share-not-first = Ya habías jugado con estos dados. Solo la primera partida vale como duelo, así que este enlace lleva únicamente los dados.
share-first-instead = Enviar la primera ({ $total }) como duelo

share-heading =
    { $total ->
        [one] 🎲 { $game }: { $total } punto
       *[other] 🎲 { $game }: { $total } puntos
    }
share-daily = { $game } n.º { $number }
share-with-notes = { $heading } ({ $notes })
share-practice = práctica
share-repeated = no es mi primer intento
share-figures = 🍀 Suerte { $luck } · 🧠 Errores { $loss }
share-streak = 🔥 Racha: { $days }
share-dare = ¿Me ganas con los mismos dados?
share-try-them = Prueba con los mismos dados.
share-rematch = ¡Aquí va la revancha!
share-won-player = ¡Le gané a { $name } por { $own } a { $theirs }!
share-won-rival = Me ganó { $name } por { $theirs } a { $own }.
share-won-even = ¡Empaté con { $name }, { $own } a { $own }!
share-won-unnamed-player = ¡Gané por { $own } a { $theirs }!
share-won-unnamed-rival = Perdí por { $theirs } a { $own }.
share-won-unnamed-even = ¡Empatamos { $own } a { $own }!
share-score-player = En duelos, voy ganando { $won } a { $lost }.
share-score-rival = En duelos, voy perdiendo { $won } a { $lost }.
share-score-even = En duelos vamos { $won } a { $lost }.
