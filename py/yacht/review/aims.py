"""What a player is playing for, and the chance of it."""

from collections.abc import Sequence
from typing import Literal

from ..arguments import number_in, whole_number
from ..coach import Choice, advise, winning
from ..coach.advice import choices_by
from ..computer import LEVELS
from ..computer.handicap import handicaps
from ..errors import Refusal, brief
from ..game import Position, check_choice, check_position

# A total to reach, the win, or None for the highest total on average.
Aim = int | Literal["win"] | None
# The computer's level in each seat, or None for a person. Without them, all play their best.
Levels = Sequence[str | None]


def can_aim(position: Position, aim: Aim) -> bool:
    """Whether the coach can play for `aim` here. It takes a table of chances, and a win a rival."""
    check_position(position)
    if aim is None:
        return True
    if whole_number(aim) is None and aim != "win":
        raise Refusal("bad_aim", f"an aim is a total to reach, 'win' or None, not {brief(aim)}")
    return position.rules.has_targets and (aim != "win" or len(position.cards) > 1)


def choices_for(position: Position, aim: Aim = None, levels: Levels = ()) -> list[Choice]:
    """Every choice, the best for `aim` first, each with its chance of it as `probability`."""
    check_choice(position)
    check_levels(position, levels)
    _check_aim(position, aim)
    card, dice, rolls_left = position.card, position.dice, position.rolls_left
    if aim == "win":
        ranking = winning.ranking(position, handicaps(position, levels))
        return choices_by(ranking, card, dice, rolls_left)
    return advise(card, dice, rolls_left, aim)


def win_chance(position: Position, seat: int = 0, levels: Levels = ()) -> float:
    """A seat's chance of winning, by the cards as they stand. A draw counts half.

    It is an estimate until the game is settled, and takes no account of the dice of a turn in play.
    """
    check_position(position)
    check_levels(position, levels)
    _check_aim(position, "win")
    number_in(range(len(position.cards)), "seat", seat)
    if winners := position.winners:
        return (seat in winners) / len(winners)
    return winning.chance_between_turns(position, seat, handicaps(position, levels))


def check_levels(position: Position, levels: Levels) -> None:
    if not (
        isinstance(levels, tuple | list)
        and len(levels) in (0, len(position.cards))
        and all(level is None or level in LEVELS for level in levels)
    ):
        message = f"levels has None or one of {', '.join(LEVELS)} for each seat"
        raise Refusal("bad_levels", f"{message}, not {brief(levels)}")


def _check_aim(position: Position, aim: Aim) -> None:
    if can_aim(position, aim):
        return
    if aim == "win" and len(position.cards) == 1:
        raise Refusal("bad_aim", "a position with one card has nobody to win against")
    raise Refusal("no_targets", f"the coach has no chances under the rules {position.rules.id}")
