"""What the page must know before Python has started, so that no rule is written in JavaScript."""

from yacht import rules
from yacht.app import Json, backup, playing, spread, stored, table
from yacht.app.desk import SLOTS
from yacht.dice import DICE, FACES
from yacht.levels import LEVELS
from yacht.rules import Box

EXAMPLES = {
    Box.ONES: (1, 1, 1, 4, 6),
    Box.TWOS: (2, 2, 3, 5, 6),
    Box.THREES: (3, 3, 3, 5, 1),
    Box.FOURS: (4, 4, 4, 4, 2),
    Box.FIVES: (5, 5, 5, 2, 3),
    Box.SIXES: (6, 6, 6, 1, 4),
    Box.THREE_KIND: (4, 4, 4, 2, 6),
    Box.FOUR_KIND: (6, 6, 6, 6, 1),
    Box.FULL_HOUSE: (2, 2, 5, 5, 5),
    Box.SMALL_STRAIGHT: (1, 2, 3, 4, 6),
    Box.LARGE_STRAIGHT: (2, 3, 4, 5, 6),
    Box.YACHT: (5, 5, 5, 5, 5),
    Box.CHANCE: (1, 3, 4, 6, 6),
}
# Published figures, which the tests derive again. A build does not need the coach's tables.
PERFECT_MEAN = 254.6
YACHT_IN_A_TURN = 0.046029


def facts() -> Json:
    blank = stored.Saved("", "", "drawn", "", (stored.Player(),))
    return {
        "upper": rules.UPPER,
        "lower": rules.LOWER,
        "faces": list(FACES),
        "rounds": rules.ROUNDS,
        "rolls": rules.ROLLS,
        "maxPlayers": rules.MAX_PLAYERS,
        "upperGoal": rules.UPPER_GOAL,
        "upperBonus": rules.UPPER_BONUS,
        "yachtBonus": rules.YACHT_BONUS,
        "fixed": rules.FIXED_POINTS,
        "highest": rules.HIGHEST_TOTAL,
        "lowest": rules.LOWEST_TOTAL,
        "examples": {
            box: {"dice": dice, "points": rules.points(dice, box)} for box, dice in EXAMPLES.items()
        },
        "perfectMean": PERFECT_MEAN,
        "perfectUpperBonus": spread.perfect_play()["upperBonus"],
        "perfectYacht": spread.perfect_play()["yacht"],
        "yachtInARoll": len(FACES) ** (DICE - 1),
        "yachtInATurn": YACHT_IN_A_TURN,
        "toleratedCost": playing.TOLERATED_COST,
        "levels": LEVELS,
        "slots": SLOTS,
        "maxName": stored.MAX_NAME,
        "maxBackupBytes": backup.MAX_BYTES,
        "blankTable": table.view(blank),
    }
