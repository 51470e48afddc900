## The head of the card

table-title = The game
table-round = Round
table-total = Total
table-cards = Each player’s card
table-own-card = Your card
table-card-of = { $name }’s card
table-card-back = Back to the game
# Read out after the name of the player whose turn it is.
table-to-move = to move
table-tag-daily = Daily #{ $number }
table-tag-daily-on = Daily game · { $day }
table-tag-daily-early = Daily game
table-tag-shared = Shared dice
table-tag-beat = Beat { $total }
table-tag-coached = Coached
table-tag-learning = Learning

## Buttons, and the keys' legend

table-controls = Dice and buttons
table-roll = Roll dice
table-rolls-left =
    { $rolls ->
        [0] No rolls left
        [one] { $rolls } roll left
       *[other] { $rolls } rolls left
    }
table-undo = Undo
table-hint = Hint
table-skip = Skip
table-sound = Sound and vibration
table-read-position = Read out the position
table-key-hold = hold
table-key-roll = roll
table-key-hint = hint
table-key-undo = undo

## The prompt line: two short lines on a phone, and no full stop.

table-roll-first = Roll the dice to begin
table-roll-next = Roll the dice
table-turn = Your turn: roll the dice
table-turn-named = { $name }’s turn: roll the dice
table-ask-hold = Hold dice, or choose a box
table-ask-release = Choose a box, or release a die
table-ask-choose = Choose a box
table-ask-named-hold = { $name }: hold dice, or choose a box
table-ask-named-release = { $name }: choose a box, or release a die
table-ask-named-choose = { $name }: choose a box
table-pad-turn = Roll your dice, then pick a box
table-pad-turn-named = { $name }: roll, then pick a box
table-computer-easy = { $name } is trying its luck…
table-computer-good = { $name } is thinking it over…
table-computer-perfect = { $name } is working out the odds…
# Puts a player's name before a prompt or a move.
table-named = { $name }: { $sentence }
# $name is what the dice make, such as "Full house".
table-cry = { $name }!
table-cry-joker = Joker!
table-joker-own-box = It must go in { $box }, which is free.
table-joker-lower = With { $box } taken, pick any box in the lower section.
table-joker-zero = No other box can take it: put a 0 in the upper section.
table-joker-anywhere = Pick any free box.
# $rule is one of the four sentences above.
table-joker-bonus = { $rule } You get a bonus of { $bonus }.
table-joker-no-bonus = { $rule } No bonus, since your Yacht box holds a 0.

## While the game is still downloading. $share is a percentage.

table-early-hold = Hold dice and roll again
table-loading-dice = Getting the dice ready… { $share }
table-loading-scores = Scoring is loading… { $share }

## A player's very first game. A child should understand these; about 70 letters fit.

table-tip-goal = Score all you can in { $boxes } boxes. Roll the dice to begin!
table-tip-hold = Pick the dice you want to hold, then roll the others again
table-tip-hold-by-tap = Tap the dice you want to hold, then roll the others again
table-tip-once = Each box is used only once. Roll the dice for the next one
table-tip-orange = Choose a box. Orange is the most points now, not always the best move
table-tip-reroll = You have { $rolls } more rolls, free! Hold your best dice and roll again

## The last move

table-wrote = { $points } in { $box }
table-wrote-with-bonus = { $points } in { $box }, +{ $bonus } bonus
table-crossed-out = { $box } crossed out
table-bonus-banner = +{ $bonus }

## Only for screen readers

table-spoken-dice =
    { $rolls ->
        [0] Dice: { $dice }. No rolls left.
        [one] Dice: { $dice }. { $rolls } roll left.
       *[other] Dice: { $dice }. { $rolls } rolls left.
    }
table-spoken-held = Holding { $dice }.
table-spoken-none-held = Holding none.
# $move is such as "12 in Sixes".
table-spoken-box = { $move }. Total: { $total }.
table-spoken-undone = Undone. Total: { $total }.
table-spoken-round = Round { $round } of { $rounds }.
table-spoken-total =
    { $total ->
        [one] { $name }: { $total } point.
       *[other] { $name }: { $total } points.
    }
table-spoken-subtotal = Upper section: { $subtotal } of { $goal }.
table-spoken-free = Free: { $boxes }.

## Notices

notice-computer_weakened = Part of the perfect bot could not be downloaded, so for now it plays below its best.
