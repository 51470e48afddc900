goals-beat-challenge = Superar el desafío ({ $total })
goals-beat-record = Batir tu récord ({ $total })
goals-beat-coached-best = Batir tu récord con ayuda ({ $total })
goals-beat-top = Entrar en tu top 10 (más de { $total })
goals-beat-month = Superar tu marca del mes ({ $total })
goals-beat-week = Superar tu marca semanal ({ $total })
goals-beat-today = Superar tu marca de hoy ({ $total })
goals-beat-average = Superar tu promedio ({ $total })
goals-reach = Llegar a { $total }
goals-pass-record = Pasar de { $total } (tu récord sigue)
goals-pass = Pasar de { $total } con ayuda

goals-meter-open = { $goal }: { $chance }
goals-meter-certain = { $goal }: depende de ti
goals-meter-reached = { $goal }: ¡hecho!
goals-meter-lost = { $goal }: ya no se puede

goals-first-record = ¡Tu primer récord!
goals-set-record = ¡Nuevo récord! El anterior era { $old }.
goals-set-top = ¡Puesto { $place } en tu top 10!
goals-set-daily = ¡Tu mejor reto diario! Antes: { $old }.
goals-set-run = ¡Tus cinco mejores partidas seguidas! Promedio: { $average }.
goals-set-cleanest = ¡Tu partida con menos errores!
goals-set-month = ¡Tu mejor partida del mes! Antes: { $old }.
goals-set-week = ¡Tu mejor partida de la semana! Antes: { $old }.
goals-set-today = ¡Tu mejor partida de hoy! Antes: { $old }.
goals-first-coached = Tu primer récord con ayuda.
goals-set-coached = ¡Nuevo récord con ayuda! Antes: { $old }.
goals-feat-new = Nuevo logro: { $feat }.
goals-feat-again = Lo lograste otra vez: { $feat }.
goals-above-average = ¡{ $points } más que tu promedio!
goals-more = Más buenas noticias ({ $count })

goals-record-equalled = ¡Igualaste tu récord!
goals-record-kept = Como tuviste ayuda, tu récord sigue en { $total }.
goals-no-record-shared = No es récord: los dados compartidos pueden conocerse antes.
goals-no-record-seen = No es récord: ya habías visto estos dados.

goals-new-record = ¡Nuevo récord!
goals-points = { $total } puntos
