reason-move-hold = guardar { $dice }
reason-move-hold-one = guardar solo un { $dice }
reason-move-roll = tirar los cinco
reason-move-box = anotar en { $box }
reason-move-zero = poner un cero en { $box }
reason-move-cross = tachar { $box }

reason-prize-five = cinco iguales
reason-prize-count-2 = al menos dos { $faces }
reason-prize-count-3 = al menos tres { $faces }
reason-prize-count-4 = al menos cuatro { $faces }
reason-faces-1 = unos
reason-faces-2 = doses
reason-faces-3 = treses
reason-faces-4 = cuatros
reason-faces-5 = cincos
reason-faces-6 = seises

reason-use-rolls = Aprovecha tus tiradas.
reason-safe = No arriesgas tus { $points } en { $box }.
reason-par = Anota según la referencia: { $ahead } es mejor que { $behind }.
reason-five = Cinco iguales: anota { $points } en { $box }.
reason-five-opens-bonus = Desde entonces, cada cinco iguales te da { $points } más.
reason-five-again = Otra vez cinco iguales: anota ya y llévate los { $points } de la bonificación de Yacht.
reason-finer = Aquí, { $better } es todavía un poco mejor.
reason-exception = Es una excepción a la regla «{ $lesson }».
reason-exception-commonest = Es una excepción a guardar el número más repetido.
reason-plan = Al { $hold }, sumas en { $box } el { $chance } de las veces.
reason-long-shot = Además, así es más fácil sacar { $prize }.
reason-yacht-bonus = Con cinco iguales ganas los { $points } de la bonificación de Yacht.
reason-all-but-points = Al { $better } te acercas a la bonificación superior y te quedan mejores casillas para después.
reason-all-but-bonus = Al { $better } sumas más en este turno, en promedio, y te quedan mejores casillas para después.
reason-all-but-later = Al { $better } sumas más en este turno, en promedio, y te acercas a la bonificación superior.

reason-only = No hay otra jugada.
reason-equal = También puedes { $other }: da lo mismo.
reason-close = Hay poca diferencia: { $other } es casi igual de bueno.

reason-free-roll = Tira otra vez: al { $better } aseguras { $points } en { $box } y todavía puedes mejorar.
reason-zero-early = Con un cero pierdes la casilla { $box }, y todavía puedes tirar otra vez.
reason-zero-fits = Con un cero pierdes la casilla { $box }. Estos dados dan { $points } en { $betterBox }.
reason-zero-cheaper = Un cero duele menos en { $betterBox } que en { $box }.

reason-sum-keep =
    { $count ->
        [one] Guarda también el { $dice }: en { $box } se suman todos los dados.
       *[other] Guarda también { $dice }: en { $box } se suman todos los dados.
    }
reason-sum-roll =
    { $count ->
        [one] Tira también el { $dice }: en { $box } se suman todos los dados, y te convienen altos.
       *[other] Tira también { $dice }: en { $box } se suman todos los dados, y te convienen altos.
    }
reason-sum-high = Guarda los dados más altos: en { $box } se suman todos.
reason-have = Ya tienes { $prize }, y al { $other } rompes la combinación.
reason-keep-too =
    { $count ->
        [one] Guarda también el { $dice }: así es más fácil sacar { $prize }.
       *[other] Guarda también { $dice }: así es más fácil sacar { $prize }.
    }
reason-roll-too =
    { $count ->
        [one] Tira también el { $dice }: así es más fácil sacar { $prize }.
       *[other] Tira también { $dice }: así es más fácil sacar { $prize }.
    }
reason-go-for = Intenta sacar { $prize }: al { $better }, lo logras el { $chance } de las veces.
reason-go-for-richer = Intenta sacar { $prize }: en promedio, da más puntos que { $other }.

reason-points-box = En { $betterBox } sumas { $points } más que en { $box }.
reason-points-take = Anota { $points } en { $box }: en promedio, { $other } da menos.
reason-points = En promedio, { $better } da { $points } puntos más en este turno que { $other }.

reason-bonus-won = Con { $points } en { $box } ganas la bonificación superior.
reason-bonus-lost = Al { $other } te quedas sin la bonificación superior.
reason-bonus = Para ganar la bonificación superior, es mejor { $better } que { $other }.

reason-save = Deja la casilla { $box } para una tirada mejor.
reason-save-hold = Deja la casilla { $box } para después: al { $other } es más fácil que la gastes.
reason-later = Te quedan mejores casillas para después al { $better } que al { $other }.

reason-target-sure = Al { $better } te aseguras llegar a { $target }.
reason-target-lost = Al { $other } ya no puedes llegar a { $target }.
reason-target-close = Hay poca diferencia: para llegar a { $target }, { $other } es casi igual de bueno.
reason-target = Para llegar a { $target }, es mejor { $better } que { $other }.
reason-win-sure = Al { $better } te aseguras la victoria.
reason-win-lost = Al { $other } ya no puedes ganar.
reason-win-close = Hay poca diferencia: para ganar, { $other } es casi igual de bueno.
reason-win = Para ganar la partida, es mejor { $better } que { $other }.

why-open = ¿Por qué?
why-chances = Probabilidad
why-prize = Sacar { $prize }, si lo intentas
why-bonus = La bonificación superior
why-target = Llegar a { $target }
why-win = Ganar
why-endings = Dónde termina el turno
why-zero = Un cero
why-elsewhere = Otras casillas
why-parts = Puntos que ganas al { $better }, en promedio
why-part-turn = En este turno
why-part-bonus = Bonificación superior
why-part-later = Casillas que quedan
why-part-total = En total
why-aim-costs = Para el mejor promedio convendría { $other }, pero tu objetivo va primero.
