"""The computer's move. It is handed only what everyone at the table can see, never the seed."""

from contextlib import suppress
from hashlib import sha256

from . import habits, rivals
from .coach import advise
from .dice import Dice, places_of
from .errors import IllegalMove, Refusal, brief
from .game import Move, Position, Roll
from .habits import Habit, collect_alike, keep_a_kicker, settle_early
from .levels import LEVELS as LEVELS
from .rules import ROUNDS, Box
from .states import State
from .tables import TableError

CAREFUL = Habit()
FORGETS_THE_BONUS = Habit(patience=0.6, bonus_care=0.2)
BURNS_CHANCE = Habit(chance_thrift=0.5)
CHASES_YACHTS = Habit(yacht_lure=2, temptations=(collect_alike,))
HOARDS = Habit(temptations=(keep_a_kicker,))

GREEDY = Habit(patience=0.1, bonus_care=0)
GREEDY_FOR_YACHTS = GREEDY._replace(yacht_lure=2, temptations=(collect_alike,))
GREEDY_HOARDER = GREEDY._replace(temptations=(keep_a_kicker, collect_alike))
GREEDY_AND_HASTY = GREEDY._replace(temptations=(settle_early, keep_a_kicker, collect_alike))

# Each decision is made in one of the level's moods, drawn evenly.
MOODS = {
    "easy": [GREEDY_FOR_YACHTS] + [GREEDY_HOARDER] * 2 + [GREEDY_AND_HASTY] * 7,
    "good": [CAREFUL] * 2 + [FORGETS_THE_BONUS, BURNS_CHANCE, CHASES_YACHTS, GREEDY] + [HOARDS] * 3,
}
# In this many last rounds `perfect` plays for the win instead of the mean.
ENDGAME = 5


def choose(position: Position, level: str) -> Move:
    """The move of the player whose turn it is. The same position always gives the same move.

    Only `perfect` reads the coach's tables, and without the chances it plays for the mean.
    """
    if level not in LEVELS:
        message = f"there is no level {brief(level)}; the levels are {', '.join(LEVELS)}"
        raise Refusal("bad_level", message)
    if position.is_over:
        raise IllegalMove("game_over", "the game is over")
    if not position.dice:
        return Roll()
    choice = _by_habit(position, MOODS[level]) if level in MOODS else _perfectly(position)
    return as_move(choice, position.dice)


def as_move(choice: Box | Dice, dice: Dice) -> Move:
    return choice if isinstance(choice, Box) else Roll(places_of(choice, dice))


def best_for_the_mean(position: Position) -> Box | Dice:
    best = advise(position.card, position.dice, position.rolls_left)[0]
    return best.box or best.keep or ()


def _by_habit(position: Position, moods: list[Habit]) -> Box | Dice:
    seen = f"{position.turn}/{position.card.total}/{position.dice}/{position.rolls_left}"
    mood = moods[int.from_bytes(sha256(seen.encode()).digest()) % len(moods)]
    return habits.choose(State.of(position.card), position.dice, position.rolls_left, mood)


def _perfectly(position: Position) -> Box | Dice:
    if len(position.cards) > 1 and position.round >= ROUNDS - ENDGAME:
        with suppress(TableError):
            return rivals.choose(position)
    return best_for_the_mean(position)
