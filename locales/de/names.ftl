name-you = Du
name-player = Spieler { $number }
name-player-short = S{ $number }
computer-easy = Leichter Bot
computer-good = Guter Bot
computer-perfect = Perfekter Bot
level-easy = Leicht
level-good = Gut
level-perfect = Perfekt

box-ones = Einser
box-twos = Zweier
box-threes = Dreier
box-fours = Vierer
box-fives = Fünfer
box-sixes = Sechser
needs-upper = jede { $face } zählt
meaning-upper = Zähle die Würfel zusammen, die eine { $face } zeigen. Die anderen zählen nicht.
meaning-worth =
    { $points ->
        [one] Das bringt { $points } Punkt.
       *[other] Das bringt { $points } Punkte.
    }
meaning-served = Als Servida, also im ersten Wurf, sind es { $points }.
meaning-ace_high = Auch 3, 4, 5, 6 und 1 gilt.
meaning-served_wins = Spielt ihr zu mehreren, gewinnt sofort, wer das im ersten Wurf schafft ({ $served }).
