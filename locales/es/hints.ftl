choice-hold = Guardar { $dice }
choice-hold-dice = Guardar
choice-roll = Tirar los cinco
choice-score = Anotar { $points } en { $box }
choice-cross = Tachar { $box }
choice-advised = La mejor jugada: { $choice }.

hint-label = Consejo del entrenador
hint-thinking = El entrenador lo está pensando…
hint-runners-up = Otras jugadas:
hint-behind = { $points } pts.
hint-as-good = igual de buena
hint-target-chance = Probabilidad de llegar a { $target }: { $chance }.
hint-target-certain = Tienes asegurado llegar a { $target }.
hint-target-out-of-reach = Ya no puedes llegar a { $target }.
hint-win-chance = Probabilidad de ganar: { $chance }.
hint-ask-title = ¿Pedir una pista?
hint-ask-body = Esta partida quedará marcada como «con ayuda». Esas partidas tienen sus propios récords.
hint-ask-yes = Ver la pista

aim-label = Objetivo
aim-mean = Mejor promedio
aim-win = Ganar la partida
aim-target = Llegar a…
aim-typed = Puntos a los que quieres llegar

think-title = Hay una jugada mejor
think-points = Con tu jugada pierdes { $points } puntos, en promedio.
think-target = Con tu jugada, la probabilidad de llegar a { $target } baja de { $best } a { $chosen }.
think-win = Con tu jugada, la probabilidad de ganar baja de { $best } a { $chosen }.
think-again = Pensarlo mejor
think-anyway = Seguir con la mía

notice-no_hints = El entrenador no conoce estas reglas de la casa, así que no puede aconsejarte.
notice-no_aims = Con reglas de la casa, el entrenador solo busca el mejor promedio.
notice-bad_target = Escribe un total entre 1 y { $most }.
