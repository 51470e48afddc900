### The pad: the players roll real dice, and the page keeps the score.

pad-how-it-works = You roll, and this card keeps the score.
pad-how-to-correct = Pick any score to correct it.
pad-redo = Redo
pad-print = Print

## Choosing the points for a box

pad-correct = Correct { $box }
pad-box = Box
pad-five-alike = With five alike
pad-dice =
    { $dice ->
        [one] { $dice } die
       *[other] { $dice } dice
    }
pad-not-their-turn = It is still { $name }’s turn. Write that score first, even if it is a 0.
pad-still-your-turn = It is still your turn. Write your score first, even if it is a 0.
pad-ended-by-served = A generala servida ended this game. Undo it to play on.
# $points is one number or several, such as "5, 30".
pad-joker-elsewhere = Not on offer: { $points }. That takes five alike, and as a joker they must go in another box.
pad-cross-out = cross out
pad-first-roll = first roll

## The last change, such as "Undone. Ana: 12 in Fours"

pad-entry = { $points } in { $box }
pad-crossed-out = { $box } crossed out
pad-corrected = { $old } changed to { $new }
pad-whose = { $name }: { $change }
pad-undone = Undone. { $change }

## Five alike on a turn's first roll, where that wins

pad-served = Generala servida
pad-served-title = Generala servida?
pad-served-means = Five alike on the first roll of a turn end the game.
pad-served-winner = Winner: { $name }.
pad-served-yes = End the game

## Asking the coach

pad-ask = What should I do?
pad-will-be-coached = Once it gives advice, this game is marked as coached.
pad-write = Write it on the card
pad-next-roll = Enter the next roll

## The printed sheet

print-total = Total
