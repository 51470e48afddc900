"""How people play: rules of thumb for what a box is worth, and the slips that bend them."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from . import rules
from .dice import Dice
from .ranking import Ranking
from .rules import PAR, UPPER, UPPER_BONUS, UPPER_GOAL, Box
from .states import State, free_boxes
from .turn import Turn, endings_of

# The move that catches the eye in a row with these dice, if any does.
Temptation = Callable[[int, Dice], Box | Dice | None]

# Roughly what a box brings in a fair game, and so what is given up by filling it now.
USUAL = {box: 0.8 * par for box, par in PAR.items()} | {
    Box.THREE_KIND: 16,
    Box.FOUR_KIND: 11,
    Box.FULL_HOUSE: 15,
    Box.SMALL_STRAIGHT: 22,
    Box.LARGE_STRAIGHT: 22,
    Box.YACHT: 11.5,
    Box.CHANCE: 22,
}
# Nobody gives in to a temptation that they can see costs more points than this.
PLAINLY_WORSE = 12
# The share of a box's usual points that looks good enough.
FAIR = 0.85
# The lowest face that looks worth holding for its pips.
HIGH = 4


class Habit(NamedTuple):
    """Each trait is 1 in a careful player."""

    patience: float = 1
    """For saving a box until it pays. At 0 the most points now always win."""
    bonus_care: float = 1
    """For keeping up with three of each face."""
    chance_thrift: float = 1
    """For saving Chance for a bad turn."""
    yacht_lure: float = 1
    """How large five alike looms."""
    temptations: tuple[Temptation, ...] = ()


def choose(state: State, dice: Dice, rolls_left: int, habit: Habit) -> Box | Dice:
    """The box, or the faces to hold, that a player with this habit picks."""
    ranking = _ranking(state, habit._replace(temptations=()))
    appeal = {
        choice: value
        for choice, (value,) in ranking.choices(dice, rolls_left)
        if isinstance(choice, Box) or not _breaks_four_alike(state.row, dice, choice)
    }
    best = next(iter(appeal))
    # Nobody is tempted away from the box that they came for, or from four alike.
    if not isinstance(best, Box) and not rules.fits(dice, Box.FOUR_KIND):
        for temptation in habit.temptations:
            tempting = temptation(state.row, dice)
            if tempting in appeal and appeal[best] - appeal[tempting] <= PLAINLY_WORSE:
                return tempting
    return best


def settle_early(row: int, dice: Dice) -> Box | None:
    """Take a fair score with rolls to spare."""
    fair = {box: points for box, points, _ in endings_of(row, dice) if points >= USUAL[box] * FAIR}
    return max(fair, key=fair.__getitem__, default=None)


def keep_a_kicker(row: int, dice: Dice) -> Dice | None:
    """Hold the commonest face, and the next one beside it: a second pair or a high die."""
    alike = collect_alike(row, dice)
    if alike is None or len(alike) < 2:
        return None
    others = _commonest([face for face in dice if face not in alike])
    if len(others) == 1 and others[0] < HIGH:
        return None
    return tuple(sorted(alike + others))


def collect_alike(row: int, dice: Dice) -> Dice | None:
    """Hold the commonest face, while any box could use more of it."""
    alike = _commonest(dice)
    return alike if _is_of_use(row, alike) and not _has_a_straight(row, dice) else None


def _commonest(dice: Sequence[int]) -> Dice:
    face = max(dice, key=lambda face: (dice.count(face), face))
    return (face,) * dice.count(face)


def _is_of_use(row: int, alike: Dice) -> bool:
    return _any_free(row, {rules.own_box(alike), Box.THREE_KIND, Box.FOUR_KIND, Box.YACHT})


def _breaks_four_alike(row: int, dice: Dice, keep: Dice) -> bool:
    alike = _commonest(dice)
    return len(alike) >= 4 > keep.count(alike[0]) and _is_of_use(row, alike)


def _any_free(row: int, boxes: set[Box]) -> bool:
    return not boxes.isdisjoint(free_boxes(row))


def _has_a_straight(row: int, dice: Dice) -> bool:
    """Four in a row, with a box for them: too plain to be broken up."""
    straights = {Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT}
    return rules.fits(dice, Box.SMALL_STRAIGHT) and _any_free(row, straights)


def _bonus_progress(state: State, box: Box, points: int) -> float:
    """What these points in an upper box seem to do for the upper bonus."""
    free = [box for box in free_boxes(state.row) if box in UPPER]
    most = {box: max(rules.possible_points(box)) for box in free}
    short = UPPER_GOAL - state.subtotal
    if not 0 < short <= sum(most.values()):
        return 0
    # Only half of the bonus counts, since it was neither sure nor hopeless before.
    if points >= short:
        return UPPER_BONUS / 2
    was_on_course = short <= sum([PAR[box] for box in free])
    if was_on_course and short - points > sum(most.values()) - most[box]:
        return -UPPER_BONUS / 2
    return points - PAR[box]


@lru_cache(16)
def _ranking(state: State, habit: Habit) -> Ranking:
    def appeal(box: Box, points: int, bonus: int) -> float:
        lure = habit.yacht_lure if box is Box.YACHT else 1
        thrift = habit.chance_thrift if box is Box.CHANCE else 1
        value = points * lure + bonus * habit.yacht_lure - USUAL[box] * habit.patience * thrift
        if box in UPPER:
            value += habit.bonus_care * _bonus_progress(state, box, points)
        return value

    return Ranking(state.row, [Turn(state.row, appeal)])
