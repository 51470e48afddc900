## One position to try, in a review or in practice

board-round = Round { $round } of { $rounds }
board-rolls-left =
    { $rolls ->
        [one] { $rolls } roll left
       *[other] { $rolls } rolls left
    }
board-no-rolls = No rolls left
board-total = Total
board-choose = What would you do? Hold some dice, or pick a box.
board-choose-box = What would you do? Pick a box.
# $held is how many dice are held.
board-roll =
    { $held ->
        [0] Roll all five
       *[other] Hold these and roll
    }

## A label before a move, such as "Hold 6-6"

board-yours = Your move:
board-try = Your try:
board-best = Best:

## After a wrong try

board-costs = That costs { $points } points on average. Try another move.
# Of reaching the target, or of winning. $best and $chosen are percentages.
board-lowers-chance = That lowers the chance from { $best } to { $chosen }. Try another move.
board-lowers-chance-a-little = Another move gives a slightly better chance. Try again.

## The grade of a move

board-grade-best = Best
board-grade-good = Good
board-grade-slip = Slip
board-grade-mistake = Mistake
board-grade-blunder = Blunder
# It costs points on average, but was the best move for a target or for the win.
board-grade-risk = Risk taken
board-cost = −{ $points } points

## Under every chart

chart-as-table = See the figures
