daily-numbered = Reto diario n.º { $number }
daily-about = Los dados son los mismos para todos. Solo cuenta tu primer intento, si lo empiezas ese día.
daily-erased = Borraste el reto de hoy, así que otro intento es solo práctica. El de mañana sí contará.
daily-not-counting = Práctica: esta partida no cuenta.
daily-play = Jugar el de hoy
daily-resume = Continuar el de hoy
daily-practise = Jugarlo como práctica
daily-see = Hoy: { $total }
daily-next =
    { $hours ->
        [0] Próximo reto diario en { $minutes } min.
       *[other] Próximo reto diario en { $hours } h { $minutes } min.
    }

daily-streak = Racha
daily-longest = la mejor: { $days }
daily-best = Mejor
daily-days =
    { $days ->
        [one] 1 día
       *[other] { $days } días
    }

daily-calendar = Calendario
daily-earlier = Mes anterior
daily-later = Mes siguiente
daily-shade-under = < { $total }
daily-shade-from = { $total }+
daily-state-counted = jugado
daily-state-coached = jugado con ayuda
daily-state-playing = en curso
daily-state-practice = jugado como práctica
daily-state-erased = borrado
daily-state-open = sin jugar
daily-state-closed = aún no disponible

daily-streak-of =
    { $days ->
        [one] Racha: 1 día.
       *[other] Racha: { $days } días.
    }
daily-perfect = Con estos dados, el juego perfecto logra { $total }.
daily-perfect-equalled = ¡Igualaste los { $total } del juego perfecto con estos dados!
daily-perfect-beaten = Con estos dados, el juego perfecto logra { $total }. ¡Lo superaste por { $lead }!
daily-marks = Cómo decidiste en cada ronda: { $marks }
daily-mark-best = lo mejor
daily-mark-close = casi
daily-mark-mistake = un error
daily-mark-blunder = un error grave
