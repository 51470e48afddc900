ending-solo =
    { $total ->
        [one] { $total } Punkt!
       *[other] { $total } Punkte!
    }
ending-win =
    { $total ->
        [one] Du gewinnst mit { $total } Punkt!
       *[other] Du gewinnst mit { $total } Punkten!
    }
ending-win-named =
    { $total ->
        [one] { $name } gewinnt mit { $total } Punkt!
       *[other] { $name } gewinnt mit { $total } Punkten!
    }
ending-served = Du gewinnst mit einer Generala servida!
ending-served-named = { $name } gewinnt mit einer Generala servida!
ending-draw = Unentschieden! { $names }: je { $total }
ending-draw-you = Du

ending-luck-gave =
    { $points ->
        [one] Glück brachte dir { $points } Punkt.
       *[other] Glück brachte dir { $points } Punkte.
    }
ending-luck-took =
    { $points ->
        [one] Pech kostete dich { $points } Punkt.
       *[other] Pech kostete dich { $points } Punkte.
    }
ending-luck-even = Weder Glück noch Pech.
ending-loss = Fehler kosteten { $points }.
ending-no-loss = Fehler kosteten nichts.

ending-good-rounds = Du hast { $good } von { $rounds } Runden gut gespielt.
ending-never-rolled-again = Nutze nächstes Mal alle 3 Würfe einer Runde!
ending-loss-a-round = Pro Runde sind etwa { $points } Punkte mehr drin.
ending-offer-learning = Mit dem Coach lernen
notice-learning_begun = Lernmodus: Der Coach stoppt dich vor teuren Zügen, und die Spiele zählen als Spiele mit Tipps. Ausschalten kannst du ihn in den Einstellungen.

ending-again = Noch mal
ending-rematch = Revanche
ending-share = Teilen
ending-review = Rückblick
ending-calendar = Kalender

ending-standings-title = 🎲 { $rules }
ending-standings-line =
    { $total ->
        [one] { $place } { $name }: { $total } Punkt
       *[other] { $place } { $name }: { $total } Punkte
    }
ending-standings-served = { $line } · { $name }!
ending-standings-me = Ich
