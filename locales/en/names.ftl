## Players

name-you = You
name-player = Player { $number }
name-player-short = P{ $number }
computer-easy = Easy bot
computer-good = Good bot
computer-perfect = Perfect bot
level-easy = Easy
level-good = Good
level-perfect = Perfect

## The boxes that every game has

box-ones = Ones
box-twos = Twos
box-threes = Threes
box-fours = Fours
box-fives = Fives
box-sixes = Sixes
needs-upper = add up the { $face }s
meaning-upper = Add up the dice that show a { $face }. The rest do not count.
meaning-worth =
    { $points ->
        [one] It is worth { $points } point.
       *[other] It is worth { $points } points.
    }
meaning-served = Servida, on a turn’s first roll, it is worth { $points }.
meaning-ace_high = 3, 4, 5, 6 and 1 count too.
# $served is "Generala servida".
meaning-served_wins = With several players, making it on a turn’s first roll ({ $served }) wins the game at once.
