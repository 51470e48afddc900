### The playbook's lessons. Each has a short name, and a rule of one sentence.

## In the help, and on the card

help-playbook = The playbook for { $rules }
help-playbook-worth = Nobody can remember perfect play, which averages { $perfect }. These few rules average { $mean }. Progress teaches them one at a time.
help-playbook-holding = Before you roll again, follow the first rule that fits, and roll the faint dice. Between two sets, keep the larger, and then the higher. If you keep all five, stop and score.
help-playbook-writing = Each box has a par: the score to compare yours with. The learning mode shows them on the card.
help-playbook-print = Print the playbook
card-par = par { $par }

## The lessons that every playbook has

lesson-name-use_rolls = Use your rolls
lesson-use_rolls = Keep the commonest number whose upper box is free, or else the commonest, and roll the rest.
lesson-name-pars = Score by par
lesson-pars = Score in the box where your points are furthest above its par, or least below it.
lesson-name-upper_double = Mind the upper bonus
lesson-upper_double = Until the upper boxes add up to { $goal }, each point above or below their par counts double.

## Two boxes side by side. $ahead and $behind are each a box with its par.

lesson-with-par = { $points } in { $box } (par { $par })
lesson-beats = { $ahead } beats { $behind }.

## A rule for holding. $keep is one of the patterns below, and $boxes is one box or two with "or".

lesson-while-free = { $keep } while { $boxes } is free.
lesson-on-any-card = { $keep }.

lesson-name-four_alike = Four alike
lesson-keep-four_alike = Keep four or more alike
lesson-name-three_alike = Three alike
lesson-keep-three_alike = Keep three or more alike
lesson-name-three_alike_no_ones = Three alike, but not 1s
lesson-keep-three_alike_no_ones = Keep three or more alike (not 1s)
lesson-name-high_trio = Three high alike
lesson-keep-high_trio = Keep three or more alike (4s, 5s or 6s)
lesson-name-pair_no_ones = A pair, but not 1s
lesson-keep-pair_no_ones = Keep two or more alike (not 1s)
lesson-name-high_pair = A high pair
lesson-keep-high_pair = Keep two or more alike (4s, 5s or 6s)
lesson-name-top_pair = A pair of 5s or 6s
lesson-keep-top_pair = Keep two or more alike (5s or 6s)
lesson-name-high_dice = High dice
lesson-keep-high_dice = Keep just the 4s, 5s and 6s
lesson-name-top_dice = 5s and 6s
lesson-keep-top_dice = Keep just the 5s and 6s
lesson-name-house = A full house
lesson-keep-house = Stop on a full house
lesson-name-high_house = A high full house
lesson-keep-high_house = Stop on a full house with three 4s, 5s or 6s
lesson-name-two_pairs = Two pairs
lesson-keep-two_pairs = Keep two pairs or a full house
lesson-name-two_pairs_no_ones = Two pairs without 1s
lesson-keep-two_pairs_no_ones = Keep two pairs or a full house (no 1s)
lesson-name-four_in_a_row = Four in a row
lesson-keep-four_in_a_row = Keep four or five in a row
lesson-name-open_row = Open at both ends
lesson-keep-open_row = Keep 2-3-4-5 or five in a row
lesson-name-middle_three = Three middle numbers
lesson-keep-middle_three = With three or more of the numbers 2, 3, 4 and 5, keep one of each
lesson-name-middle = The middle numbers
lesson-keep-middle = Keep just one of each number from 2 to 5
lesson-name-upper_trio = Three for the top
lesson-keep-upper_trio = Keep three or more alike whose upper box is free
lesson-name-upper_pair = A pair for the top
lesson-keep-upper_pair = Keep two or more alike whose upper box is free
lesson-name-upper_pair_no_ones = A pair for the top, but not 1s
lesson-keep-upper_pair_no_ones = Keep two or more alike (not 1s) whose upper box is free
lesson-name-upper_high_pair = A high pair for the top
lesson-keep-upper_high_pair = Keep two or more alike (4s, 5s or 6s) whose upper box is free
lesson-name-upper_high = A high number for the top
lesson-keep-upper_high = Keep the commonest of 4, 5 and 6 whose upper box is free
lesson-name-upper_only = Only what the top needs
lesson-keep-upper_only = Keep the commonest number whose upper box is free, or else roll all five
lesson-name-spare_house = Take a full house
lesson-keep-spare_house = Stop on a full house (unless it has three 4s, 5s or 6s for a free upper box)
lesson-name-straight = A straight
lesson-keep-straight = Stop on a straight
lesson-name-straight_four = Four of a straight
lesson-keep-straight_four = Keep four or five dice of a straight
lesson-name-straight_three = Three of a straight
lesson-keep-straight_three = Keep three or more dice of a straight
lesson-name-straight_any = Build a straight
lesson-keep-straight_any = Keep every die that helps to make a straight
