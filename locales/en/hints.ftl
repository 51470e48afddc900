## A move. $dice reads "6-6-6".

choice-hold = Hold { $dice }
# Followed by pictures of the dice.
choice-hold-dice = Hold
choice-roll = Roll all five
choice-score = Score { $points } in { $box }
choice-cross = Cross out { $box }
# Read out by screen readers. $choice is one of the moves above.
choice-advised = Best move: { $choice }.

## The hint above the dice

hint-label = The coach’s advice
hint-thinking = The coach is working it out…
hint-runners-up = Other moves:
# $points is negative: what another move loses on average.
hint-behind = { $points } pts
hint-as-good = as good
hint-target-chance = Chance of { $target } or more: { $chance }.
hint-target-certain = You are sure to reach { $target }.
hint-target-out-of-reach = { $target } is out of reach.
hint-win-chance = Chance of winning: { $chance }.
hint-ask-title = Ask the coach?
hint-ask-body = This game will be marked as coached for good. Coached games have records of their own.
hint-ask-yes = Show the hint

## What the coach plays for

aim-label = Aim
aim-mean = Best average
aim-win = Winning the game
aim-target = A total of…
aim-typed = The total to reach

## The learning mode stops a move

think-title = There is a better move
think-points = Your move throws away { $points } points, on average.
think-target = Your move cuts your chance of reaching { $target } from { $best } to { $chosen }.
think-win = Your move cuts your chance of winning from { $best } to { $chosen }.
think-again = Think again
think-anyway = Play mine anyway

## Warnings

notice-no_hints = The coach does not know these house rules, so it cannot give advice.
notice-no_aims = With house rules, the coach can only aim at the best average.
notice-bad_target = Type a total from 1 to { $most }.
