daily-numbered = Daily #{ $number }
daily-about = Everyone gets the same dice, and only your first try counts. A missed day can be made up on the next.
daily-erased = You deleted today’s game, so another try is only practice. Tomorrow’s will count.
daily-not-counting = Practice: this one does not count.
daily-still-counts = Yesterday’s game still counts today.
daily-play = Play today’s
daily-resume = Continue today’s
daily-practise = Play it as practice
daily-see = Today: { $total }
daily-next = A new game comes at midnight.

daily-streak = Streak
daily-longest = Longest streak

daily-calendar = Calendar
daily-earlier = Earlier month
daily-later = Later month
# The key to the calendar's colours.
daily-shade-under = < { $total }
daily-shade-from = { $total }+
# Read out after a date.
daily-state-counted = played
daily-state-coached = played with hints
daily-state-playing = in progress
daily-state-practice = played for practice
daily-state-erased = deleted
daily-state-open = not played
daily-state-closed = not open yet

## The ending of a daily game

daily-streak-of =
    { $days ->
        [one] Streak: 1 day.
       *[other] Streak: { $days } days.
    }
daily-milestone-7 = A whole week!
daily-milestone-30 = A whole month!
daily-milestone-100 = A hundred days!
daily-milestone-365 = A whole year!

## Links above the dice, before the first roll. Two may stand side by side, on two lines each.

daily-waiting = Today’s game is waiting
daily-waiting-streak = Today’s game is waiting. Streak: { $days }
daily-make-up = Make up yesterday’s game
daily-make-up-streak = Make up yesterday to keep your streak of { $days }
daily-practice-due = { $count } to practise
