goals-beat-challenge = Superar el desafío ({ $total })
goals-beat-record = Batir tu récord ({ $total })
goals-beat-coached-best = Batir tu récord con ayuda ({ $total })
goals-beat-top = Entrar en tu top 10 (más de { $total })
goals-beat-month = Superar tu marca del mes ({ $total })
goals-beat-week = Superar tu marca semanal ({ $total })
goals-beat-today = Superar tu marca de hoy ({ $total })
goals-beat-average = Superar tu promedio ({ $total })
goals-pass-record = Pasar de { $total } (tu récord sigue)
goals-pass = Pasar de { $total } con ayuda

goals-meter-open = { $goal }: { $chance }
goals-meter-certain = { $goal }: depende de ti
goals-meter-reached = { $goal }: ¡hecho!
goals-meter-lost = { $goal }: ya no se puede

goals-first-record = ¡Tu primer récord!
goals-set-record = ¡Nuevo récord! El anterior era { $old }.
goals-set-top = ¡Puesto { $place } en tu top 10!
goals-set-daily = ¡Tu mejor reto diario! El anterior era de { $old }.
goals-set-run = ¡Tus cinco mejores partidas seguidas! Su promedio es { $average }.
goals-set-cleanest = ¡Tu partida con menos errores!
goals-set-month = ¡Tu mejor partida del mes! La anterior era de { $old }.
goals-set-week = ¡Tu mejor partida de la semana! La anterior era de { $old }.
goals-set-today = ¡Tu mejor partida de hoy! La anterior era de { $old }.
goals-first-coached = Tu primer récord con ayuda.
goals-set-coached = ¡Nuevo récord con ayuda! El anterior era { $old }.

goals-also = Además, { $bests }.
goals-brief-run = tus cinco mejores seguidas
goals-brief-cleanest = tu partida con menos errores
goals-brief-month = la mejor del mes
goals-brief-week = la mejor de la semana
goals-brief-today = la mejor de hoy

goals-feats-new = Nuevo en tu bitácora: { $feats }.
goals-feats-again = Lo lograste otra vez: { $feats }.
goals-feats-more = { $feats } y más

goals-record-equalled = ¡Igualaste tu récord!
goals-above-average = { $points } por encima de tu promedio. Tu récord es { $record }.
goals-record-stands = Tu récord es { $total }.
goals-coached-stands = Tu récord con ayuda es { $total }.
goals-record-kept = Como tuviste ayuda, tu récord sigue en { $total }.

goals-new-record = ¡Nuevo récord!
goals-points = { $total } puntos
