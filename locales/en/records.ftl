records-record = Record
records-coached-best = Coached best
records-average = Average
# Beside the average of all games: that of the latest.
records-recent = Last { $games }
records-games = Games
records-abandoned = { $games } abandoned
records-top = Your top ten
records-coached = Coached games
records-first = Finish a solo game and it will be your first record.
records-first-uncoached = Finish a solo game without hints and it will be your first record.

records-bests = Other bests
records-best-month = This month
records-best-week = This week
records-best-today = Today
records-best-run = Average of five in a row
records-best-daily = Daily game
records-best-cleanest = Fewest points lost to mistakes

## The logbook

records-logbook = Logbook
records-logbook-progress = { $done } of { $feats }
records-logbook-others = The other feats
records-logbook-about = Feats from solo and daily games without hints, and in how many games perfect play achieves each.
records-logbook-house = Feats from solo games without hints. How rare they are under your house rules has not been measured.
records-not-yet = Not achieved yet
# Only from two times on.
records-times = { $times } times
# How often perfect play achieves a feat.
records-rarity-always = Perfect play: always
records-rarity-share = Perfect play: { $share }
records-rarity-one-in = Perfect play: 1 in { $games }

# The names of the feats. A $figure means that many or more, and $box is a box's name.
feat-total = { $figure } points
feat-upper-bonus = Upper bonus
feat-upper-total = { $figure } in the upper boxes
feat-upper-par = Three dice in every upper box
feat-box = { $box }
feat-box-points = { $figure } in { $box }
feat-served = A served combination
feat-straights = Both straights
feat-yachts = { $figure } Yachts in a game
feat-no-zero = No zero on the card
feat-loss = Under { $figure } points lost to mistakes
feat-flawless = A flawless game

## The table of people, from group games, real dice and duels

records-people = Who plays here
records-player = Player
records-highest = Best
# Someone whose game came in a duel link.
records-rival = { $name } (by link)
records-unnamed-rival = Mystery player
records-won =
    { $games ->
        [one] 1 win
       *[other] { $games } wins
    }
records-drawn =
    { $games ->
        [one] 1 draw
       *[other] { $games } draws
    }
records-lost =
    { $games ->
        [one] 1 loss
       *[other] { $games } losses
    }
records-alone =
    { $games ->
        [one] 1 game alone
       *[other] { $games } games alone
    }
