practice-dealing = Deine Aufgaben werden ausgesucht…
practice-position = { $place } von { $count }
practice-near-enough = Ein Zug ist richtig, wenn er höchstens einen halben Punkt hinter dem besten liegt.
practice-from-game = Aus deinem Spiel vom { $day }.
practice-again = Diese Aufgabe hattest du schon mal.
practice-right = Richtig!
practice-wrong = Leider nicht.
practice-solved = Endgültig gelöst.
practice-returns-soon = Die Aufgabe kommt in einem anderen Durchgang wieder.
practice-returns =
    { $days ->
        [one] Die Aufgabe kommt morgen wieder.
       *[other] Die Aufgabe kommt in { $days } Tagen wieder.
    }
practice-next = Weiter
practice-finish = Ergebnis ansehen

practice-score = { $right } von { $count } richtig
practice-another = Noch ein Durchgang

notice-import_practice = Der Übungsstand in der Sicherung war nicht lesbar und wurde ausgelassen.
practice-personal = Einige dieser Aufgaben sind deine eigenen Fehler.

run-about = Im Rätsellauf werden die Aufgaben immer schwerer, bis zur dritten falschen Antwort. Glück spielt keine Rolle.
run-begin = Rätsellauf starten
run-score = { $right } richtig
run-lives =
    { $lives ->
        [0] Das war dein letztes Leben.
       *[other] Noch { $lives } Leben.
    }
run-best = Dein bester Lauf: { $right }.
run-new-best = Dein bisher bester Lauf!
run-to-beat = Zu schlagen: { $right }.
run-beaten = Du hast die Vorgabe von { $right } übertroffen.
run-another = Neuer Lauf
run-share = Jemanden herausfordern
run-dare = { $game }-Rätsellauf: Ich hatte { $right } richtig. Schaffst du mit denselben Aufgaben mehr?
run-record = Bester Rätsellauf
