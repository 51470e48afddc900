records-record = Rekord
records-coached-best = Rekord mit Tipps
records-average = Schnitt
records-recent = Letzte { $games }
records-games = Spiele
records-abandoned = { $games } aufgegeben
records-top = Deine Top Ten
records-coached = Spiele mit Tipps
records-first = Spiele allein ein ganzes Spiel, und du hast deinen ersten Rekord.
records-first-uncoached = Spiele allein ein ganzes Spiel ohne Tipps, und du hast deinen ersten Rekord.

records-bests = Weitere Bestwerte
records-best-month = Dieser Monat
records-best-week = Diese Woche
records-best-today = Heute
records-best-run = Schnitt aus fünf Spielen in Folge
records-best-daily = Tagesspiel
records-best-cleanest = Kleinster Verlust durch Fehler

records-logbook = Logbuch
records-logbook-progress = { $done } von { $feats }
records-logbook-others = Die übrigen Erfolge
records-logbook-about = Deine Erfolge ohne Tipps, allein oder im Tagesspiel. Dazu steht, wie oft sie bei perfektem Spiel gelingen.
records-logbook-house = Deine Erfolge allein und ohne Tipps. Wie selten sie mit deinen Hausregeln sind, wurde nicht gemessen.
records-not-yet = Noch nicht geschafft
records-times = { $times }-mal
records-rarity-always = Perfektes Spiel: immer
records-rarity-share = Perfektes Spiel: { $share }
records-rarity-one-in = Perfektes Spiel: 1{"\u00A0"}von{"\u00A0"}{ $games }

feat-total = { $figure } Punkte
feat-upper-bonus = Oberer Bonus
feat-upper-total = { $figure } im oberen Teil
feat-upper-par = Drei Würfel in jedem oberen Feld
feat-box = { $box }
feat-box-points = { $figure } für { $box }
feat-served = Eine Servida
feat-straights = Beide Straßen
feat-yachts = { $figure } Yachten in einem Spiel
feat-no-zero = Keine Null auf dem Zettel
feat-loss = Unter { $figure } Punkte durch Fehler verloren
feat-flawless = Ein fehlerfreies Spiel

records-people = Wer hier spielt
records-player = Spieler
records-highest = Bestwert
records-rival = { $name } (per Link)
records-unnamed-rival = Unbekannt
records-won =
    { $games ->
        [one] { $games } Sieg
       *[other] { $games } Siege
    }
records-drawn = { $games } Unentschieden
records-lost =
    { $games ->
        [one] { $games } Niederlage
       *[other] { $games } Niederlagen
    }
records-alone =
    { $games ->
        [one] { $games } Spiel allein
       *[other] { $games } Spiele allein
    }
