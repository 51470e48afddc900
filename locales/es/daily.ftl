daily-numbered = Reto diario n.º { $number }
daily-about = Los dados son los mismos para todos, y solo cuenta tu primer intento. Un día perdido se puede recuperar al siguiente.
daily-erased = Borraste el reto de hoy, así que otro intento es solo práctica. El de mañana sí contará.
daily-not-counting = Práctica: esta partida no cuenta.
daily-still-counts = El reto de ayer todavía cuenta hoy.
daily-play = Jugar el de hoy
daily-resume = Continuar el de hoy
daily-practise = Jugarlo como práctica
daily-see = Hoy: { $total }
daily-next = A medianoche llega un reto nuevo.

daily-streak = Racha
daily-longest = Mejor racha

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
daily-milestone-7 = ¡Una semana entera!
daily-milestone-30 = ¡Un mes entero!
daily-milestone-100 = ¡Cien días!
daily-milestone-365 = ¡Un año entero!

daily-waiting = El reto de hoy te espera
daily-waiting-streak = El reto de hoy te espera. Racha: { $days }
daily-make-up = Recuperar el reto de ayer
daily-make-up-streak = Juega el reto de ayer y salva tu racha de { $days }
daily-practice-due = { $count } por practicar
