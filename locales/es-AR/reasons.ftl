reason-equal = También podés { $other }: da lo mismo.

reason-free-roll = Tirá otra vez: al { $better } asegurás { $points } en { $box } y todavía podés mejorar.
reason-free-roll-prize = Tirá otra vez: al { $better } asegurás { $points } en { $box } y podés sacar { $prize }.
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
reason-keep-all = Tenés { $dice }: guardalos todos.
reason-keep-both = Tenés { $dice }: guardá los dos.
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
reason-alike-3 = Tenés tres iguales: tirá los otros dos e intentá sacar { $prize }.
reason-alike-4 = Tenés cuatro iguales: tirá el otro dado e intentá sacar { $prize }.
reason-go-for = Intentá sacar { $prize }: al { $better }, lo lográs el { $chance } de las veces.
reason-go-for-richer = Intentá sacar { $prize }: en promedio, da más puntos que { $other }.

reason-points-box = En { $betterBox } sumás { $points } más que en { $box }.
reason-points-take = Anotá { $points } en { $box }: en promedio, { $other } da menos.
reason-points-yacht = Anotá ya y llevate la bonificación de Yacht: en promedio, { $other } da menos.
reason-points-have = Ya tenés { $prize }, pero en promedio { $better } da más puntos en este turno.
reason-points-higher = Guardá los dados más altos: los { $faces } dan más puntos que los { $otherFaces }.
reason-points-roll =
    { $count ->
        [one] Tirá también el { $dice }: en promedio, sumás { $points } más en este turno.
       *[other] Tirá también { $dice }: en promedio, sumás { $points } más en este turno.
    }
reason-points-keep =
    { $count ->
        [one] Guardá también el { $dice }: en promedio, sumás { $points } más en este turno.
       *[other] Guardá también { $dice }: en promedio, sumás { $points } más en este turno.
    }

reason-bonus-won = Con { $points } en { $box } ganás la bonificación superior.
reason-bonus-lost = Al { $other } te quedás sin la bonificación superior.
reason-bonus-have = Ya tenés { $prize }, pero { $better } te acerca a la bonificación superior, y eso vale más.
reason-bonus-pays = En { $box } sumás más ahora, pero { $better } es mejor para la bonificación superior, y eso vale más.
reason-bonus-few = Te faltan { $faces }: para la bonificación superior necesitás más o menos tres de cada número.

reason-save-have = Ya tenés { $box }, pero conviene dejar esa casilla para después.
reason-save-pays = En { $box } sumás más ahora, pero conviene dejar esa casilla para después.
reason-save-any = Dejá { $box } para un tiro que no sirva en otra casilla.
reason-save = Dejá la casilla { $box } para un tiro mejor.
reason-save-hold = Dejá la casilla { $box } para después: al { $other } es más fácil que la gastes.
reason-use-box = Anotá ahora en { $box } y dejá las mejores casillas para después.
reason-use-hold = Intentá anotar ahora en { $box } y dejá las mejores casillas para después.
reason-later-have = Ya tenés { $prize }, pero al { $better } te quedan mejores casillas para después.

reason-target-sure = Al { $better } te asegurás llegar a { $target }.
reason-target-lost = Al { $other } ya no podés llegar a { $target }.
reason-win-sure = Al { $better } te asegurás la victoria.
reason-win-lost = Al { $other } ya no podés ganar.

why-prize = Sacar { $prize }, si lo intentás
why-parts = Puntos que ganás al { $better }, en promedio
