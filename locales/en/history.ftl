## The list

history-empty = No games yet. Every game that you play will be here.
history-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
history-count-of =
    { $count ->
        [one] { $found } of { $count } game
       *[other] { $found } of { $count } games
    }
history-count-deleted =
    { $count ->
        [one] { $count } deleted game
       *[other] { $count } deleted games
    }
history-more = Show more
# Under the points that a game lost to mistakes.
history-loss = for mistakes
history-filter = Which games
history-filter-all = All games
history-filter-solo = Solo
history-filter-daily = Daily
history-filter-duel = Duels
history-filter-group = Group
history-filter-pad = Real dice
history-filter-link = Shared dice
history-filter-coached = Coached
history-filter-playing = Unfinished
history-filter-abandoned = Abandoned
history-filter-deleted = Deleted
history-rules = Which rules
history-all-rules = All rules
history-order = Order
history-order-newest = Newest first
history-order-oldest = Oldest first
history-order-highest = Highest score
history-order-lowest = Lowest score
# By the points lost to mistakes.
history-order-cleanest = Best played
history-order-costliest = Worst played

## A game in a few words

history-kind-solo = Solo
history-kind-group = Group
history-kind-pad = Real dice
history-kind-daily = Daily
history-kind-practice = Daily, for practice
history-kind-link = Shared dice
history-duel-with = Duel with { $names }
history-duel-with-many = Duel with { $name } and { $others } more
history-points =
    { $total ->
        [one] { $total } point
       *[other] { $total } points
    }
history-score = { $name }:{"\u00A0"}{ $total }
history-round = round { $round } of { $rounds }
history-not-begun = not begun
history-waiting = Your turn to play
# $round is history-round.
history-playing = In progress, { $round }
history-abandoned = Abandoned
history-won = { $name } won
history-won-you = You won
history-served = { $name } won with a generala servida
history-served-you = You won with a generala servida
history-draw = A draw
history-draw-of = A draw: { $names }
# $theirs is the rival's total.
history-duel-player = You won, { $own } to { $theirs }
history-duel-rival = You lost, { $theirs } to { $own }
history-duel-even = A draw, { $own } to { $theirs }
# $place is an ordinal, such as 2nd.
history-duel-place = { $place } of { $players }
history-unanswered = No answer yet

## A game's own page

history-all = All games
history-play = Play
history-resume = Continue
history-review = Review
history-correct = Correct the sheet
history-delete = Delete this game
history-bring-back = Bring back this game
history-is-deleted = This game is deleted, and counts for nothing.
history-card = Scorecard

## Deleting

history-delete-title = Delete this game?
history-delete-yes = Delete
history-delete-body = It will count for nothing. You can bring it back from Deleted, in the history.
history-breaks-streak =
    { $days ->
        [one] It will break your streak of { $days } day.
       *[other] It will break your streak of { $days } days.
    }
history-erase-title = Erase your records?
history-erase-body =
    { $count ->
        [one] This erases { $count } game and your progress in practice, on this device. Only a backup can bring them back.
       *[other] This erases { $count } games and your progress in practice, on this device. Only a backup can bring them back.
    }
history-erase-deleted =
    { $count ->
        [one] It also erases the game that you deleted.
       *[other] It also erases the { $count } games that you deleted.
    }
history-erase-stays = Games that you are in the middle of stay, and so do challenges that you have yet to play.
history-erase-yes = Erase
