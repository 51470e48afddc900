## Entering a roll of real dice. $place counts from 1.

entry-dice = Your dice
entry-die =
    { $face ->
        [0] Die { $place }: not entered
       *[other] Remove die { $place }, a { $face }
    }
entry-add = Add a { $face }
entry-how = Pick the numbers that you rolled. Pick a die to take it away.
# Only for screen readers, after each change. $dice is a list of $count faces.
entry-spoken =
    { $count ->
        [0] No dice entered.
       *[other] Your dice: { $dice }.
    }
entry-rolls-left = Rolls left

## The page "Analyse a move"

analysis-intro = Copy your card and your roll, and leave the free boxes empty. The card stays here until you clear it.
analysis-rules = Game
analysis-card = Your card
analysis-bonuses = Yacht bonuses (how many)
analysis-roll = Your roll
analysis-ask = What should I do?
analysis-all = Every move, best first
analysis-choice = Move
analysis-cost = Points lost
analysis-chance = Chance
analysis-expected = Expected total
analysis-clear = Clear
analysis-clear-title = Clear this card?
analysis-clear-body = The points that you typed will be lost.
analysis-same-title = That is your game in progress
analysis-same-body = Seeing this advice marks it as coached for good.
analysis-same-yes = Show the advice
notice-few_dice = Enter all five dice first.
notice-full_card = The card is full. Leave at least one box empty.
notice-box_needs = { $box } scores only after { $first } has been made.
