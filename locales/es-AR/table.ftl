table-cards = La planilla de cada jugador
table-own-card = Tu planilla
table-card-of = Planilla de { $name }
table-tag-beat = Superá { $total }

table-rolls-left =
    { $rolls ->
        [0] No quedan tiros
        [one] Queda { $rolls } tiro
       *[other] Quedan { $rolls } tiros
    }

table-roll-first = Tirá los dados para empezar
table-roll-next = Tirá los dados
table-turn = Te toca: tirá los dados
table-turn-named = Turno de { $name }: tirá los dados
table-ask-hold = Guardá dados o elegí una casilla
table-ask-release = Elegí una casilla o soltá un dado
table-ask-choose = Elegí una casilla
table-ask-named-hold = { $name }: guardá dados o elegí una casilla
table-ask-named-release = { $name }: elegí una casilla o soltá un dado
table-ask-named-choose = { $name }: elegí una casilla
table-pad-turn = Tirá tus dados y elegí una casilla
table-pad-turn-named = { $name }: tirá y elegí una casilla
table-joker-lower = Ya usaste { $box }: elegí una casilla de la sección inferior.
table-joker-zero = No puede ir en otra casilla: anotá 0 en la sección superior.
table-joker-anywhere = Elegí cualquier casilla libre.
table-joker-bonus = { $rule } Ganás { $bonus } de bonificación.
table-joker-no-bonus = { $rule } No hay bonificación porque tenés un 0 en Yacht.

table-early-hold = Guardá dados y volvé a tirar

table-tip-goal = Sumá todo lo que puedas en { $boxes } casillas. ¡Tirá los dados!
table-tip-hold = Elegí los dados que quieras guardar y volvé a tirar los demás
table-tip-hold-by-tap = Tocá los dados que quieras guardar y volvé a tirar los demás
table-tip-once = Cada casilla se usa una sola vez. Tirá los dados para llenar otra
table-tip-orange = Elegí una casilla. La anaranjada da más puntos, pero no siempre conviene
table-tip-reroll = ¡Tenés { $rolls } tiros más, gratis! Guardá tus mejores dados y volvé a tirar

table-spoken-dice =
    { $rolls ->
        [0] Dados: { $dice }. No quedan tiros.
        [one] Dados: { $dice }. Queda { $rolls } tiro.
       *[other] Dados: { $dice }. Quedan { $rolls } tiros.
    }
table-spoken-held = Guardás { $dice }.
