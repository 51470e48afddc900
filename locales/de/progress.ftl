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

progress-lessons = Die Lektionen
progress-next = Als Nächstes
progress-worth = Bringt { $points }
progress-cost =
    { $points ->
        [one] Verstöße kosten dich { $points } Punkt pro Spiel
       *[other] Verstöße kosten dich { $points } Punkte pro Spiel
    }
progress-cost-lately =
    { $points ->
        [one] Zuletzt kostete dich das noch { $points } Punkt pro Spiel
       *[other] Zuletzt kostete dich das noch { $points } Punkte pro Spiel
    }
progress-kept =
    { $games ->
        [one] Im letzten Spiel befolgt
       *[other] In den letzten { $games } Spielen befolgt
    }
progress-unseen = Kam zuletzt nicht vor
progress-gain =
    { $points ->
        [one] Gelernt! Du verlierst hier { $points } Punkt pro Spiel weniger als früher.
       *[other] Gelernt! Du verlierst hier { $points } Punkte pro Spiel weniger als früher.
    }
progress-costs =
    { $games ->
        [one] Die Kosten stammen aus deinem einzigen Spiel ohne Tipps.
       *[other] Die Kosten sind der Schnitt deiner letzten { $games } Spiele ohne Tipps.
    }
progress-worth-note = Jede Lektion bringt ihre Punkte pro Spiel zusätzlich zu den Lektionen davor.
progress-drill = Üben
progress-example = Dein Fehler dazu
progress-beyond = Über die Lektionen hinaus
progress-all-kept = Du befolgst alle Lektionen. Zu lernen bleibt nur noch das hier.
progress-fine-cost =
    { $points ->
        [one] Ausnahmen und Feinheiten kosten dich { $points } Punkt pro Spiel.
       *[other] Ausnahmen und Feinheiten kosten dich { $points } Punkte pro Spiel.
    }
progress-practise = Deine Fehler üben
