"""What each level plays."""

from ..coach import advise
from ..coach.states import State
from ..dice import Dice, as_dice, places_of
from ..errors import IllegalMove, Refusal, brief
from ..game import Move, Position, Roll, check_choice, check_position
from ..levels import LEVELS
from ..rules import RULE_SETS
from . import thumb
from .for_the_win import plays_for_the_win, ranked_for_the_win
from .moods import MOODS, mood_in


def choose(position: Position, level: str) -> Move:
    """The move of the player whose turn it is. The same position always gives the same move.

    Only `perfect` reads the coach's tables, and it raises `TableError` without one that it needs.
    """
    if level not in LEVELS:
        message = f"there is no level {brief(level)}; the levels are {', '.join(LEVELS)}"
        raise Refusal("bad_level", message)
    check_position(position)
    if position.is_over:
        raise IllegalMove("game_over", "the game is over")
    if not position.dice:
        return Roll()
    if level in MOODS:
        state, mood = State.of(position.card), mood_in(position, level)
        choice = thumb.choose(state, position.dice, position.rolls_left, mood)
    elif plays_for_the_win(position):
        choice = ranked_for_the_win(position)[0][0]
    else:
        choice = best_for_the_mean(position)
    return choice if isinstance(choice, str) else as_move(choice, position.dice)


def as_move(choice: str | Dice, dice: Dice) -> Move:
    """The move for a box, or for the faces to hold of these dice."""
    dice = as_dice(dice)
    if not isinstance(choice, str):
        return Roll(places_of(choice, dice))
    if not any(rules.box(choice) for rules in RULE_SETS.values()):
        raise Refusal("bad_box", f"no rule set has a box {brief(choice)}")
    return choice


def best_for_the_mean(position: Position) -> str | Dice:
    """The box, or the faces to hold, that gives the highest final total on average."""
    check_choice(position)
    best = advise(position.card, position.dice, position.rolls_left)[0]
    return best.box or best.keep or ()
