"""What each level plays."""

from ..coach import advise, winning
from ..coach.states import State
from ..dice import Dice, places_of
from ..errors import IllegalMove, Refusal, brief
from ..game import Move, Position, Roll, check_position
from . import thumb
from .moods import MOODS, mood_in

LEVELS = ("easy", "good", "perfect")


def choose(position: Position, level: str) -> Move:
    """The move of the player whose turn it is. The same position always gives the same move.

    Only `perfect` reads the coach's tables, and it raises `TableError` without one that it needs.
    Against a rival it plays for the win, which may cost points on average.
    """
    if level not in LEVELS:
        message = f"there is no level {brief(level)}; the levels are {', '.join(LEVELS)}"
        raise Refusal("bad_level", message)
    check_position(position)
    if position.is_over:
        raise IllegalMove("game_over", "the game is over")
    dice, rolls_left = position.dice, position.rolls_left
    if not dice:
        return Roll()
    if level in MOODS:
        state, mood = State.of(position.card), mood_in(position, level)
        return as_move(thumb.choose(state, dice, rolls_left, mood), dice)
    if len(position.cards) > 1 and position.rules.has_targets:
        return as_move(winning.ranking(position).choices(dice, rolls_left)[0][0], dice)
    return best_for_the_mean(position)


def best_for_the_mean(position: Position) -> Move:
    best = advise(position.card, position.dice, position.rolls_left)[0]
    return as_move(best.box or best.keep or (), position.dice)


def as_move(choice: str | Dice, dice: Dice) -> Move:
    """The move for a box, or for the faces to hold of these dice."""
    return choice if isinstance(choice, str) else Roll(places_of(choice, dice))
