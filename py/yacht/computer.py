"""The computer's move. It is handed only what everyone at the table can see, never the seed."""

from hashlib import sha256

from . import habits
from .coach import advise
from .dice import Dice, places_of
from .errors import IllegalMove, Refusal, brief
from .game import Move, Position, Roll
from .habits import Habit
from .rules import Box
from .states import State

LEVELS = ("easy", "good", "perfect")

CAREFUL = Habit()
GREEDY = Habit(patience=0.15, bonus_care=0, chance_thrift=0)
FORGETS_THE_BONUS = Habit(bonus_care=0)
BURNS_CHANCE = Habit(chance_thrift=0.6)
CHASES_YACHTS = Habit(patience=0.5, bonus_care=0, yacht_lure=3)

# Each decision is made in one of these moods, drawn evenly.
MOODS = {
    "easy": [GREEDY] * 8 + [CHASES_YACHTS, BURNS_CHANCE],
    "good": [CAREFUL] * 7 + [FORGETS_THE_BONUS, BURNS_CHANCE, CHASES_YACHTS],
}


def choose(position: Position, level: str) -> Move:
    """The move of the player whose turn it is. The same position always gives the same move.

    Only `perfect` reads the coach's tables.
    """
    if level not in LEVELS:
        message = f"there is no level {brief(level)}; the levels are {', '.join(LEVELS)}"
        raise Refusal("bad_level", message)
    if position.is_over:
        raise IllegalMove("game_over", "the game is over")
    if not position.dice:
        return Roll()
    choice = _by_habit(position, MOODS[level]) if level in MOODS else _perfectly(position)
    return choice if isinstance(choice, Box) else Roll(places_of(choice, position.dice))


def _by_habit(position: Position, moods: list[Habit]) -> Box | Dice:
    seen = f"{position.turn}/{position.card.total}/{position.dice}/{position.rolls_left}"
    mood = moods[int.from_bytes(sha256(seen.encode()).digest()) % len(moods)]
    ranking = habits.ranking(State.of(position.card), mood)
    return ranking.choices(position.dice, position.rolls_left)[0][0]


def _perfectly(position: Position) -> Box | Dice:
    best = advise(position.card, position.dice, position.rolls_left)[0]
    return best.box or best.keep or ()
