pad-how-it-works = Du würfelst, und dieser Zettel rechnet mit.
pad-how-to-correct = Wähle einen Eintrag, um ihn zu ändern.
pad-redo = Wiederholen
pad-print = Drucken

pad-correct = { $box } korrigieren
pad-box = Feld
pad-five-alike = Mit fünf Gleichen
pad-dice = { $dice } Würfel
pad-not-their-turn = { $name } ist noch dran. Trage erst diesen Zug ein, auch wenn es eine 0 ist.
pad-still-your-turn = Du bist noch dran. Trage erst deinen Zug ein, auch wenn es eine 0 ist.
pad-ended-by-served = Eine Generala servida hat dieses Spiel beendet. Mach sie rückgängig, um weiterzuspielen.
pad-joker-elsewhere = Nicht möglich: { $points }. Das geht nur mit fünf Gleichen, und die müssen als Joker in ein anderes Feld.
pad-cross-out = streichen
pad-first-roll = erster Wurf

pad-entry = { $points } für { $box }
pad-crossed-out = { $box } gestrichen
pad-corrected = { $new } statt { $old }
pad-whose = { $name }: { $change }
pad-undone = Zurückgenommen. { $change }

pad-served = Generala servida
pad-served-title = Generala servida?
pad-served-means = Fünf Gleiche im ersten Wurf beenden das Spiel.
pad-served-winner = Platz 1: { $name }.
pad-served-yes = Spiel beenden

pad-ask = Was tun?
pad-will-be-coached = Mit dem ersten Tipp zählt dieses Spiel als Spiel mit Tipps.
pad-write = Auf dem Zettel eintragen
pad-next-roll = Nächsten Wurf eingeben

print-total = Gesamt
