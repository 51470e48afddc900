review-luck-of-roll = Suerte del tiro: { $points } pts.
review-curve-marks = El total final previsto tras cada jugada. Tocá un punto señalado para ver esa jugada.
notice-review_of_pad = Una partida con dados reales no tiene repaso, porque sus tiros no quedan registrados.
