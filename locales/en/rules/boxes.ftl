### The lower boxes that any game may have. A box that only one game has is in that game's file.
### `box-` is a name, `needs-` says what it takes in two or three words, and `meaning-` in full.
### Fixed points are not written here: the engine adds them.

box-three_kind = Three of a kind
needs-three_kind = 3 alike · sum
meaning-three_kind = At least three dice alike. Add up all five dice.

box-four_kind = Four of a kind
needs-four_kind = 4 alike · sum
meaning-four_kind = At least four dice alike. Add up all five dice.

box-full_house = Full house
needs-full_house = 3 + 2 alike
meaning-full_house = Three dice of one number and two of another.

box-small_straight = Small straight
needs-small_straight = 4 in a row
meaning-small_straight = Four numbers in a row, in any order.

box-large_straight = Large straight
needs-large_straight = 5 in a row
meaning-large_straight = Five numbers in a row, in any order.

box-yacht = Yacht
needs-yacht = 5 alike
meaning-yacht = All five dice show the same number.

box-chance = Chance
needs-chance = any dice · sum
meaning-chance = Any roll will do. Add up all five dice.

needs-sum_of_four = 4 alike · sum of 4
meaning-sum_of_four = At least four dice alike. Add up four of them.

needs-full_house_sum = 3 + 2 alike · sum
meaning-full_house_sum = Three dice of one number and two of another. Add up all five dice.

needs-one_to_five = 1 to 5
meaning-one_to_five = Exactly 1, 2, 3, 4 and 5, in any order.

needs-two_to_six = 2 to 6
meaning-two_to_six = Exactly 2, 3, 4, 5 and 6, in any order.
