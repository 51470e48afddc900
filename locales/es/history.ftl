history-empty = Aún no hay partidas. Aquí aparecerán todas las que juegues.
history-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
history-count-of =
    { $count ->
        [one] { $found } de { $count } partida
       *[other] { $found } de { $count } partidas
    }
history-count-deleted =
    { $count ->
        [one] { $count } partida borrada
       *[other] { $count } partidas borradas
    }
history-more = Ver más
history-loss = por errores
history-filter = Qué partidas
history-filter-all = Todas
history-filter-solo = Individuales
history-filter-daily = Retos diarios
history-filter-duel = Duelos
history-filter-group = En grupo
history-filter-pad = Dados reales
history-filter-link = Dados compartidos
history-filter-coached = Con ayuda
history-filter-playing = Sin terminar
history-filter-abandoned = Abandonadas
history-filter-deleted = Borradas
history-rules = Qué juego
history-all-rules = Juego: todos
history-order = Orden
history-order-newest = Más recientes
history-order-oldest = Más antiguas
history-order-highest = Más puntos
history-order-lowest = Menos puntos
history-order-cleanest = Menos errores
history-order-costliest = Más errores

history-kind-solo = Individual
history-kind-group = En grupo
history-kind-pad = Dados reales
history-kind-daily = Reto diario
history-kind-practice = Reto diario, de práctica
history-kind-link = Dados compartidos
history-duel-with = Duelo con { $names }
history-duel-with-many = Duelo con { $name } y { $others } más
history-points =
    { $total ->
        [one] { $total } punto
       *[other] { $total } puntos
    }
history-score = { $name }:{"\u00A0"}{ $total }
history-round = ronda { $round } de { $rounds }
history-not-begun = sin empezar
history-waiting = Te toca jugar
history-playing = En curso, { $round }
history-abandoned = Abandonada
history-won = Ganó { $name }
history-won-you = Ganaste
history-served = Ganó { $name } con generala servida
history-served-you = Ganaste con generala servida
history-draw = Empate
history-draw-of = Empate: { $names }
history-duel-player = Ganaste por { $own } a { $theirs }
history-duel-rival = Perdiste por { $theirs } a { $own }
history-duel-even = Empate: { $own } a { $theirs }
history-duel-place = { $place } de { $players }
history-unanswered = Aún sin respuesta

history-all = Todas las partidas
history-play = Jugar
history-resume = Continuar
history-review = Repasar
history-correct = Corregir la hoja
history-delete = Borrar esta partida
history-bring-back = Recuperar esta partida
history-is-deleted = Esta partida está borrada y no cuenta para nada.
history-card = Hoja de puntos

history-delete-title = ¿Borrar esta partida?
history-delete-yes = Borrar
history-delete-body = Dejará de contar. Puedes recuperarla en el historial, en «Borradas».
history-breaks-streak =
    { $days ->
        [one] Se romperá tu racha de { $days } día.
       *[other] Se romperá tu racha de { $days } días.
    }
history-erase-title = ¿Borrar tus récords?
history-erase-body =
    { $count ->
        [one] Vas a eliminar de este dispositivo { $count } partida y tu progreso en la práctica. Solo podrás recuperarlo con una copia de seguridad.
       *[other] Vas a eliminar de este dispositivo { $count } partidas y tu progreso en la práctica. Solo podrás recuperarlo con una copia de seguridad.
    }
history-erase-deleted =
    { $count ->
        [one] También se elimina la partida que habías borrado.
       *[other] También se eliminan las { $count } partidas que habías borrado.
    }
history-erase-stays = Se conservan las partidas a medias y los desafíos que aún no has jugado.
history-erase-yes = Borrar
