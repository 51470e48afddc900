### Each lower box has a name, what it needs in two or three words, and its meaning.
### Fixed points are not written here: the engine adds them.

rules-yacht12 = Classic Yacht
summary-yacht12 = The original: 12 boxes, no bonuses, and both straights take five dice.

box-yacht12-four_kind = Four of a kind
needs-yacht12-four_kind = 4 alike · sum of 4
meaning-yacht12-four_kind = At least four dice alike. Add up four of them.

box-yacht12-full_house = Full house
needs-yacht12-full_house = 3 + 2 alike · sum
meaning-yacht12-full_house = Three dice of one number and two of another. Add up all five dice.

box-yacht12-small_straight = Small straight
needs-yacht12-small_straight = 1 to 5
meaning-yacht12-small_straight = Exactly 1, 2, 3, 4 and 5, in any order.

box-yacht12-large_straight = Large straight
needs-yacht12-large_straight = 2 to 6
meaning-yacht12-large_straight = Exactly 2, 3, 4, 5 and 6, in any order.

box-yacht12-chance = Chance
needs-yacht12-chance = any dice · sum
meaning-yacht12-chance = Any roll will do. Add up all five dice.

box-yacht12-yacht = Yacht
needs-yacht12-yacht = 5 alike
meaning-yacht12-yacht = All five dice show the same number.
