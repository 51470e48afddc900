## Practice: a set of positions, in each of which the player picks a move.

practice-dealing = Choosing your positions…
practice-position = { $place } of { $count }
practice-personal = These come from your own games and habits.
practice-common = These are the commonest mistakes. Play solo without hints, and your own will appear here.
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
practice-rule = Rule of thumb:
practice-next = Next
practice-finish = See how you did

## The end of a set.

practice-score = { $right } of { $count } right
practice-remember = To remember
# The next three head a count of positions.
practice-due = To repeat
practice-waiting = For another day
practice-mastered = Solved
practice-another = Another set

notice-import_practice = The backup’s practice progress could not be read, so it was left out.
