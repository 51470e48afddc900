## The new-game form. Each way to play has a small note under its name.

games-way = Way to play
games-solo = Solo
games-solo-note = chase your record
games-computer = Against bots
games-computer-note = three levels
# $players is 2 or more.
games-group = { $players } players
games-group-note = up to { $most } on this screen
games-pad = Real dice
games-pad-note = you roll, it keeps score
games-rules = Game
games-name = Name of player { $number }
games-level = Level of the bot that is player { $number }
games-person = Person
games-bot = Bot
# $who is one of the two words above.
games-add = Add: { $who }
games-remove = Remove player { $number }
games-start = Start
games-under-way = Or continue a game
games-calendar = Calendar of daily games

## Before a new game ends one in progress. $game is like "Solo · 2 Jan 2026 · round 3 of 13".

games-abandon-title = Leave the game in progress?
games-abandon-body = { $game }. It will stay in the history as abandoned.
games-abandon-yes = Abandon it
games-abandon-no = Keep it
