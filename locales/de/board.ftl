board-round = Runde { $round }/{ $rounds }
board-rolls-left =
    { $rolls ->
        [one] Noch { $rolls } Wurf
       *[other] Noch { $rolls } Würfe
    }
board-no-rolls = Kein Wurf mehr
board-total = Gesamt
board-choose = Was würdest du tun? Behalte Würfel oder wähle ein Feld.
board-choose-box = Was würdest du tun? Wähle ein Feld.
board-roll =
    { $held ->
        [0] Alle fünf würfeln
       *[other] Behalten und würfeln
    }

board-yours = Dein Zug:
board-try = Dein Versuch:
board-best = Am besten:

board-costs = Das kostet im Schnitt { $points } Punkte. Versuche einen anderen Zug.
board-lowers-chance = Damit sinkt die Chance von { $best } auf { $chosen }. Versuche einen anderen Zug.
board-lowers-chance-a-little = Mit einem anderen Zug ist die Chance etwas größer. Versuche es noch mal.

board-grade-best = Perfekt
board-grade-good = Gut
board-grade-slip = Ungenau
board-grade-mistake = Fehler
board-grade-blunder = Patzer
board-grade-risk = Wagnis
board-cost = −{ $points } Punkte

chart-as-table = Zahlen ansehen
