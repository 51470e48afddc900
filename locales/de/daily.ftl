daily-numbered = Tagesspiel Nr.{"\u00A0"}{ $number }
daily-about = Alle bekommen dieselben Würfel, und nur dein erster Versuch zählt. Einen verpassten Tag kannst du am nächsten nachholen.
daily-erased = Du hast das Spiel von heute gelöscht, darum ist ein neuer Versuch nur zum Üben. Morgen zählt es wieder.
daily-not-counting = Nur zum Üben: Dieses Spiel zählt nicht.
daily-still-counts = Das Spiel von gestern zählt heute noch.
daily-play = Jetzt spielen
daily-resume = Weiterspielen
daily-practise = Zum Üben spielen
daily-see = Heute: { $total }
daily-next = Um Mitternacht kommt ein neues Spiel.

daily-streak = Serie
daily-longest = Längste Serie

daily-calendar = Kalender
daily-earlier = Voriger Monat
daily-later = Nächster Monat
daily-shade-under = < { $total }
daily-shade-from = { $total }+
daily-state-counted = gespielt
daily-state-coached = mit Tipps gespielt
daily-state-playing = läuft
daily-state-practice = zum Üben gespielt
daily-state-erased = gelöscht
daily-state-open = nicht gespielt
daily-state-closed = noch nicht offen

daily-streak-of =
    { $days ->
        [one] Serie: { $days } Tag.
       *[other] Serie: { $days } Tage.
    }
daily-milestone-7 = Eine ganze Woche!
daily-milestone-30 = Ein ganzer Monat!
daily-milestone-100 = Hundert Tage!
daily-milestone-365 = Ein ganzes Jahr!

daily-waiting = Das Tagesspiel wartet
daily-waiting-streak = Das Tagesspiel wartet. Serie: { $days }
daily-make-up = Spiel von gestern nachholen
daily-make-up-streak = Hol gestern nach und rette deine { $days }er-Serie
daily-practice-due = { $count } zum Üben
