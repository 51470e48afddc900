"""Playing for the win: the totals that the other players may end on, and how to top them."""

from bisect import bisect_left
from math import prod

from .card import Card
from .chances import chance
from .coach import for_the_mean
from .dice import Dice
from .game import Position
from .ranking import Ranking
from .rules import HIGHEST_TOTAL, Box
from .states import State, banked
from .tables import remembered
from .turn import Turn

# How many equally likely totals stand for the best rival's.
GUESSES = 8


def choose(position: Position) -> Box | Dice:
    """The choice with the best chance of a win, a draw counting half. The mean breaks ties."""
    others = position.cards[: position.seat] + position.cards[position.seat + 1 :]
    return _ranking(position.card, others).choices(position.dice, position.rolls_left)[0][0]


def totals_to_beat(others: tuple[Card, ...]) -> list[int]:
    """Evenly spaced quantiles of the highest final total among these cards."""
    rivals = [(State.of(card), banked(card)) for card in others]

    def none_above(total: int) -> float:
        return prod([1 - chance(state, total + 1 - points) for state, points in rivals])

    shares = [(guess + 0.5) / GUESSES for guess in range(GUESSES)]
    return [bisect_left(range(HIGHEST_TOTAL), share, key=none_above) for share in shares]


@remembered(4)
def _ranking(card: Card, others: tuple[Card, ...]) -> Ranking:
    state, so_far = State.of(card), banked(card)
    needs = [total + margin - so_far for total in totals_to_beat(others) for margin in (0, 1)]

    def wins(box: Box, points: int, bonus: int) -> float:
        after = state.after(box, points)
        return sum([chance(after, need - points - bonus) for need in needs]) / len(needs)

    return Ranking(state.row, [Turn(state.row, wins), for_the_mean(state)])
