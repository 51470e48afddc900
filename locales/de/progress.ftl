rank-cadet = Kadett
rank-deckhand = Matrose
rank-coxswain = Maat
rank-bosun = Bootsmann
rank-navigator = Navigator
rank-first_mate = Steuermann
rank-captain = Kapitän
rank-admiral = Admiral

skill-title = Deine Spielstärke
skill-unit = Punkte pro Spiel
skill-place = Rang { $number } von { $ranks }
skill-meaning =
    { $games ->
        [one] So viel sind deine Züge ohne Glück und Pech wert, nach deinem einzigen Spiel ohne Tipps. Perfektes Spiel bringt { $perfect }.
       *[other] So viel sind deine Züge ohne Glück und Pech wert, nach deinen letzten { $games } Spielen ohne Tipps. Perfektes Spiel bringt { $perfect }.
    }
skill-unsure = Das ist nur ein erster Eindruck.
skill-to-next =
    { $points ->
        [one] Noch { $points } Punkt bis zum Rang { $rank }.
       *[other] Noch { $points } Punkte bis zum Rang { $rank }.
    }
skill-highest = { $rank }: Einen höheren Rang gibt es nicht.

skill-new-rank = Befördert: Du bist jetzt { $rank }!

progress-which-rules = Spiel
progress-empty = Spiele allein ein ganzes Spiel ohne Tipps. Dann siehst du hier, wie gut du entscheidest und wo du Punkte verlierst.
progress-no-coach = Der Coach kennt deine Hausregeln nicht und kann deine Spielstärke darum nicht messen. Spiele allein ein ganzes Spiel nach den üblichen Regeln, dann siehst du sie hier.
progress-grading =
    { $games ->
        [one] { $games } Spiel wird ausgewertet… Du kannst solange spielen.
       *[other] { $games } Spiele werden ausgewertet… Du kannst solange spielen.
    }
progress-offline =
    { $games ->
        [one] { $games } Spiel fehlt hier, bis der Coach geladen werden kann.
       *[other] { $games } Spiele fehlen hier, bis der Coach geladen werden kann.
    }
progress-play = Spielen
progress-practise = Üben
progress-bonus = Du verpasst den oberen Bonus zu oft
progress-bonus-share = Du holst ihn in { $share } deiner Spiele, perfektes Spiel in { $perfect }.
progress-bonus-way = Drei Würfel in jedem oberen Feld ergeben die nötigen { $goal }, und dafür gibt es { $points } extra.
progress-habits =
    { $habits ->
        [one] Deine teuerste Gewohnheit
       *[other] Deine teuersten Gewohnheiten
    }
progress-no-habits = Keine schlechte Gewohnheit in Sicht
progress-price =
    { $points ->
        [one] Kostet { $points } Punkt pro Spiel
       *[other] Kostet { $points } Punkte pro Spiel
    }
progress-rate =
    { $chances ->
        [one] Das ist in { $slips } von { $chances } Fall passiert.
       *[other] Das ist in { $slips } von { $chances } Fällen passiert.
    }
progress-fading = Wird seltener
progress-growing = Wird häufiger
progress-course = Früher { $before }, zuletzt { $now }.
progress-round = Runde { $round }
progress-rolls-left =
    { $rolls ->
        [0] Letzter Wurf
        [one] Noch { $rolls } Wurf
       *[other] Noch { $rolls } Würfe
    }
progress-played = Du: { $move }
progress-better = Besser: { $move }
progress-write = { $points } für { $box }
progress-hold = { $dice } behalten
progress-hold-none = alle fünf würfeln

progress-chart = Spiel für Spiel
progress-axis-game = Spiel
progress-axis-skill = Spielstärke
progress-perfect = Perfektes Spiel
progress-level = Keine klare Veränderung in { $games } Spielen.
progress-averaged = Jeder Punkt im Diagramm ist der Schnitt aus { $games } Spielen.
progress-rising =
    { $points ->
        [one] Seit Spiel { $game } spielst du um { $points } Punkt besser als davor.
       *[other] Seit Spiel { $game } spielst du um { $points } Punkte besser als davor.
    }
progress-falling =
    { $points ->
        [one] Seit Spiel { $game } spielst du um { $points } Punkt schlechter als davor.
       *[other] Seit Spiel { $game } spielst du um { $points } Punkte schlechter als davor.
    }
