entry-dice = Deine Würfel
entry-die =
    { $face ->
        [0] Würfel { $place }: nicht eingegeben
       *[other] Würfel { $place } entfernen, eine { $face }
    }
entry-add = Eine { $face } hinzufügen
entry-how = Wähle die Zahlen, die du gewürfelt hast. Wähle einen Würfel, um ihn zu entfernen.
entry-spoken =
    { $count ->
        [0] Keine Würfel eingegeben.
       *[other] Deine Würfel: { $dice }.
    }
entry-rolls-left = Würfe übrig

analysis-intro = Gib deinen Zettel und deinen Wurf ein. Freie Felder lässt du leer. Der Zettel bleibt hier, bis du ihn leerst.
analysis-rules = Spiel
analysis-card = Dein Zettel
analysis-bonuses = Yacht-Bonus (wie oft)
analysis-roll = Dein Wurf
analysis-ask = Was soll ich tun?
analysis-all = Alle Züge, der beste zuerst
analysis-choice = Zug
analysis-cost = Verlust
analysis-chance = Chance
analysis-expected = Erwarteter Endstand
analysis-clear = Leeren
analysis-clear-title = Diesen Zettel leeren?
analysis-clear-body = Die Punkte, die du eingegeben hast, gehen verloren.
analysis-same-title = Das ist dein laufendes Spiel
analysis-same-body = Wenn du diesen Tipp ansiehst, zählt es für immer als Spiel mit Tipps.
analysis-same-yes = Tipp zeigen
notice-few_dice = Gib zuerst alle fünf Würfel ein.
notice-full_card = Der Zettel ist voll. Lass mindestens ein Feld leer.
notice-box_needs = „{ $box }“ zählt erst, wenn bei „{ $first }“ Punkte stehen.
