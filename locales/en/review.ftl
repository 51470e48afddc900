## The verdict

review-seats = Whose game
review-rating-flawless = Not one mistake!
review-rating-excellent = Excellent play
review-rating-good = Good play
review-rating-fair = Decent play
review-rating-costly = Plenty of points to gain
review-abandoned = An abandoned game
review-served = Ended by a generala servida
review-no-moves = It ended before there was anything to decide.
review-best-moves =
    { $all ->
        [one] The best choice in { $best } of { $all } move.
       *[other] The best choice in { $best } of { $all } moves.
    }
review-lost = Mistakes cost { $points } points.
# The player had set the coach's aim to a target or to the win.
review-off-win =
    { $moves ->
        [one] { $moves } move hurt the chance of winning.
       *[other] { $moves } moves hurt the chance of winning.
    }
review-off-aim =
    { $moves ->
        [one] { $moves } move hurt the chance of reaching the aim.
       *[other] { $moves } moves hurt the chance of reaching the aim.
    }
review-risked-win = Playing for the win cost { $points } points on average: a risk taken, not a mistake.
review-risked-aim = Playing for the aim cost { $points } points on average: a risk taken, not a mistake.
review-usual = In your recent games, mistakes cost { $points } points on average.

## The game, move by move

review-replay = The game, move by move
review-previous = Previous move
review-next = Next move
review-next-mistake = Next mistake
review-place = { $place } of { $all }
review-worst-mistake = The worst move of the game:
review-only-mistake = The one real mistake:
review-for-target = The aim was { $target } points or more.
review-for-win = The aim was to win.
# A label before a move, such as "Hold 6-6".
review-in-game = In the game:
review-luck-of-roll = This roll’s luck: { $points } pts
review-reveal = Show the answer
review-retry = Try again
review-right = That’s it!

## The charts

review-start = Start
review-round = Round { $round }
review-axis-round = Round
review-axis-expected = Expected total
review-axis-chance = Chance
review-curve = Where the total was heading
review-curve-note = The final total to expect after each move.
review-curve-marks = The final total to expect after each move. Press a mark to see that move.
review-win-yours = Your chance of winning
review-win-theirs = { $name }: chance of winning
review-win-note = After each turn, if everyone plays their best from there on.
review-win-note-levels = After each turn, if from there on people play their best and each bot plays at its level.
review-turned-you = The turning point came in round { $round }, when you scored { $points } in { $box }.
review-turned-them = The turning point came in round { $round }, when { $name } scored { $points } in { $box }.
review-turned-served = A generala servida decided it in round { $round }.
# $before and $after are percentages, and may read "under 0.1%" or "over 99.9%".
review-chance-went = The chance went from { $before } to { $after }.
review-goal-reached = You did it!
review-goal-slipped = It slipped most in round { $round }.
review-goal-note = The meter’s chance at the end of each round, at your own skill.

## A bar for each round, by what its choices cost

review-rounds = Round by round
review-mark-best = Best
review-mark-close = Close
review-mark-mistake = A mistake
review-mark-blunder = A big mistake

## The sum

review-sum = Luck and skill
review-par = Perfect play’s average
review-luck = Luck
review-loss = Mistakes
review-loss-and-risks = Mistakes and risks
review-total = Total
review-heading-for = Heading for
review-sum-note = Luck is what the dice added or took away, and mistakes are what the choices cost.
review-sum-unfinished = The sum stops at the last move, on the total that the game was heading for.
review-perfect = On these same dice the coach scores { $total }. One game is mostly luck, so even the coach can be beaten.
review-share = Challenge a friend

## Warnings

notice-still_playing = That game is not over yet. Its review comes at the end.
notice-review_of_pad = A game with real dice has no review, because its rolls were not recorded.
notice-review_bad_link = That link asks for a player or a move that the game does not have.
