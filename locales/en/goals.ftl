## Goals. Each is shown on the meter, on one line of a phone, and as an aim in a hint.

goals-beat-challenge = Beat the challenge ({ $total })
goals-beat-record = Beat your record ({ $total })
goals-beat-coached-best = Beat your coached best ({ $total })
# $total is the tenth best.
goals-beat-top = Enter your top ten (over { $total })
goals-beat-month = Beat this month’s best ({ $total })
goals-beat-week = Beat this week’s best ({ $total })
goals-beat-today = Beat today’s best ({ $total })
goals-beat-average = Beat your average ({ $total })
# A game with hints cannot replace a best made without them, so these two must not promise it.
goals-pass-record = Over { $total } (your record stays)
goals-pass = Over { $total } with hints

# $goal is one of the goals above.
goals-meter-open = { $goal }: { $chance } chance
# The right choices reach it whatever the dice do.
goals-meter-certain = { $goal }: in your hands
goals-meter-reached = { $goal }: done!
goals-meter-lost = { $goal }: out of reach

## The ending. The greatest best gets a sentence; $old is the total that it replaces.

goals-first-record = Your first record!
goals-set-record = New record! Your best was { $old }.
goals-set-top = { $place } in your top ten!
goals-set-daily = Your best daily game! The old best was { $old }.
goals-set-run = Your best five games in a row! They average { $average }.
goals-set-cleanest = Your cleanest game yet!
goals-set-month = Your best game this month! It beats { $old }.
goals-set-week = Your best game this week! It beats { $old }.
goals-set-today = Your best game today! It beats { $old }.
goals-first-coached = Your first coached best.
goals-set-coached = A new coached best! The old one was { $old }.

# $bests is a list of the five below.
goals-also = Also your { $bests }.
goals-brief-run = best five in a row
goals-brief-cleanest = cleanest game
goals-brief-month = best this month
goals-brief-week = best this week
goals-brief-today = best today

# $feats are names from the logbook, side by side.
goals-feats-new = New in your logbook: { $feats }.
goals-feats-again = You did it again: { $feats }.
goals-feats-more = { $feats }, and more

goals-record-equalled = You equalled your record!
goals-above-average = { $points } above your average. Your record is { $record }.
goals-record-stands = Your record is { $total }.
goals-coached-stands = Your coached best is { $total }.
goals-record-kept = This game had hints, so your record stays at { $total }.

# The banner of the celebration.
goals-new-record = New record!
goals-points = { $total } points
