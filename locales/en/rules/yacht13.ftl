rules-yacht13 = Yacht
summary-yacht13 = The usual game: 13 boxes, two bonuses and a joker.
