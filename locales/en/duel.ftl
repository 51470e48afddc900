## During a duel. $name is the rival, whose gender is not known.

# The name of a rival who gave none.
duel-unnamed = Mystery player
duel-coached = with hints
duel-with-hints = { $name } (with hints)
duel-invitation = { $name } challenges you: same dice, and you see their box after each of yours.
duel-wrote = { $name }: { $points } in { $box }
duel-rematch-with = Rematch with { $name }.
# The running score: how many duels each has won.
duel-score-player = You lead { $won }–{ $lost } in duels.
duel-score-rival = { $name } leads { $lost }–{ $won } in duels.
duel-score-even = You are level at { $won }–{ $lost } in duels.

## The ending

duel-won-player = You beat { $name }, { $own } to { $theirs }!
duel-won-rival = { $name } beats you, { $theirs } to { $own }.
duel-won-even = You draw with { $name } at { $own }!
duel-send-it = Now send your game to { $name }, who gets the same dice.
# A challenge is a link with only a score to beat.
duel-challenge-player = Challenge beaten by { $margin }!
duel-challenge-rival = { $margin } short of the challenge.
duel-challenge-even = You matched the challenge.
duel-share = Share
duel-answer = Send the result
duel-send-rematch = Send the rematch
duel-rematch = Rematch
duel-same-dice = Play these dice again

## The comparison

duel-everyone = Everyone on these dice
duel-player = Player
duel-rivals = Rivals
duel-placed = { $place }. { $name }
duel-total = Total
duel-luck = Luck
duel-mistakes = Mistakes
duel-not-first = You had played these dice before, so this game cannot be sent as an answer.
duel-see-rivals = See the rivals
duel-remove = Remove { $name }
duel-remove-title = Remove { $name } from this duel?
duel-remove-body = Only their link can bring their game back.
duel-remove-yes = Remove

## The panel for sending a game

share-title = Send this game
share-name = Your name (your rival sees it)
share-send = Send…
share-copy = Copy
share-copied = Copied
share-copy-by-hand = Select the text and copy it.
share-not-first = You had played these dice before. Only a first game can be a duel, so this link has just the dice.
share-first-instead = Send your first game ({ $total }) as a duel

## The text that is sent. "I" is the sender.

share-heading =
    { $total ->
        [one] 🎲 { $game }: { $total } point
       *[other] 🎲 { $game }: { $total } points
    }
# The daily game and its number.
share-daily = { $game } #{ $number }
share-with-notes = { $heading } ({ $notes })
share-practice = practice
share-repeated = not my first try
share-figures = 🍀 Luck { $luck } · 🧠 Mistakes { $loss }
share-streak = 🔥 Streak: { $days }
share-dare = Can you beat me on the same dice?
share-try-them = Try the same dice.
share-rematch = Here is the rematch!
share-won-player = I beat { $name }, { $own } to { $theirs }!
share-won-rival = { $name } beat me, { $theirs } to { $own }.
share-won-even = { $name } and I drew at { $own }!
share-won-unnamed-player = I won, { $own } to { $theirs }!
share-won-unnamed-rival = I lost, { $theirs } to { $own }.
share-won-unnamed-even = We drew at { $own }!
share-score-player = I lead { $won }–{ $lost } in duels.
share-score-rival = I trail { $won }–{ $lost } in duels.
share-score-even = We are level at { $won }–{ $lost } in duels.
