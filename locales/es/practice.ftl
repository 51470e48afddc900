practice-dealing = Eligiendo tus ejercicios…
practice-position = { $place } de { $count }
practice-personal = Estos ejercicios salen de tus partidas y de tus hábitos.
practice-common = Son los errores más comunes. Juega partidas individuales sin ayuda y aquí aparecerán los tuyos.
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
practice-rule = Regla práctica:
practice-next = Siguiente
practice-finish = Ver el resultado

practice-score =
    { $right ->
        [one] { $right } acierto de { $count }
       *[other] { $right } aciertos de { $count }
    }
practice-remember = Para recordar
practice-due = Por repetir
practice-waiting = Para otro día
practice-mastered = Dominados
practice-another = Otra serie

notice-import_practice = No se pudo leer el progreso de la práctica que traía la copia, así que no se importó.
