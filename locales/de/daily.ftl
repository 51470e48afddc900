daily-numbered = Tagesspiel Nr.{"\u00A0"}{ $number }
daily-about = Alle bekommen dieselben Würfel. Es zählt nur dein erster Versuch am selben Tag.
daily-erased = Du hast das Spiel von heute gelöscht, darum ist ein neuer Versuch nur zum Üben. Morgen zählt es wieder.
daily-not-counting = Nur zum Üben: Dieses Spiel zählt nicht.
daily-play = Jetzt spielen
daily-resume = Weiterspielen
daily-practise = Zum Üben spielen
daily-see = Heute: { $total }
daily-next =
    { $hours ->
        [0] Neues Tagesspiel in { $minutes }{"\u00A0"}Min.
       *[other] Neues Tagesspiel in { $hours } Std. { $minutes }{"\u00A0"}Min.
    }

daily-streak = Serie
daily-longest = längste: { $days }
daily-best = Bestwert
daily-days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }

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
daily-perfect = Perfektes Spiel holt mit diesen Würfeln { $total }.
daily-perfect-equalled = { $total }: Mehr holt auch perfektes Spiel mit diesen Würfeln nicht!
daily-perfect-beaten = Perfektes Spiel holt mit diesen Würfeln { $total }. Du hast { $lead } mehr!
daily-marks = So gut hast du in jeder Runde entschieden: { $marks }
daily-mark-best = perfekt
daily-mark-close = nah dran
daily-mark-mistake = ein Fehler
daily-mark-blunder = ein Patzer
