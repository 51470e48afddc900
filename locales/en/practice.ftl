## Practice: a set of positions, in each of which the player picks a move.

practice-dealing = Choosing your positions…
practice-position = { $place } of { $count }
practice-near-enough = A move within half a point of the best is right.
practice-from-game = From your game of { $day }.
practice-again = You have met this one before.
practice-right = Right!
practice-wrong = Not this time.
practice-solved = Solved for good.
practice-returns-soon = It comes back in another set.
practice-returns =
    { $days ->
        [one] It comes back tomorrow.
       *[other] It comes back in { $days } days.
    }
practice-next = Next
practice-finish = See how you did

## The end of a set.

practice-score = { $right } of { $count } right
practice-another = Another set

notice-import_practice = The backup’s practice progress could not be read, so it was left out.
practice-personal = Some of these are mistakes that you have made.

## A run of puzzles. $right counts right answers.

run-about = In a puzzle run, the positions get harder until your third wrong answer. Luck plays no part.
run-begin = Start a puzzle run
run-score = { $right } right
run-lives =
    { $lives ->
        [0] That was your last life.
        [one] { $lives } life left.
       *[other] { $lives } lives left.
    }
run-best = Your best run: { $right }.
run-new-best = Your best run so far!
run-to-beat = The score to beat: { $right }.
run-beaten = You beat the { $right } that you were sent.
run-another = New run
run-share = Challenge a friend
run-dare = { $game } puzzle run: I got { $right } right. Can you beat that on the same puzzles?
run-record = Best puzzle run
