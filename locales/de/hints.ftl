choice-hold = Behalte { $dice }
choice-hold-dice = Behalte
choice-roll = Würfle alle fünf
choice-score = Nimm { $points } für { $box }
choice-cross = Streiche { $box }
choice-advised = Bester Zug: { $choice }.

hint-label = Der Tipp vom Coach
hint-thinking = Der Coach rechnet…
hint-runners-up = Andere Züge:
hint-behind = { $points } Pkt.
hint-as-good = gleich gut
hint-target-chance = Chance auf { $target } oder mehr: { $chance }.
hint-target-certain = Du kannst { $target } sicher erreichen.
hint-target-out-of-reach = { $target } sind nicht mehr zu schaffen.
hint-win-chance = Siegchance: { $chance }.
hint-ask-title = Den Coach fragen?
hint-ask-body = Dieses Spiel zählt dann für immer als Spiel mit Tipps. Solche Spiele haben eigene Rekorde.
hint-ask-yes = Tipp zeigen

aim-label = Ziel
aim-mean = Bester Schnitt
aim-win = Gewinnen
aim-target = Eine Punktzahl…
aim-typed = Punktzahl, die du erreichen willst

think-title = Das geht besser
think-points = Dein Zug verschenkt im Schnitt { $points } Punkte.
think-target = Dein Zug senkt deine Chance auf { $target } Punkte von { $best } auf { $chosen }.
think-win = Dein Zug senkt deine Siegchance von { $best } auf { $chosen }.
think-again = Neu überlegen
think-anyway = Trotzdem so spielen

notice-no_hints = Der Coach kennt diese Hausregeln nicht und kann darum keine Tipps geben.
notice-no_aims = Mit Hausregeln kann der Coach nur auf den besten Schnitt spielen.
notice-bad_target = Gib eine Punktzahl von 1 bis { $most } ein.
