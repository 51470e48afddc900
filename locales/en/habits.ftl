## The names of habits: kinds of mistake that a player repeats.

habit-two_pairs = Keeping two pairs
habit-low_pair = Keeping the low pair
habit-filled_face = Collecting a number you have scored
habit-stray_die = Holding dice that do not go together
habit-free_roll = Settling for the small straight
habit-early_chance = Spending { $box } early
habit-early_full_house = Grabbing an early full house
habit-stops_early = Stopping with rolls left
habit-lower_first = Neglecting the upper bonus
habit-short_upper = Too little in a high box
# $boxes reads "A or B".
habit-saves_long_shot = Not giving up on { $boxes }
habit-costly_zero = A zero in the wrong box
habit-breaks_set = Chasing straights too often
habit-passes_straight = Passing up a straight
habit-rolls_all = Rolling all five dice again
habit-splits_set = Rolling away matching dice
habit-breaks_made = Breaking up a finished combination
habit-misses_box = Overlooking a box that the dice fit
habit-high_dice = Holding dice because they are high
habit-from_the_top = Filling the card from the top
habit-from_the_bottom = Filling the card from the bottom
habit-upper_first = Filling the upper section first
habit-upper_last = Leaving the upper section for last
habit-no_plan = Holding dice without a plan
habit-most_points = Always grabbing the most points

## Rules of thumb. The engine checks each against the dice, so keep every condition.

thumb-two_pairs = With two pairs, keep only one: the higher one whose upper box is free.
thumb-two_pairs-poor = With two pairs that add up to under { $points }, keep only one: the higher one whose upper box is free.
thumb-low_pair = Of two pairs, keep the higher one while its upper box is free.
thumb-filled_face = Check the card first. Unless you have three alike or four in a row, keep a number whose upper box is free, even a single die.
thumb-splits_set = Unless you have four in a row or a full house, keep all of your largest set of matching dice while its upper box is free.
thumb-free_roll = With four in a row, roll the fifth die for the large straight. You risk nothing.
thumb-early_full_house = Given a full house on the first roll, keep only the three alike if you need them for the upper bonus, unless they are 1s.
thumb-breaks_set = Keep matching dice whose upper box is free, unless they are 1s or either of two numbers would complete a straight.
thumb-passes_straight = With no pair for a free upper box, go for the straight when either of two numbers would complete it.
thumb-passes_straight-any = With no pair for a free upper box, go for the straight when one die would complete it.
thumb-lower_first = While the bonus is in reach, three or four alike go in their upper box.
thumb-lower_first-unless = While the bonus is in reach, three or four alike go in their upper box. Only three alike that add up to { $points } or more with the other dice go below.
# $spare is a list of boxes.
thumb-saves_long_shot = When a roll fits nowhere and { $spare } are filled, write a 0 in { $box }. It is seldom made.
thumb-costly_zero = If you must write a 0, give up these boxes first, in this order: { $boxes }.

## Each of these is followed by one sentence of the next group.

thumb-stops_early = You have three rolls: use them.
thumb-rolls_all = Keep something from your roll.
thumb-high_dice = Dice that go together are worth more than high ones.
thumb-stray_die = Hold only dice that go together.
thumb-breaks_made = Do not roll away what you have made.
thumb-misses_box = Look over the whole card before you write.
thumb-from_the_top = You may fill the boxes in any order.
thumb-from_the_bottom = { thumb-from_the_top }
thumb-upper_first = { thumb-from_the_top }
thumb-upper_last = { thumb-from_the_top }
thumb-no_plan = Look for dice that match or make a row.
thumb-most_points = The most points now can cost you more later.
thumb-early_chance = Save { $box } for the last rounds.
thumb-short_upper = Try for three dice each in { $boxes }.

## What to do with the dice at hand.

thumb-draw = With four in a row, roll the fifth die for a straight.
thumb-trio = With three or more alike, hold them and roll the others.
thumb-face = With nothing better, hold your commonest number whose upper box is free, the higher the better.
thumb-fits = When the dice fit a box such as { $box }, write them there.
thumb-poor = Put a roll that fits nowhere in a cheap box such as { $box }, even for 0.
thumb-poor-zero = When a roll fits nowhere, write a 0 in { $box }, which is seldom made.
