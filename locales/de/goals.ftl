goals-beat-challenge = Vorgabe ({ $total }) knacken
goals-beat-record = Rekord ({ $total }) knacken
goals-beat-coached-best = Rekord mit Tipps ({ $total }) knacken
goals-beat-top = In deine Top Ten (über { $total })
goals-beat-month = Monatsbestwert ({ $total }) knacken
goals-beat-week = Wochenbestwert ({ $total }) knacken
goals-beat-today = Tagesbestwert ({ $total }) knacken
goals-beat-average = Über deinen Schnitt ({ $total })
goals-reach = { $total } erreichen
goals-pass-record = Über { $total } (dein Rekord bleibt)
goals-pass = Über { $total } mit Tipps

goals-meter-open = { $goal }: Chance { $chance }
goals-meter-certain = { $goal }: liegt an dir
goals-meter-reached = { $goal }: geschafft!
goals-meter-lost = { $goal }: verpasst

goals-first-record = Dein erster Rekord!
goals-set-record = Neuer Rekord! Der alte lag bei { $old }.
goals-set-top = { $place } Platz in deinen Top Ten!
goals-set-daily = Dein bestes Tagesspiel! Bisher: { $old }.
goals-set-run = Deine besten fünf Spiele in Folge! Im Schnitt { $average }.
goals-set-cleanest = Dein bisher sauberstes Spiel!
goals-set-month = Dein bestes Spiel in diesem Monat! Bisher: { $old }.
goals-set-week = Dein bestes Spiel in dieser Woche! Bisher: { $old }.
goals-set-today = Dein bestes Spiel heute! Bisher: { $old }.
goals-first-coached = Dein erster Rekord mit Tipps.
goals-set-coached = Neuer Rekord mit Tipps! Bisher: { $old }.
goals-feat-new = Neuer Erfolg: { $feat }!
goals-feat-again = Wieder geschafft: { $feat }!
goals-above-average = { $points } über deinem Schnitt!
goals-more = Mehr gute Nachrichten ({ $count })

goals-record-equalled = Genau so viel wie dein Rekord!
goals-record-kept = Du hattest Tipps, darum bleibt dein Rekord bei { $total }.
goals-no-record-shared = Kein Rekord, denn geteilte Würfel kann man vorher kennen.
goals-no-record-seen = Kein Rekord, denn du kanntest diese Würfel schon.

goals-new-record = Neuer Rekord!
goals-points = { $total } Punkte
