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
# A round total, where none of those is within reach.
goals-reach = Reach { $total }
# A game with hints cannot replace a best made without them, so these two must not promise it.
goals-pass-record = Over { $total } (your record stays)
goals-pass = Over { $total } with hints

# $goal is one of the goals above.
goals-meter-open = { $goal }: { $chance } chance
# The right choices reach it whatever the dice do.
goals-meter-certain = { $goal }: in your hands
goals-meter-reached = { $goal }: done!
goals-meter-lost = { $goal }: out of reach

## The ending. Only the greatest news is in view, so each has at most nine words.
## $old is the total that it replaces.

goals-first-record = Your first record!
goals-set-record = New record! Your best was { $old }.
goals-set-top = { $place } in your top ten!
goals-set-daily = Your best daily game! Before: { $old }.
goals-set-run = Your best five games in a row! Average: { $average }.
goals-set-cleanest = Your cleanest game yet!
goals-set-month = Your best game this month! Before: { $old }.
goals-set-week = Your best game this week! Before: { $old }.
goals-set-today = Your best game today! Before: { $old }.
goals-first-coached = Your first coached best.
goals-set-coached = A new coached best! Before: { $old }.
# $feat is a name from the logbook.
goals-feat-new = New feat: { $feat }!
goals-feat-again = You did it again: { $feat }!
goals-above-average = { $points } above your average!
# Opens the rest of the good news.
goals-more = More good news ({ $count })

goals-record-equalled = You equalled your record!
goals-record-kept = With hints, your record stays at { $total }.
goals-no-record-shared = No record, since shared dice can be known beforehand.
goals-no-record-seen = No record, since you had seen these dice.

# The banner of the celebration.
goals-new-record = New record!
goals-points = { $total } points
