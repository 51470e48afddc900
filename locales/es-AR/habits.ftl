habit-stops_early = Anotar sin agotar los tiros
habit-from_the_top = Llenar la planilla de arriba hacia abajo
habit-from_the_bottom = Llenar la planilla de abajo hacia arriba

thumb-two_pairs = Con dos pares, guardá solo uno: el más alto que tenga libre su casilla superior.
thumb-two_pairs-poor = Con dos pares que sumen menos de { $points }, guardá solo uno: el más alto que tenga libre su casilla superior.
thumb-low_pair = Entre dos pares, guardá el más alto mientras su casilla superior esté libre.
thumb-filled_face = Mirá primero tu planilla. Si no tenés tres iguales ni cuatro seguidos, guardá un número con su casilla superior libre, aunque sea un solo dado.
thumb-splits_set = Si no tenés cuatro seguidos ni un full, guardá todos los dados del número que más se repite mientras su casilla superior esté libre.
thumb-free_roll = Con cuatro seguidos, tirá el quinto dado para buscar la escalera larga. No arriesgás nada.
thumb-early_full_house = Si te sale full en el primer tiro y necesitás ese trío para la bonificación, guardá solo el trío, salvo que sea de unos.
thumb-breaks_set = Guardá los dados iguales si su casilla superior está libre, salvo que sean unos o que te falte un dado para la escalera y te sirvan dos números.
thumb-passes_straight = Si no tenés un par con su casilla superior libre, buscá la escalera cuando te falte un dado y te sirvan dos números.
thumb-passes_straight-any = Si no tenés un par con su casilla superior libre, buscá la escalera cuando te falte un solo dado.
thumb-saves_long_shot = Si el tiro no encaja en nada y ya llenaste { $spare }, poné un 0 en { $box }, que sale muy poco.
thumb-costly_zero = Si tenés que poner un 0, sacrificá primero estas casillas, en este orden: { $boxes }.

thumb-stops_early = Tenés tres tiros: aprovechalos.
thumb-rolls_all = Guardá algo de lo que te salió.
thumb-stray_die = Guardá solo los dados que combinan entre sí.
thumb-breaks_made = No rompas una combinación que ya tenés.
thumb-misses_box = Mirá toda la planilla antes de anotar.
thumb-from_the_top = Podés llenar las casillas en el orden que quieras.
thumb-no_plan = Buscá dados iguales o seguidos.
thumb-early_chance = Reservá { $box } para las últimas rondas.

thumb-draw = Con cuatro seguidos, tirá el quinto dado para buscar la escalera.
thumb-trio = Con tres o más iguales, guardalos y tirá los demás.
thumb-face = Si no hay nada mejor, guardá el número más repetido que tenga libre su casilla superior; si empatan, el más alto.
thumb-fits = Si los dados encajan en una casilla como { $box }, anotalos ahí.
thumb-poor = Si el tiro no encaja en nada, anotalo en una casilla que valga poco, como { $box }, aunque sea un 0.
thumb-poor-zero = Si el tiro no encaja en nada, poné un 0 en { $box }, que sale muy poco.
