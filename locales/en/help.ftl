### The help itself is the Markdown in help/ and rules/. A name in {braces} there is filled in by the build.

help-description = The rules, boxes, odds and tips of Yacht, Generala and Yatzy.
help-play = Play Yacht
help-box = Box
help-in-a-turn = In one turn, going for it
help-example =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
help-report = Report a fault

## The player's own dice, counted
