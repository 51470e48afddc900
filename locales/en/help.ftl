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

fairness-title = Count my own dice
fairness-rolled = You have rolled { $dice } dice in your games, daily and shared ones aside. An even share is { $even } of each number.
fairness-face = Number
fairness-times = Times
fairness-none = You have rolled no dice yet, daily and shared ones aside.
fairness-too-few = That is too few to tell. Come back after a few games.
fairness-fair = Nothing odd: fair dice are at least this uneven { $chance } of the time.
fairness-unusual = A little unusual: fair dice are this uneven for about 1 player in { $players }. If it is chance, it will fade as you play on.
fairness-suspect = Very unusual: fair dice are this uneven for fewer than 1 player in { $players }. If it lasts, please report it.
