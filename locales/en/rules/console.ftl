rules-console = Console Yacht
summary-console = As in the video games: 12 boxes, an upper bonus and no Three of a kind.

needs-full_or_yacht = 3 + 2 alike · sum
meaning-full_or_yacht = Three dice of one number and two of another, or all five alike. Add up all five dice.
