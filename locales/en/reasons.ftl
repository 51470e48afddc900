### Why one move is better than another. Each sentence is a claim that a test checks against the
### dice, so translate the meaning closely. A child should be able to follow it.
###
### $better and $other are moves, from the first group. $prize is a box's name or comes from the
### second group. $dice reads "6-6-6". $box is a box's name.

## Moves, in the middle of a sentence

reason-move-hold = holding { $dice }
reason-move-hold-one = holding only a { $dice }
reason-move-roll = rolling all five
reason-move-box = scoring in { $box }
reason-move-zero = taking a zero in { $box }
reason-move-cross = crossing out { $box }

## What the dice may show. $faces is one of the six words below.

reason-prize-five = five alike
reason-prize-count-2 = at least two { $faces }
reason-prize-count-3 = at least three { $faces }
reason-prize-count-4 = at least four { $faces }
reason-faces-1 = ones
reason-faces-2 = twos
reason-faces-3 = threes
reason-faces-4 = fours
reason-faces-5 = fives
reason-faces-6 = sixes

## By the playbook, whose own sentences are in playbook.ftl. $ahead and $behind are boxes with their pars.

reason-use-rolls = Use your rolls.
reason-safe = Your { $points } in { $box } stays safe.
reason-par = Score by par: { $ahead } beats { $behind }.
reason-five = Five alike: take the { $points } in { $box }.
reason-five-opens-bonus = Each further five alike then earns { $points }.
reason-five-again = Five alike again: score now, and take the Yacht bonus of { $points }.
reason-finer = Here, { $better } is slightly better still.
reason-exception = An exception to the rule “{ $lesson }”.
reason-exception-commonest = An exception to keeping the commonest number.

## Moves that are close

reason-only = There is no other move.
reason-equal = You could also try { $other }: it is just as good.
reason-close = It is close: { $other } is almost as good.

## Rolls that cost nothing, and zeros

reason-free-roll = Roll again: { $better } keeps your { $points } in { $box } safe, and you may do better.
reason-zero-early = A zero throws away { $box }, and you can still roll again.
reason-zero-fits = A zero throws away { $box }. These dice score { $points } in { $betterBox }.
reason-zero-cheaper = A zero hurts less in { $betterBox } than in { $box }.

## The dice

reason-sum-keep =
    { $count ->
        [one] Keep the { $dice } too: { $box } adds up all the dice.
       *[other] Keep { $dice } too: { $box } adds up all the dice.
    }
reason-sum-roll =
    { $count ->
        [one] Roll the { $dice } too: { $box } adds up all the dice, and you want them high.
       *[other] Roll { $dice } too: { $box } adds up all the dice, and you want them high.
    }
reason-sum-high = Keep the higher dice: { $box } adds them all up.
reason-have = You already have { $prize }, and { $other } would break it up.
reason-keep-too =
    { $count ->
        [one] Keep the { $dice } too, for a better chance of { $prize }.
       *[other] Keep { $dice } too, for a better chance of { $prize }.
    }
reason-roll-too =
    { $count ->
        [one] Roll the { $dice } too, for a better chance of { $prize }.
       *[other] Roll { $dice } too, for a better chance of { $prize }.
    }
reason-go-for = Go for { $prize }: after { $better }, you get it { $chance } of the time.
reason-go-for-richer = Go for { $prize }: on average, that scores more than { $other }.
# $hold is a move.
reason-plan = After { $hold }, you score in { $box } { $chance } of the time.
reason-long-shot = It also gives you a better chance of { $prize }.
reason-yacht-bonus = Five alike would earn the Yacht bonus of { $points }.

## This turn's points

reason-points-box = You score { $points } more in { $betterBox } than in { $box }.
reason-points-take = Take the { $points } in { $box }: on average, { $other } scores less.
reason-points = On average, { $better } scores { $points } more this turn than { $other }.

## The upper bonus

reason-bonus-won = Scoring { $points } in { $box } wins you the upper bonus.
reason-bonus-lost = After { $other }, you can no longer get the upper bonus.
reason-bonus = You are more likely to get the upper bonus by { $better } than by { $other }.

## The boxes left for later

reason-save = Save { $box } for a better roll.
reason-save-hold = Leave { $box } for later: { $other } is more likely to use that box up now.
reason-later = You keep better boxes for later by { $better } than by { $other }.

## Two of the three parts together

reason-all-but-points = By { $better }, you help the upper bonus and keep better boxes for later.
reason-all-but-bonus = By { $better }, you score more this turn on average, and keep better boxes for later.
reason-all-but-later = By { $better }, you score more this turn on average, and help the upper bonus.

## Playing for a total, $target, or for the win

reason-target-sure = After { $better }, you are sure to reach { $target }.
reason-target-lost = After { $other }, you can no longer reach { $target }.
reason-target-close = It is close: { $other } gives almost the same chance of reaching { $target }.
reason-target = You are more likely to reach { $target } by { $better } than by { $other }.
reason-win-sure = After { $better }, you are sure to win.
reason-win-lost = After { $other }, you can no longer win.
reason-win-close = It is close: { $other } gives almost the same chance of winning.
reason-win = You are more likely to win by { $better } than by { $other }.

## Under "Why?". In the first table each move has a column, and these name its rows.

why-open = Why?
why-chances = Your chances
why-prize = Getting { $prize }, if you go for it
why-bonus = The upper bonus
why-target = Reaching { $target }
why-win = Winning
why-endings = Where the turn ends
why-zero = A zero
why-elsewhere = Other boxes
why-parts = Points that { $better } gains, on average
why-part-turn = This turn
why-part-bonus = Upper bonus
why-part-later = Boxes left for later
why-part-total = In all
why-aim-costs = For the best average, { $other } would be better. Your aim comes first.
