### House rules: a family's own changes to a game.

## Their names

# $rules is the game. $changes lists some of the short labels below.
house-name = { $rules } ({ $changes })
house-name-short = { $rules }, house rules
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
