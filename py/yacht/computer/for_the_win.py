"""When the perfect computer plays for the win, and how it then ranks its choices."""

from ..coach import winning
from ..dice import Dice
from ..errors import Refusal
from ..game import Position, check_choice, check_position
from ..rules import MAIN

# In how many last rounds of the main game `perfect` plays for the win: all of them.
ENDGAME = MAIN.rounds


def plays_for_the_win(position: Position) -> bool:
    """Whether `perfect` aims here at the win, which may cost points on average."""
    check_position(position)
    return len(position.cards) > 1 and position.rules.has_targets


def ranked_for_the_win(position: Position) -> list[tuple[str | Dice, float]]:
    """Each choice and its chance of a win, best first. A draw counts half; the mean breaks ties."""
    check_choice(position)
    if len(position.cards) == 1:
        raise Refusal("bad_position", "a position with one card has nobody to win against")
    choices = winning.ranking(position).choices(position.dice, position.rolls_left)
    return [(choice, wins) for choice, (wins, _) in choices]
