### House rules: a family's own changes to a game.

## Their names

# $rules is the game. $changes lists some of the short labels below.
house-name = { $rules } ({ $changes })
house-name-short = { $rules }, house rules
house-help-usual = The rest of this page describes the usual rules.
house-short-box = { $box } at { $points }
house-short-no-box = no { $box }
house-short-served = servida +{ $points }
house-short-served-0 = no extra for a servida
house-short-ace_high-no = no 3-4-5-6-1
house-short-served_wins-no = a servida does not win
house-short-upper_bonus = upper bonus at { $points }
house-short-upper_bonus-0 = no upper bonus
house-short-joker-none = no joker
house-short-joker-free = free joker
house-short-yacht_bonus = Yacht bonus at { $points }
house-short-yacht_bonus-0 = no Yacht bonus

## What differs. $usual is the points without house rules.

house-differs-box = { $box } is worth { $points } instead of { $usual }.
house-differs-no-box = There is no { $box }, so the game is one round shorter.
house-differs-served = A servida, made on a turn’s first roll, adds { $points } instead of { $usual }.
house-differs-served-0 = A servida, made on a turn’s first roll, adds no points.
house-differs-ace_high-no = 3, 4, 5, 6 and 1 are not a straight.
house-differs-served_wins-no = Five alike on a turn’s first roll do not win the game at once.
house-differs-upper_bonus = The upper bonus is worth { $points } instead of { $usual }.
house-differs-upper_bonus-0 = There is no upper bonus.
house-differs-joker-none = There is no joker: five alike always score like any other roll.
house-differs-joker-free = The joker may go in any free box, and pays as a joker only if the upper box of its number is filled.
house-differs-yacht_bonus = The Yacht bonus is worth { $points } instead of { $usual }.
house-differs-yacht_bonus-0 = There is no Yacht bonus.

## In the new-game form

house-title = House rules
# A small badge beside the title.
house-on = in use
house-summary = House rules: { $changes }.
house-reset = Back to the usual rules
house-restore = Back to your house rules
house-optional-box = { $box } (0 to leave it out)
house-field-served = Extra points for a servida
house-field-ace_high = 3-4-5-6-1 is a straight
house-field-served_wins = Five alike in one roll win the game
house-field-upper_bonus = Upper bonus
house-field-joker = Joker
house-field-yacht_bonus = Yacht bonus
house-value-yes = Yes
house-value-no = No
# The three kinds of joker.
house-value-forced = Forced
house-value-free = Free
house-value-none = None
house-own-records = These rules have their own records.
house-solved-here = The coach works these rules out on this device, once, while you play.
house-perfect-waits = The perfect bot makes its first move once that is done.
house-no-coach = These rules have no coach: no hints and no review.
house-no-perfect = The good bot will take the perfect bot’s place.
# $name is a box or one of the fields above.
notice-bad_house_rule = { $name }: write a whole number from { $low } to { $high }.

## While the coach is being worked out. $share is a percentage.

house-solving = Preparing the coach… { $share }
