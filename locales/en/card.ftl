## The scorecard

card-category = Category
card-score = Points
card-upper = Upper section
card-lower = Lower section
card-upper-bonus = Upper bonus
card-yacht-bonus = Yacht bonus

## Under "Upper bonus", in about 24 letters. The pace is three dice of each number.

card-bonus-offer = +{ $bonus } at { $goal }
card-bonus-ahead = { $points } ahead of the pace
card-bonus-behind = { $points } behind the pace
card-bonus-earned = Earned!
card-bonus-short = Missed by { $points }
card-bonus-missed = Out of reach
# Read out in place of "35/63".
card-subtotal = { $subtotal } of { $goal }

## A screen reader says these after a box's name.

card-free = free
card-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
card-highest =
    { $points ->
        [one] { $points } point, the highest
       *[other] { $points } points, the highest
    }
card-filled =
    { $points ->
        [one] { $points } point, scored
       *[other] { $points } points, scored
    }
card-advised = advised
card-played = your move

## The dice, for a screen reader

card-dice = Dice
card-die =
    { $face ->
        [0] Die { $place }: not rolled
       *[other] Die { $place }: { $face }
    }

## What a row means

card-explain-upper-bonus =
    { $bonus ->
        [one] You get { $bonus } more point once the six upper boxes add up to { $goal }.
       *[other] You get { $bonus } more points once the six upper boxes add up to { $goal }.
    }
card-explain-pace = Three dice of each number are just enough, and that is the pace: with only two Fours you are 4 points behind it.
# $box is the name of the box for five alike.
card-explain-yacht-bonus =
    { $bonus ->
        [one] Once you have scored your { $box } box, every further five alike gives { $bonus } more point. A 0 in that box earns no bonus.
       *[other] Once you have scored your { $box } box, every further five alike gives { $bonus } more points. A 0 in that box earns no bonus.
    }
card-example = For example
card-understood = Got it
