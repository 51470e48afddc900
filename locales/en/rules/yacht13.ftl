### Each lower box has a name, what it needs in two or three words, and its meaning.
### Fixed points are not written here: the engine adds them.

rules-yacht13 = Yacht
summary-yacht13 = The usual game: 13 boxes, two bonuses and a joker.

box-yacht13-three_kind = Three of a kind
needs-yacht13-three_kind = 3 alike · sum
meaning-yacht13-three_kind = At least three dice alike. Add up all five dice.

box-yacht13-four_kind = Four of a kind
needs-yacht13-four_kind = 4 alike · sum
meaning-yacht13-four_kind = At least four dice alike. Add up all five dice.

box-yacht13-full_house = Full house
needs-yacht13-full_house = 3 + 2 alike
meaning-yacht13-full_house = Three dice of one number and two of another.

box-yacht13-small_straight = Small straight
needs-yacht13-small_straight = 4 in a row
meaning-yacht13-small_straight = Four numbers in a row, in any order.

box-yacht13-large_straight = Large straight
needs-yacht13-large_straight = 5 in a row
meaning-yacht13-large_straight = Five numbers in a row, in any order.

box-yacht13-yacht = Yacht
needs-yacht13-yacht = 5 alike
meaning-yacht13-yacht = All five dice show the same number.

box-yacht13-chance = Chance
needs-yacht13-chance = any dice · sum
meaning-yacht13-chance = Any roll will do. Add up all five dice.
