"""One turn, played out over every roll of the dice."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from yacht import Card, bonus_chance
from yacht.coach import winning
from yacht.coach.chances import chance
from yacht.coach.ranking import settled
from yacht.coach.states import State
from yacht.coach.values import value
from yacht.dice import Dice
from yacht.game import Position
from yacht.review import Aim

# A box's id, or the faces held.
Move = str | Dice
Shows = Callable[[Dice], bool]


class End(NamedTuple):
    """The dice are written. `total` is the mean final total from there."""

    dice: Dice
    box: str
    in_box: int
    turn: int
    bonus_chance: float
    later: float
    total: float
    aim_chance: float


@cache
def rolls_after(keep: Dice) -> list[tuple[Dice, float]]:
    throws = list(product(range(1, 7), repeat=5 - len(keep)))
    counts = Counter(tuple(sorted(keep + throw)) for throw in throws)
    return [(dice, count / len(throws)) for dice, count in counts.items()]


@cache
def holds(dice: Dice) -> set[Dice]:
    return {keep for size in range(5) for keep in combinations(dice, size)}


def best_chance(shows: Shows, keep: Dice, rolls_left: int) -> float:
    """Of dice that `shows` accepts, for a player who wants nothing else."""

    @cache
    def after(keep: Dice, rolls: int) -> float:
        return sum([share * once_rolled(dice, rolls - 1) for dice, share in rolls_after(keep)])

    def once_rolled(dice: Dice, rolls: int) -> float:
        if shows(dice):
            return 1.0
        return max([after(keep, rolls) for keep in holds(dice)]) if rolls else 0.0

    return after(keep, rolls_left)


class PlayedOut:
    """A card's turn with best play for an aim, and for the mean among equals."""

    def __init__(self, position: Position, aim: Aim) -> None:
        self.position, self.card, self.aim = position, position.card, aim
        self._written: dict[tuple[str, int, bool], End] = {}
        self._best_box = cache(self._find_best_box)
        self._last_roll = cache(self._rate_last_roll)

    def ends(self, move: Move, dice: Dice, rolls_left: int) -> dict[End, float]:
        """How often the turn ends in each way after `move`."""
        if isinstance(move, str):
            points = self.card.options(dice, first_roll=rolls_left == 2)[move]
            return {self._write(dice, move, points, first_roll=rolls_left == 2): 1.0}
        shares: dict[End, float] = defaultdict(float)
        for rolled, share in rolls_after(move):
            keep = self._best_hold(rolled) if rolls_left == 2 else None
            for last, then in [(rolled, 1.0)] if keep is None else rolls_after(keep):
                shares[self._best_box(last)] += share * then
        return shares

    def _best_hold(self, dice: Dice) -> Dice | None:
        """None to stop. Among equals the coach stops, or else holds the most and highest dice."""
        keep = max(holds(dice), key=lambda keep: (self._last_roll(keep), len(keep), keep))
        stop = self._best_box(dice)
        return keep if self._last_roll(keep) > _rating(stop.aim_chance, stop.total) else None

    def _rate_last_roll(self, keep: Dice) -> tuple[float, float]:
        ends = [(self._best_box(dice), share) for dice, share in rolls_after(keep)]
        if self.aim is None:
            return _rating(0.0, sum([end.total * share for end, share in ends]))
        # Equal chances are told apart by `Choice.expected`, which assumes play for the mean.
        _, total = played_out(self.position, None)._last_roll(keep)
        # The shares add up to 1 only roughly, and what is certain must stay so.
        is_sure = all(end.aim_chance == 1 for end, _ in ends)
        aim_chance = 1.0 if is_sure else sum([end.aim_chance * share for end, share in ends])
        return _rating(aim_chance, total)

    def _find_best_box(self, dice: Dice) -> End:
        """Among equals, the first on the card."""
        ends = [self._write(dice, *option) for option in self.card.options(dice).items()]
        return max(ends, key=lambda end: _rating(end.aim_chance, end.total))

    def _write(self, dice: Dice, box: str, points: int, first_roll: bool = False) -> End:
        key = box, points, len(set(dice)) == 1
        if key not in self._written:
            before, after = self.card, self.card.score(dice, box, first_roll)
            turn = _without_bonus(after) - _without_bonus(before)
            to_come, bonus = value(State.of(after)), bonus_chance(after)
            later = to_come - bonus * after.rules.upper_bonus
            total, aim_chance = _without_bonus(after) + to_come, self._aim_chance(after, box, turn)
            self._written[key] = End(dice, box, points, turn, bonus, later, total, aim_chance)
        return End(dice, *self._written[key][1:])

    def _aim_chance(self, after: Card, box: str, turn: int) -> float:
        if self.aim == "win":
            points = after.boxes[box]
            return winning.for_the_win(self.position).ending(box, points, turn - points)
        return chance(State.of(after), self.aim - _without_bonus(after)) if self.aim else 0.0


@lru_cache(maxsize=4)
def played_out(position: Position, aim: Aim) -> PlayedOut:
    """`position` is without its dice, so that a turn's three rolls share the work."""
    return PlayedOut(position, aim)


def _without_bonus(card: Card) -> int:
    return card.total - card.upper_bonus


def _rating(aim_chance: float, total: float) -> tuple[float, float]:
    """Rounded as finely as the coach rounds, so that both see the same ties."""
    return settled(aim_chance), round(total, 8)
