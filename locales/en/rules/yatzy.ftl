### Each lower box has a name, what it needs in two or three words, and its meaning.
### Fixed points are not written here: the engine adds them.

rules-yatzy = Yatzy
summary-yatzy = From Scandinavia: 15 boxes, with pairs and a bigger upper bonus.

box-yatzy-four_kind = Four of a kind
needs-yatzy-four_kind = 4 alike · sum of 4
meaning-yatzy-four_kind = At least four dice alike. Add up four of them.

box-yatzy-full_house = Full house
needs-yatzy-full_house = 3 + 2 alike · sum
meaning-yatzy-full_house = Three dice of one number and two of another. Add up all five dice.

box-yatzy-small_straight = Small straight
needs-yatzy-small_straight = 1 to 5
meaning-yatzy-small_straight = Exactly 1, 2, 3, 4 and 5, in any order.

box-yatzy-large_straight = Large straight
needs-yatzy-large_straight = 2 to 6
meaning-yatzy-large_straight = Exactly 2, 3, 4, 5 and 6, in any order.

box-yatzy-chance = Chance
needs-yatzy-chance = any dice · sum
meaning-yatzy-chance = Any roll will do. Add up all five dice.

box-yatzy-one_pair = One pair
needs-yatzy-one_pair = 2 alike · sum of 2
meaning-yatzy-one_pair = Two dice alike. Add up your highest pair.

box-yatzy-two_pairs = Two pairs
needs-yatzy-two_pairs = 2 + 2 · sum of 4
meaning-yatzy-two_pairs = Pairs of two different numbers. Add up those four dice.

box-yatzy-three_kind = Three of a kind
needs-yatzy-three_kind = 3 alike · sum of 3
meaning-yatzy-three_kind = At least three dice alike. Add up three of them.

box-yatzy-yacht = Yatzy
needs-yatzy-yacht = 5 alike
meaning-yatzy-yacht = All five dice show the same number.
