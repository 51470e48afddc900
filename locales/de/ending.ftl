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
