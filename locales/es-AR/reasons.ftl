reason-use-rolls = Aprovechá tus tiros.
reason-safe = No arriesgás tus { $points } en { $box }.
reason-par = Anotá según la referencia: { $ahead } es mejor que { $behind }.
reason-five = Cinco iguales: anotá { $points } en { $box }.
reason-five-again = Otra vez cinco iguales: anotá ya y llevate los { $points } de la bonificación de Yacht.
reason-finer = Acá, { $better } es todavía un poco mejor.
reason-plan = Al { $hold }, sumás en { $box } el { $chance } de las veces.
reason-yacht-bonus = Con cinco iguales ganás los { $points } de la bonificación de Yacht.
reason-all-but-points = Al { $better } te acercás a la bonificación superior y te quedan mejores casillas para después.
reason-all-but-bonus = Al { $better } sumás más en este turno, en promedio, y te quedan mejores casillas para después.
reason-all-but-later = Al { $better } sumás más en este turno, en promedio, y te acercás a la bonificación superior.

reason-equal = También podés { $other }: da lo mismo.

reason-free-roll = Tirá otra vez: al { $better } asegurás { $points } en { $box } y todavía podés mejorar.
reason-zero-early = Con un cero perdés la casilla { $box }, y todavía podés tirar otra vez.
reason-zero-fits = Con un cero perdés la casilla { $box }. Estos dados dan { $points } en { $betterBox }.

reason-sum-keep =
    { $count ->
        [one] Guardá también el { $dice }: en { $box } se suman todos los dados.
       *[other] Guardá también { $dice }: en { $box } se suman todos los dados.
    }
reason-sum-roll =
    { $count ->
        [one] Tirá también el { $dice }: en { $box } se suman todos los dados, y te convienen altos.
       *[other] Tirá también { $dice }: en { $box } se suman todos los dados, y te convienen altos.
    }
reason-sum-high = Guardá los dados más altos: en { $box } se suman todos.
reason-have = Ya tenés { $prize }, y al { $other } rompés la combinación.
reason-keep-too =
    { $count ->
        [one] Guardá también el { $dice }: así es más fácil sacar { $prize }.
       *[other] Guardá también { $dice }: así es más fácil sacar { $prize }.
    }
reason-roll-too =
    { $count ->
        [one] Tirá también el { $dice }: así es más fácil sacar { $prize }.
       *[other] Tirá también { $dice }: así es más fácil sacar { $prize }.
    }
reason-go-for = Intentá sacar { $prize }: al { $better }, lo lográs el { $chance } de las veces.
reason-go-for-richer = Intentá sacar { $prize }: en promedio, da más puntos que { $other }.

reason-points-box = En { $betterBox } sumás { $points } más que en { $box }.
reason-points-take = Anotá { $points } en { $box }: en promedio, { $other } da menos.

reason-bonus-won = Con { $points } en { $box } ganás la bonificación superior.
reason-bonus-lost = Al { $other } te quedás sin la bonificación superior.

reason-save = Dejá la casilla { $box } para un tiro mejor.
reason-save-hold = Dejá la casilla { $box } para después: al { $other } es más fácil que la gastes.

reason-target-sure = Al { $better } te asegurás llegar a { $target }.
reason-target-lost = Al { $other } ya no podés llegar a { $target }.
reason-win-sure = Al { $better } te asegurás la victoria.
reason-win-lost = Al { $other } ya no podés ganar.

why-prize = Sacar { $prize }, si lo intentás
why-parts = Puntos que ganás al { $better }, en promedio
