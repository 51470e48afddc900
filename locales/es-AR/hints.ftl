hint-target-certain = Tenés asegurado llegar a { $target }.
hint-target-out-of-reach = Ya no podés llegar a { $target }.
aim-typed = Puntos a los que querés llegar
think-points = Con tu jugada perdés { $points } puntos, en promedio.
notice-bad_target = Escribí un total entre 1 y { $most }.
