rules-evens = Evens
summary-evens = Nine boxes, and one for even dice.

box-evens-all_even = All even
needs-evens-all_even = 2, 4 or 6
meaning-evens-all_even = Every die shows 2, 4 or 6.

box-evens-yacht = Yacht
needs-evens-yacht = 5 alike
meaning-evens-yacht = All five dice show the same number.

box-evens-chance = Chance
needs-evens-chance = any dice · sum
meaning-evens-chance = Any roll will do.
