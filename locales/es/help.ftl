help-description = Reglas, casillas, probabilidades y consejos del Yacht, la Generala y el Yatzy.
help-play = Jugar al Yacht
help-box = Casilla
help-in-a-turn = En un turno, si la buscas
help-example =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
help-report = Avisar de un problema

fairness-title = Contar mis dados
fairness-rolled = Has tirado { $dice } dados en tus partidas, sin contar los retos diarios ni los dados compartidos. Lo esperable es que cada número salga unas { $even } veces.
fairness-face = Número
fairness-times = Veces
fairness-none = Todavía no has tirado ningún dado, sin contar los retos diarios ni los dados compartidos.
fairness-too-few = Aún son pocos para saberlo. Vuelve dentro de unas partidas.
fairness-fair = Nada raro: la probabilidad de que unos dados normales se desvíen así o más es de { $chance }.
fairness-unusual = Es poco común: con dados normales le pasa a 1 de cada { $players } personas. Si es casualidad, se irá igualando con más partidas.
fairness-suspect = Es muy raro: con dados normales le pasa a menos de 1 de cada { $players } personas. Si sigue así, avísanos.
