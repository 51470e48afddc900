## The heading of a game that has ended

ending-solo =
    { $total ->
        [one] { $total } point!
       *[other] { $total } points!
    }
ending-win =
    { $total ->
        [one] You win with { $total } point!
       *[other] You win with { $total } points!
    }
ending-win-named =
    { $total ->
        [one] { $name } wins with { $total } point!
       *[other] { $name } wins with { $total } points!
    }
ending-served = You win with a generala servida!
ending-served-named = { $name } wins with a generala servida!
# $names is a list, which may begin with ending-draw-you.
ending-draw = A draw! { $names } have { $total }
ending-draw-you = You

## Luck and mistakes: one sentence of each kind, side by side

ending-luck-gave =
    { $points ->
        [one] Luck gave you { $points } point.
       *[other] Luck gave you { $points } points.
    }
ending-luck-took =
    { $points ->
        [one] Luck took { $points } point.
       *[other] Luck took { $points } points.
    }
ending-luck-even = Your luck was average.
ending-loss = Your choices cost { $points }.
ending-no-loss = Your choices cost nothing.

## The same for a beginner whose mistakes were costly

ending-good-rounds =
    { $good ->
        [one] You played { $good } round of { $rounds } well.
       *[other] You played { $good } rounds of { $rounds } well.
    }
ending-never-rolled-again = Next time, use all 3 rolls of a turn!
# $points is 3 or more.
ending-loss-a-round = You could score about { $points } more points a round.
ending-offer-learning = Learn with the coach
notice-learning_begun = Learning mode: the coach stops you before a costly move, and games count as coached. Turn it off in Settings.

## What to do next

ending-again = Play again
ending-rematch = Rematch
ending-share = Share
ending-review = Review
ending-calendar = Calendar

## A group's result, as a message for a chat

ending-standings-title = 🎲 { $rules }
# $place is a medal, or such as "4th".
ending-standings-line =
    { $total ->
        [one] { $place } { $name }: { $total } point
       *[other] { $place } { $name }: { $total } points
    }
# $line is the line above, and $name is "Generala servida".
ending-standings-served = { $line } · { $name }!
ending-standings-me = Me
