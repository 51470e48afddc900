history-empty = Aún no hay partidas. Acá aparecerán todas las que juegues.
history-correct = Corregir la planilla
history-card = Planilla
history-erase-body =
    { $count ->
        [one] Vas a borrar { $count } partida para siempre. Las que tenés a medias se conservan.
       *[other] Vas a borrar { $count } partidas para siempre. Las que tenés a medias se conservan.
    }
history-unreadable-body = No se puede deshacer. Si antes guardás una copia de seguridad, quedarán en ella.
