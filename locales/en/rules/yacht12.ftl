rules-yacht12 = Classic Yacht
summary-yacht12 = The original: 12 boxes, no bonuses, and both straights take five dice.
