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

## The playbook's lessons. All points are points a game.

progress-lessons = The lessons
progress-next = Next
progress-worth = Worth { $points }
progress-cost =
    { $points ->
        [one] Breaking it costs you { $points } point a game
       *[other] Breaking it costs you { $points } points a game
    }
progress-cost-lately =
    { $points ->
        [one] Lately it has still cost you { $points } point a game
       *[other] Lately it has still cost you { $points } points a game
    }
progress-kept =
    { $games ->
        [one] Kept in your last game
       *[other] Kept in your last { $games } games
    }
progress-unseen = It has not come up lately
progress-gain =
    { $points ->
        [one] Learnt! You lose { $points } point a game less here than you did.
       *[other] Learnt! You lose { $points } points a game less here than you did.
    }
progress-costs =
    { $games ->
        [one] The costs are from your one game without hints.
       *[other] The costs are averages over your last { $games } games without hints.
    }
progress-worth-note = A lesson is worth the points a game that it adds to those before it.
progress-drill = Practise it
progress-example = Where you broke it
progress-beyond = Beyond the lessons
progress-all-kept = You keep every lesson, so this is what is left to learn.
progress-fine-cost =
    { $points ->
        [one] Exceptions and finer choices cost you { $points } point a game.
       *[other] Exceptions and finer choices cost you { $points } points a game.
    }
progress-practise = Practise your mistakes
