rules-evens = Evens
summary-evens = Nine boxes, and one for even dice.

box-all_even = All even
needs-all_even = 2, 4 or 6
meaning-all_even = Every die shows 2, 4 or 6.
