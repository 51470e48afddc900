card-category = Categoría
card-score = Puntos
card-upper = Sección superior
card-lower = Sección inferior
card-upper-bonus = Bonificación superior
card-yacht-bonus = Bonificación de Yacht

card-bonus-offer = +{ $bonus } al sumar { $goal }
card-bonus-ahead = Llevas { $points } de ventaja
card-bonus-behind = Llevas { $points } de retraso
card-bonus-earned = ¡Conseguida!
card-bonus-short =
    { $points ->
        [one] Faltó { $points } punto
       *[other] Faltaron { $points } puntos
    }
card-bonus-missed = Fuera de alcance
card-subtotal = { $subtotal } de { $goal }

card-free = libre
card-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
card-highest =
    { $points ->
        [one] { $points } punto, la más alta
       *[other] { $points } puntos, la más alta
    }
card-filled =
    { $points ->
        [one] { $points } punto, anotada
       *[other] { $points } puntos, anotada
    }
card-advised = recomendada
card-played = tu jugada

card-dice = Dados
card-die =
    { $face ->
        [0] Dado { $place }: sin tirar
       *[other] Dado { $place }: { $face }
    }

card-explain-upper-bonus =
    { $bonus ->
        [one] Ganas { $bonus } punto más cuando las seis casillas superiores suman { $goal }.
       *[other] Ganas { $bonus } puntos más cuando las seis casillas superiores suman { $goal }.
    }
card-explain-pace = Con tres dados de cada número llegas justo. Si anotas solo dos cuatros, llevas 4 puntos de retraso; si anotas cuatro, 4 de ventaja.
card-explain-yacht-bonus =
    { $bonus ->
        [one] Después de anotar la casilla { $box }, ganas { $bonus } punto más cada vez que sacas cinco iguales. Si tienes un 0 en ella, no hay bonificación.
       *[other] Después de anotar la casilla { $box }, ganas { $bonus } puntos más cada vez que sacas cinco iguales. Si tienes un 0 en ella, no hay bonificación.
    }
card-example = Por ejemplo
card-understood = Entendido
