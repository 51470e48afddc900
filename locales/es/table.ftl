table-title = La partida
table-round = Ronda
table-total = Total
table-cards = La hoja de cada jugador
table-own-card = Tu hoja
table-card-of = Hoja de { $name }
table-card-back = Volver a la partida
table-to-move = turno actual
table-tag-daily = Reto diario n.º { $number }
table-tag-daily-on = Reto diario · { $day }
table-tag-daily-early = Reto diario
table-tag-shared = Dados compartidos
table-tag-beat = Supera { $total }
table-tag-coached = Con ayuda
table-tag-learning = Aprendizaje

table-controls = Dados y botones
table-roll = Tirar dados
table-rolls-left =
    { $rolls ->
        [0] No quedan tiradas
        [one] Queda { $rolls } tirada
       *[other] Quedan { $rolls } tiradas
    }
table-undo = Deshacer
table-hint = Pista
table-skip = Adelantar
table-sound = Sonido y vibración
table-read-position = Leer cómo va la partida
table-key-hold = guardar
table-key-roll = tirar
table-key-hint = pista
table-key-undo = deshacer

table-roll-first = Tira los dados para empezar
table-roll-next = Tira los dados
table-turn = Te toca: tira los dados
table-turn-named = Turno de { $name }: tira los dados
table-ask-hold = Guarda dados o elige una casilla
table-ask-release = Elige una casilla o suelta un dado
table-ask-choose = Elige una casilla
table-ask-named-hold = { $name }: guarda dados o elige una casilla
table-ask-named-release = { $name }: elige una casilla o suelta un dado
table-ask-named-choose = { $name }: elige una casilla
table-pad-turn = Tira tus dados y elige una casilla
table-pad-turn-named = { $name }: tira y elige una casilla
table-computer-easy = { $name } prueba suerte…
table-computer-good = { $name } piensa su jugada…
table-computer-perfect = { $name } hace sus cálculos…
table-named = { $name }: { $sentence }
table-cry = ¡{ $name }!
table-cry-joker = ¡Comodín!
table-joker-own-box = Tiene que ir en { $box }, que está libre.
table-joker-lower = Ya usaste { $box }: elige una casilla de la sección inferior.
table-joker-zero = No puede ir en otra casilla: anota 0 en la sección superior.
table-joker-anywhere = Elige cualquier casilla libre.
table-joker-bonus = { $rule } Ganas { $bonus } de bonificación.
table-joker-no-bonus = { $rule } No hay bonificación porque tienes un 0 en Yacht.

table-early-hold = Guarda dados y vuelve a tirar
table-loading-dice = Preparando los dados… { $share }
table-loading-scores = Cargando las casillas… { $share }

table-tip-goal = Suma todo lo que puedas en { $boxes } casillas. ¡Tira los dados!
table-tip-hold = Elige los dados que quieras guardar y vuelve a tirar los demás
table-tip-hold-by-tap = Toca los dados que quieras guardar y vuelve a tirar los demás
table-tip-once = Cada casilla se usa una sola vez. Tira los dados para llenar otra
table-tip-orange = Elige una casilla. La anaranjada da más puntos, pero no siempre conviene
table-tip-reroll = ¡Tienes { $rolls } tiradas más, gratis! Guarda tus mejores dados y vuelve a tirar

table-wrote = { $points } en { $box }
table-wrote-with-bonus = { $points } en { $box } y { $bonus } extra
table-crossed-out = Se tacha { $box }
table-bonus-banner = +{ $bonus }

table-spoken-dice =
    { $rolls ->
        [0] Dados: { $dice }. No quedan tiradas.
        [one] Dados: { $dice }. Queda { $rolls } tirada.
       *[other] Dados: { $dice }. Quedan { $rolls } tiradas.
    }
table-spoken-held = Guardas { $dice }.
table-spoken-none-held = Ningún dado guardado.
table-spoken-box = { $move }. Total: { $total }.
table-spoken-undone = Jugada deshecha. Total: { $total }.
table-spoken-round = Ronda { $round } de { $rounds }.
table-spoken-total =
    { $total ->
        [one] { $name }: { $total } punto.
       *[other] { $name }: { $total } puntos.
    }
table-spoken-subtotal = Sección superior: { $subtotal } de { $goal }.
table-spoken-free = Libres: { $boxes }.

notice-computer_weakened = No se pudo descargar todo lo que sabe el robot perfecto, así que por ahora juega por debajo de su nivel.
