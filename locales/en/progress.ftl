## The ranks of skill on a boat, from the lowest.

rank-cadet = Cadet
rank-deckhand = Deckhand
rank-coxswain = Coxswain
rank-bosun = Bosun
rank-navigator = Navigator
rank-first_mate = First mate
rank-captain = Captain
rank-admiral = Admiral

## Skill is the points a game that a player's decisions are worth, with luck taken out.

skill-title = Your skill
skill-unit = points a game
skill-place = Rank { $number } of { $ranks }
skill-meaning =
    { $games ->
        [one] What your decisions are worth with luck taken out, from your one game without hints. Perfect play is worth { $perfect }.
       *[other] What your decisions are worth with luck taken out, from your last { $games } games without hints. Perfect play is worth { $perfect }.
    }
skill-unsure = It is only a first impression.
skill-to-next =
    { $points ->
        [one] { $rank } is { $points } point away.
       *[other] { $rank } is { $points } points away.
    }
skill-highest = { $rank }: there is no higher rank.

## At the end of a game.

skill-new-rank = Promoted to { $rank }!

## The progress page.

progress-which-rules = Game
progress-no-coach = The coach does not know your house rules, so it cannot measure your skill. Finish a solo game with the usual rules to see it here.
progress-empty = Finish a solo game without hints, and you will see here how well you decide and where you lose points.
progress-grading =
    { $games ->
        [one] Looking through { $games } game… You can play meanwhile.
       *[other] Looking through { $games } games… You can play meanwhile.
    }
progress-offline =
    { $games ->
        [one] { $games } game is left out until the coach can be downloaded.
       *[other] { $games } games are left out until the coach can be downloaded.
    }
progress-play = Play a game
progress-practise = Practise
progress-bonus = You miss the upper bonus too often
progress-bonus-share = You earn it in { $share } of your games, and perfect play in { $perfect }.
progress-bonus-way = Three dice in each upper box make the { $goal } that it takes, and it pays { $points }.
progress-habits =
    { $habits ->
        [one] Your costliest habit
       *[other] Your costliest habits
    }
progress-no-habits = No bad habit in sight
progress-price =
    { $points ->
        [one] Costs { $points } point a game
       *[other] Costs { $points } points a game
    }
# $chances is how often the habit could have cost points.
progress-rate =
    { $slips ->
        [one] It happened { $slips } time out of { $chances }.
       *[other] It happened { $slips } times out of { $chances }.
    }
# Of a habit.
progress-fading = Fading
progress-growing = Growing
# Both are percentages of those chances.
progress-course = Earlier { $before }, lately { $now }.
progress-round = Round { $round }
progress-rolls-left =
    { $rolls ->
        [0] Last roll
        [one] { $rolls } roll left
       *[other] { $rolls } rolls left
    }
# $move is one of the three labels that follow.
progress-played = You: { $move }
progress-better = Better: { $move }
progress-write = { $points } in { $box }
progress-hold = hold { $dice }
progress-hold-none = roll all five

## The chart of skill.

progress-chart = Game by game
progress-axis-game = Game
progress-axis-skill = Skill
progress-perfect = Perfect play
progress-level = No clear change over { $games } games.
progress-averaged = Each dot is the average of { $games } games.
progress-rising =
    { $points ->
        [one] Since game { $game }, you have played { $points } point a game better than before.
       *[other] Since game { $game }, you have played { $points } points a game better than before.
    }
progress-falling =
    { $points ->
        [one] Since game { $game }, you have played { $points } point a game worse than before.
       *[other] Since game { $game }, you have played { $points } points a game worse than before.
    }
