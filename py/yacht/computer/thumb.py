"""How people play: rules of thumb for what a box is worth, and the moods that bend them."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..coach.ranking import Ranking
from ..coach.states import State, upper_room
from ..coach.turn import Turn, endings_of
from ..dice import Dice
from ..rules import ROLLS, YACHT
from ..rules.kinds import kinds
from ..rules.scoring import has_run
from .usual import usual_points

# Takes the state, the dice and whether they are a first roll. Returns the move that tempts, if any.
Temptation = Callable[[State, Dice, bool], str | Dice | None]

# Nobody gives in to a temptation that they can see costs more points than this.
PLAINLY_WORSE = 12
# The share of a box's usual points that looks good enough.
FAIR = 0.85
# The lowest face that looks worth holding for its pips.
HIGH = 4


class Mood(NamedTuple):
    """Each trait is 1 in a careful player."""

    patience: float = 1
    """How much it likes to save a box until it pays. At 0 the most points now always win."""
    bonus_care: float = 1
    """How much it cares about making three of each face, for the upper bonus."""
    chance_thrift: float = 1
    """How much it likes to save Chance for a bad turn."""
    yacht_lure: float = 1
    """The factor by which it overrates five alike."""
    temptations: tuple[Temptation, ...] = ()


def choose(state: State, dice: Dice, rolls_left: int, mood: Mood) -> str | Dice:
    """The box, or the faces to hold, that a player in this mood picks."""
    ranking = _ranking(state, mood._replace(temptations=()))
    appeal = {
        choice: rating
        for choice, (rating,) in ranking.choices(dice, rolls_left)
        if isinstance(choice, str) or not _breaks_four_alike(state, dice, choice)
    }
    best = next(iter(appeal))
    # Temptations apply only where the best move is a hold, and the dice have no four alike.
    if not isinstance(best, str) and len(_commonest(dice)) < 4:
        for temptation in mood.temptations:
            tempting = temptation(state, dice, rolls_left == ROLLS - 1)
            if tempting in appeal and appeal[best] - appeal[tempting] <= PLAINLY_WORSE:
                return tempting
    return best


def settle_early(state: State, dice: Dice, first_roll: bool) -> str | None:
    """Take a fair score with rolls to spare."""
    fair = {
        box: points
        for box, points, _ in endings_of(state, dice, first_roll)
        if points and points >= usual_points(state, box) * FAIR
    }
    return max(fair, key=fair.__getitem__, default=None)


def keep_a_kicker(state: State, dice: Dice, first_roll: bool) -> Dice | None:
    """Hold the commonest face, and the next one beside it: a second pair or a high die."""
    alike = collect_alike(state, dice, first_roll)
    if alike is None or len(alike) < 2:
        return None
    others = _commonest([face for face in dice if face not in alike])
    if len(others) == 1 and others[0] < HIGH:
        return None
    return tuple(sorted(alike + others))


def collect_alike(state: State, dice: Dice, first_roll: bool) -> Dice | None:
    """Hold the commonest face, while any box could use more of it."""
    alike = _commonest(dice)
    return alike if _is_of_use(state, alike) and not _has_a_straight(state, dice) else None


def _commonest(dice: Sequence[int]) -> Dice:
    face = max(dice, key=lambda face: (dice.count(face), face))
    return (face,) * dice.count(face)


def _is_of_use(state: State, alike: Dice) -> bool:
    boxes = [state.rules.own_box(alike), *kinds(state.rules).alikes]
    return _any_free(state, [box for box in boxes if usual_points(state, box)])


def _breaks_four_alike(state: State, dice: Dice, keep: Dice) -> bool:
    alike = _commonest(dice)
    return len(alike) >= 4 > keep.count(alike[0]) and _is_of_use(state, alike)


def _any_free(state: State, boxes: Iterable[str]) -> bool:
    return not state.filled.issuperset(boxes)


def _has_a_straight(state: State, dice: Dice) -> bool:
    """Whether the dice show four in a row and a straight's box is free."""
    return has_run(dice, 4) and _any_free(state, kinds(state.rules).straights)


def _bonus_progress(state: State, box: str, points: int) -> float:
    """What these points in an upper box seem to do for the upper bonus."""
    rules = state.rules
    short = rules.upper_goal - state.subtotal
    if not 0 < short <= upper_room(state):
        return 0
    # Only half of the bonus counts, since it was neither sure nor hopeless before.
    if points >= short:
        return rules.upper_bonus / 2
    was_on_course = short <= sum([rules.par.get(free, 0) for free in state.free])
    if was_on_course and short - points > upper_room(state.after(box, points)):
        return -rules.upper_bonus / 2
    return points - rules.par[box]


@lru_cache(16)
def _ranking(state: State, mood: Mood) -> Ranking:
    rules = state.rules

    def appeal(box: str, points: int, bonus: int) -> float:
        lure = mood.yacht_lure if box == YACHT or box in rules.after_yacht else 1
        thrift = mood.chance_thrift if box in kinds(rules).catch_alls else 1
        given_up = usual_points(state, box) * mood.patience * thrift
        rating = points * lure + bonus * mood.yacht_lure - given_up
        if box in rules.upper:
            rating += mood.bonus_care * _bonus_progress(state, box, points)
        return rating

    return Ranking(state, [Turn(state, appeal)])
