history-empty = Noch keine Spiele. Hier erscheint jedes Spiel, das du spielst.
history-count =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
history-count-of =
    { $count ->
        [one] { $found } von { $count } Spiel
       *[other] { $found } von { $count } Spielen
    }
history-count-deleted =
    { $count ->
        [one] { $count } gelöschtes Spiel
       *[other] { $count } gelöschte Spiele
    }
history-more = Mehr zeigen
history-loss = durch Fehler
history-filter = Welche Spiele
history-filter-all = Alle Spiele
history-filter-solo = Allein
history-filter-daily = Tagesspiele
history-filter-duel = Duelle
history-filter-group = Gruppe
history-filter-pad = Echte Würfel
history-filter-link = Geteilte Würfel
history-filter-coached = Mit Tipps
history-filter-playing = Laufende
history-filter-abandoned = Aufgegebene
history-filter-deleted = Gelöschte
history-rules = Welche Regeln
history-all-rules = Alle Regeln
history-order = Reihenfolge
history-order-newest = Neueste
history-order-oldest = Älteste
history-order-highest = Höchste
history-order-lowest = Niedrigste
history-order-cleanest = Sauberste
history-order-costliest = Viele Fehler

history-kind-solo = Allein
history-kind-group = Gruppe
history-kind-pad = Echte Würfel
history-kind-daily = Tagesspiel
history-kind-practice = Tagesspiel zum Üben
history-kind-link = Geteilte Würfel
history-duel-with = Duell gegen { $names }
history-duel-with-many = Duell gegen { $name } und { $others } weitere
history-points =
    { $total ->
        [one] { $total } Punkt
       *[other] { $total } Punkte
    }
history-score = { $name }:{"\u00A0"}{ $total }
history-round = Runde { $round } von { $rounds }
history-not-begun = nicht begonnen
history-waiting = Du bist dran
history-playing = Läuft, { $round }
history-abandoned = Aufgegeben
history-won = { $name } hat gewonnen
history-won-you = Du hast gewonnen
history-served = { $name } hat mit einer Generala servida gewonnen
history-served-you = Du hast mit einer Generala servida gewonnen
history-draw = Unentschieden
history-draw-of = Unentschieden: { $names }
history-duel-player = { $own } zu { $theirs } gewonnen
history-duel-rival = { $own } zu { $theirs } verloren
history-duel-even = Unentschieden, { $own } zu { $theirs }
history-duel-place = { $place } Platz von { $players }
history-unanswered = Noch keine Antwort

history-all = Alle Spiele
history-play = Spielen
history-resume = Weiterspielen
history-review = Rückblick
history-correct = Zettel korrigieren
history-delete = Dieses Spiel löschen
history-bring-back = Spiel zurückholen
history-is-deleted = Dieses Spiel ist gelöscht und zählt nirgends mit.
history-card = Zettel

history-delete-title = Dieses Spiel löschen?
history-delete-yes = Löschen
history-delete-body = Es zählt dann nirgends mehr mit. Im Verlauf kannst du es unter „Gelöschte“ zurückholen.
history-breaks-streak =
    { $days ->
        [one] Damit reißt deine Serie von { $days } Tag.
       *[other] Damit reißt deine Serie von { $days } Tagen.
    }
history-erase-title = Deine Rekorde löschen?
history-erase-body =
    { $count ->
        [one] Das entfernt { $count } Spiel und deinen Stand beim Üben von diesem Gerät. Nur eine Sicherung bringt sie zurück.
       *[other] Das entfernt { $count } Spiele und deinen Stand beim Üben von diesem Gerät. Nur eine Sicherung bringt sie zurück.
    }
history-erase-deleted =
    { $count ->
        [one] Auch das Spiel, das du schon gelöscht hast, wird entfernt.
       *[other] Auch die { $count } Spiele, die du schon gelöscht hast, werden entfernt.
    }
history-erase-stays = Laufende Spiele bleiben, ebenso Herausforderungen, die du noch nicht gespielt hast.
history-erase-yes = Löschen
