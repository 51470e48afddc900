goals-beat-challenge = Vorgabe ({ $total }) knacken
goals-beat-record = Rekord ({ $total }) knacken
goals-beat-coached-best = Rekord mit Tipps ({ $total }) knacken
goals-beat-top = In deine Top Ten (über { $total })
goals-beat-month = Monatsbestwert ({ $total }) knacken
goals-beat-week = Wochenbestwert ({ $total }) knacken
goals-beat-today = Tagesbestwert ({ $total }) knacken
goals-beat-average = Über deinen Schnitt ({ $total })
goals-pass-record = Über { $total } (dein Rekord bleibt)
goals-pass = Über { $total } mit Tipps

goals-meter-open = { $goal }: Chance { $chance }
goals-meter-certain = { $goal }: liegt an dir
goals-meter-reached = { $goal }: geschafft!
goals-meter-lost = { $goal }: verpasst

goals-first-record = Dein erster Rekord!
goals-set-record = Neuer Rekord! Der alte lag bei { $old }.
goals-set-top = { $place } Platz in deinen Top Ten!
goals-set-daily = Dein bestes Tagesspiel! Bisher waren es { $old }.
goals-set-run = Deine besten fünf Spiele in Folge! Im Schnitt { $average }.
goals-set-cleanest = Dein bisher sauberstes Spiel!
goals-set-month = Dein bestes Spiel in diesem Monat! Bisher waren es { $old }.
goals-set-week = Dein bestes Spiel in dieser Woche! Bisher waren es { $old }.
goals-set-today = Dein bestes Spiel heute! Bisher waren es { $old }.
goals-first-coached = Dein erster Rekord mit Tipps.
goals-set-coached = Neuer Rekord mit Tipps! Der alte lag bei { $old }.

goals-also = Außerdem: { $bests }.
goals-brief-run = beste fünf Spiele in Folge
goals-brief-cleanest = sauberstes Spiel
goals-brief-month = Monatsbestwert
goals-brief-week = Wochenbestwert
goals-brief-today = Tagesbestwert

goals-feats-new = Neu im Logbuch: { $feats }.
goals-feats-again = Wieder geschafft: { $feats }.
goals-feats-more = { $feats } und mehr

goals-record-equalled = Genau so viel wie dein Rekord!
goals-above-average = { $points } über deinem Schnitt. Dein Rekord liegt bei { $record }.
goals-record-stands = Dein Rekord liegt bei { $total }.
goals-coached-stands = Dein Rekord mit Tipps liegt bei { $total }.
goals-record-kept = Du hattest Tipps, darum bleibt dein Rekord bei { $total }.

goals-new-record = Neuer Rekord!
goals-points = { $total } Punkte
