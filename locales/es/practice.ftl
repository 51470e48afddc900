practice-dealing = Eligiendo tus ejercicios…
practice-position = { $place } de { $count }
practice-near-enough = Vale cualquier jugada que quede a medio punto o menos de la mejor.
practice-from-game = De tu partida del { $day }.
practice-again = Ya conoces este ejercicio.
practice-right = ¡Bien!
practice-wrong = Esta vez no.
practice-solved = Ya lo dominas.
practice-returns-soon = Volverá en otra serie.
practice-returns =
    { $days ->
        [one] Volverá mañana.
       *[other] Volverá dentro de { $days } días.
    }
practice-next = Siguiente
practice-finish = Ver el resultado

practice-score =
    { $right ->
        [one] { $right } acierto de { $count }
       *[other] { $right } aciertos de { $count }
    }
practice-another = Otra serie

notice-import_practice = No se pudo leer el progreso de la práctica que traía la copia, así que no se importó.
practice-personal = Algunos de estos ejercicios son errores tuyos.

run-about = En la escalada, los ejercicios son cada vez más difíciles, hasta el tercer error. La suerte no cuenta.
run-begin = Empezar una escalada
run-score =
    { $right ->
        [one] { $right } acierto
       *[other] { $right } aciertos
    }
run-lives =
    { $lives ->
        [0] Era tu última vida.
        [one] Te queda { $lives } vida.
       *[other] Te quedan { $lives } vidas.
    }
run-best = Tu mejor escalada: { $right }.
run-new-best = ¡Tu mejor escalada hasta ahora!
run-to-beat = La marca a superar: { $right }.
run-beaten = Superaste la marca de { $right } que te enviaron.
run-another = Otra escalada
run-share = Retar a alguien
run-dare = Escalada de { $game }: llegué a { $right }. ¿Me superas con los mismos ejercicios?
run-record = Mejor escalada
