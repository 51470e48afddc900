"""Playing for the win: the total that it takes to top the others, and the chance of making it.

A rival's final total is read from the table of chances, as if they played their best. A *handicap*
lowers it by the points that a weaker player is likely to give away. A draw counts as half a win.
"""

from collections.abc import Sequence
from math import asin, sqrt
from operator import mul
from typing import NamedTuple

from .. import tables
from ..card import Card
from ..game import Position
from .advice import for_the_mean
from .chances import MOST, chances, floor, left_open
from .ranking import Ranking
from .states import State, banked, ceiling
from .turn import Turn

# A turn tries each of its endings against about this many targets. More are slower, and closer.
TARGETS = 24
# A rival's totals are worked out this many at a time, until higher ones are too rare to matter.
BATCH = 32


class Rival(NamedTuple):
    card: Card
    handicap: int = 0


class Targets(NamedTuple):
    """The totals that a win may take, and the share of games in which it takes each."""

    totals: list[int]
    shares: list[float]


def rivals_of(position: Position, seat: int, handicaps: Sequence[int] = ()) -> tuple[Rival, ...]:
    """`handicaps` has one for each seat, or none at all."""
    seats = map(Rival, position.cards, handicaps or [0] * len(position.cards))
    return tuple([rival for other, rival in enumerate(seats) if other != seat])


def ranking(position: Position, handicaps: Sequence[int] = ()) -> Ranking:
    """Ranks the turn in play by the chance of winning, and breaks ties by the mean."""
    state = State.of(position.card)
    return Ranking(state, [for_the_win(position, handicaps), for_the_mean(state)])


def for_the_win(position: Position, handicaps: Sequence[int] = ()) -> Turn:
    """The turn in play, rated by the chance of winning."""
    return _for_the_win(position.card, rivals_of(position, position.seat, handicaps))


def chance_between_turns(position: Position, seat: int, handicaps: Sequence[int] = ()) -> float:
    """A seat's chance of winning by the cards alone: the dice of the turn in play do not count."""
    card, rivals = position.cards[seat], rivals_of(position, seat, handicaps)
    points = banked(card) - (handicaps[seat] if handicaps else 0)
    estimate = _chance_of(targets(rivals), State.of(card), points)
    return _Bounds.of(rivals).applied(estimate, State.of(card), banked(card))


def targets(rivals: Sequence[Rival]) -> Targets:
    """Half the share of each total of the best rival's goes to that total, and half to the next."""
    starts = [(State.of(card), banked(card) - handicap) for card, handicap in rivals]
    lowest = max([points + floor(state) for state, points in starts])
    # The chance that no rival ends above each total, from `lowest` up.
    none_above: list[float] = []
    while not none_above or none_above[-1] < MOST:
        batch, first = [1.0] * BATCH, lowest + len(none_above) + 1
        for state, points in starts:
            above = chances(state, range(first - points, first - points + BATCH))
            batch = [share * (1 - chance) for share, chance in zip(batch, above, strict=True)]
        none_above += batch
    below = [0.0, 0.0, *none_above[:-1], 1.0, 1.0]
    shares = {lowest + n: (below[n + 2] - below[n]) / 2 for n in range(len(below) - 2)}
    possible = {total: share for total, share in shares.items() if share > 0}
    return Targets(list(possible), list(possible.values()))


def _merged(exact: Targets) -> Targets:
    """Fewer targets, each at the mean of a run of neighbours. Rare totals keep the finest runs."""
    if len(exact.totals) <= 2 * TARGETS:
        return exact
    runs: dict[int, tuple[float, float]] = {}
    passed = 0.0
    for total, share in zip(*exact, strict=True):
        run = int(TARGETS * asin(sqrt(min(passed + share / 2, 1))) / asin(1))
        weight, weighted = runs.get(run, (0.0, 0.0))
        runs[run] = weight + share, weighted + share * total
        passed += share
    return Targets(
        [round(weighted / weight) for weight, weighted in runs.values()],
        [weight for weight, _ in runs.values()],
    )


def _chance_of(wanted: Targets, state: State, points: int) -> float:
    needs = [total - points for total in wanted.totals]
    return float(sum(map(mul, chances(state, needs), wanted.shares)))


class _Bounds(NamedTuple):
    """Where the best rival must end however they play, so that only a sure result reads 0 or 1."""

    least: int
    most: int
    may_be_served: bool

    @staticmethod
    def of(rivals: Sequence[Rival]) -> "_Bounds":
        cards = [rival.card for rival in rivals]
        return _Bounds(
            least=max([card.total for card in cards]),
            most=max([banked(card) + ceiling(State.of(card)) for card in cards]),
            may_be_served=any(card.rules.served_wins and not card.is_full for card in cards),
        )

    def applied(self, estimate: float, state: State, points: int) -> float:
        if points + floor(state) > self.most and not self.may_be_served:
            return 1.0
        may_serve = state.rules.served_wins and state.free
        if not may_serve and chances(state, [self.least - points]) == [0]:
            return 0.0
        return left_open(estimate)


@tables.remembered(8)
def _for_the_win(card: Card, rivals: tuple[Rival, ...]) -> Turn:
    state, so_far = State.of(card), banked(card)
    wanted, bounds = _merged(targets(rivals)), _Bounds.of(rivals)

    def wins(box: str, points: int, bonus: int) -> float:
        after, total = state.after(box, points), so_far + points + bonus
        return bounds.applied(_chance_of(wanted, after, total), after, total)

    return Turn(state, wins)
