daily-numbered = Daily #{ $number }
daily-about = Everyone gets the same dice. Only your first try on its day counts.
daily-erased = You deleted today’s game, so another try is only practice. Tomorrow’s will count.
daily-not-counting = Practice: this one does not count.
daily-play = Play today’s
daily-resume = Continue today’s
daily-practise = Play it as practice
daily-see = Today: { $total }
daily-next =
    { $hours ->
        [0] Next daily game in { $minutes } min.
       *[other] Next daily game in { $hours } h { $minutes } min.
    }

daily-streak = Streak
# Under the streak: the longest that there has been.
daily-longest = longest { $days }
daily-best = Best
# Under the average: how many days it is taken over.
daily-days =
    { $days ->
        [one] 1 day
       *[other] { $days } days
    }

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
daily-perfect = Perfect play makes { $total } on these dice.
daily-perfect-equalled = You matched perfect play’s { $total } on these dice!
daily-perfect-beaten = Perfect play makes { $total } on these dice: you beat it by { $lead }!
# $marks has one of the four below for each round.
daily-marks = How well each round was decided: { $marks }
daily-mark-best = best
daily-mark-close = close
daily-mark-mistake = a mistake
daily-mark-blunder = a big mistake
