rules-yatzy = Yatzy
summary-yatzy = From Scandinavia: 15 boxes, with pairs and a bigger upper bonus.

box-one_pair = One pair
needs-one_pair = 2 alike · sum of 2
meaning-one_pair = Two dice alike. Add up your highest pair.

box-two_pairs = Two pairs
needs-two_pairs = 2 + 2 · sum of 4
meaning-two_pairs = Pairs of two different numbers. Add up those four dice.

needs-sum_of_three = 3 alike · sum of 3
meaning-sum_of_three = At least three dice alike. Add up three of them.

box-yatzy = Yatzy
