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

## For a beginner whose mistakes were costly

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
