## Warnings about a link that was opened

notice-bad_link = That link does not lead to a game or a page.
notice-cut_link = That link is cut short. Ask for it again, and open it whole.
# The seed is the text in a link that decides the dice.
notice-bad_seed = That link cannot be used: its seed must be 1 to { $most } characters of text.
notice-bad_day = That link cannot be used: its date is not a real day written as YYYY-MM-DD.
notice-future_day = That day’s game is not open yet.
notice-bad_score = That link cannot be used: its score to beat is not a possible total.
notice-bad_duel = That duel’s link is cut short or altered. Ask for it again, and open it whole.
notice-link_wrapped = That link may be broken over two lines. If “{ $word }” is part of it, join the lines. If not, remove it.
notice-newer_link = That link was made by a newer version of Yacht. Update the game and open it again.
notice-link_too_long = That link is too long to be one of ours.
notice-no_link_pasted = There is no link to a game in that text.
notice-too_many_rivals = A duel was left out: that game already has { $most } rivals, the most that it can take. Remove one and open the link again.
notice-own_game = The link from { $name } has the very same moves as your own game, so it adds no rival.
# $differences is one or more whole sentences.
notice-house_rules = This game has house rules. { $differences }
notice-day_passed = Midnight has passed. You can still play these dice, but only for practice.
notice-no_such_game = That game is not stored in this browser.
notice-not_sendable = Only a finished game of one player, with the page’s dice, can be sent.

## Pasting a link, in the new-game form

paste-title = Open a friend’s link
paste-label = Paste the link or the whole message
paste-open = Open
