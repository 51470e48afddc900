"""Playing for the win: the totals that the other players may end on, and how to top them."""

from bisect import bisect_left
from math import prod

from ..card import Card
from ..coach import for_the_mean
from ..coach.chances import chance
from ..coach.ranking import Ranking
from ..coach.states import State, banked
from ..coach.turn import Turn
from ..dice import Dice
from ..game import Position
from ..tables import remembered

# How many equally likely totals stand for the best opponent's.
GUESSES = 8
# In this many last rounds `perfect` plays for the win instead of the mean.
ENDGAME = 5


def plays_for_the_win(position: Position) -> bool:
    """Whether `perfect` aims here at the win, which may cost points on average."""
    return len(position.cards) > 1 and position.round >= position.rules.rounds - ENDGAME


def ranked_for_the_win(position: Position) -> list[tuple[str | Dice, float]]:
    """Each choice and its chance of a win, best first. A draw counts half; the mean breaks ties."""
    others = position.cards[: position.seat] + position.cards[position.seat + 1 :]
    choices = _ranking(position.card, others).choices(position.dice, position.rolls_left)
    return [(choice, wins) for choice, (wins, _) in choices]


def totals_to_beat(others: tuple[Card, ...]) -> list[int]:
    """Evenly spaced quantiles of the highest final total among these cards."""
    opponents = [(State.of(card), banked(card)) for card in others]

    def none_above(total: int) -> float:
        return prod([1 - chance(state, total + 1 - points) for state, points in opponents])

    shares = [(guess + 0.5) / GUESSES for guess in range(GUESSES)]
    totals = range(others[0].rules.highest_total)
    return [bisect_left(totals, share, key=none_above) for share in shares]


@remembered(4)
def _ranking(card: Card, others: tuple[Card, ...]) -> Ranking:
    state, so_far = State.of(card), banked(card)
    needs = [total + margin - so_far for total in totals_to_beat(others) for margin in (0, 1)]

    def wins(box: str, points: int, bonus: int) -> float:
        after = state.after(box, points)
        return sum([chance(after, need - points - bonus) for need in needs]) / len(needs)

    return Ranking(state, [Turn(state, wins), for_the_mean(state)])
