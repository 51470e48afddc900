"""How good a decision was for what the player was playing for, and why."""

from math import asin, sqrt
from typing import Literal, NamedTuple

from ..arguments import instance_of
from ..coach import Choice
from ..coach.reasons.accounts import TIE
from ..coach.reasons.facts import Reason, explain
from ..coach.reasons.temptation import alternative
from .aims import Aim, Levels, can_aim, check_levels, choices_for
from .luck import Decision

Grade = Literal["best", "good", "slip", "mistake", "blunder", "risk"]
# Each grade, and the cost in points below which a decision earns it.
GRADES: tuple[tuple[Grade, float], ...] = (
    ("best", TIE),
    ("good", 1),
    ("slip", 3),
    ("mistake", 8),
    ("blunder", float("inf")),
)
# Throwing away the last chance of an aim is at least a mistake, however small that chance was.
GIVING_UP = dict(GRADES)["slip"]
# In a puzzle, a move that costs no more points than this is a right answer.
NEAR_ENOUGH = 0.5


class Weight(NamedTuple):
    """A decision beside the best choice for its aim."""

    grade: Grade
    cost: float
    """The points given away on average. Points that the aim itself costs are left out."""
    best_chance: float | None
    chosen_chance: float | None
    """Of the aim, after each of the two choices. None when playing for the mean."""
    is_by_aim: bool
    """Whether the chance lost decided the grade, rather than the points."""
    size: float
    """The cost, or the chance lost on the scale of points if that is more. It sets the grade."""


class Assessment(NamedTuple):
    """What a decision was, given the aim. A `risk` costs points, but was the best for the aim."""

    grade: Grade
    better: Choice
    other: Choice | None
    """The choice made if it was a mistake, and otherwise one that it beat."""
    reason: Reason


def grade(decision: Decision, aim: Aim = None, levels: Levels = ()) -> Grade:
    """`decision` is from `judge` without a target. An aim that cannot apply means the mean."""
    return weigh(decision, aim, levels).grade


def weigh(decision: Decision, aim: Aim = None, levels: Levels = ()) -> Weight:
    """The grade with the figures that decided it."""
    ranked, chosen = _ranked(decision, aim, levels)
    return _weight(decision, ranked[0], chosen)


def assess(decision: Decision, aim: Aim = None, levels: Levels = ()) -> Assessment:
    """The grade with its reason."""
    ranked, chosen = _ranked(decision, aim, levels)
    weight, position = _weight(decision, ranked[0], chosen), decision.position
    situation = position.card, position.dice, position.rolls_left
    if weight.size < TIE:
        better, is_by_aim = chosen, chosen.probability is not None
        other = alternative(*situation, [chosen, *(c for c in ranked if c is not chosen)])
    else:
        better, other, is_by_aim = ranked[0], chosen, weight.is_by_aim
    reason = explain(*situation, better, other, aim if is_by_aim else None)
    return Assessment(weight.grade, better, other, reason)


def _ranked(decision: Decision, aim: Aim, levels: Levels) -> tuple[list[Choice], Choice]:
    """The choices with the best for the aim first, and the chosen one among them."""
    position, choices, chosen = instance_of(Decision, "decision", decision)
    if aim is None or not can_aim(position, aim):
        check_levels(position, levels)
        return choices, chosen
    ranked = choices_for(position, aim, levels)
    return ranked, next(c for c in ranked if (c.keep, c.box) == (chosen.keep, chosen.box))


def _weight(decision: Decision, best: Choice, chosen: Choice) -> Weight:
    cost = max(best.expected - chosen.expected, 0.0)
    lost = _chance_lost(best.probability or 0.0, chosen.probability or 0.0)
    size = max(cost, lost)
    earned: Grade = next(name for name, limit in GRADES if size < limit)
    if earned == "best" and decision.cost >= TIE:
        earned = "risk"
    return Weight(earned, cost, best.probability, chosen.probability, lost > cost, size)


def _chance_lost(best: float, chosen: float) -> float:
    """On the scale of points. At even odds it is the percentage points lost.

    They weigh more near 0 and 1, so that 2% to 1% is about as bad as 52% to 48%.
    """
    lost = 100 * (asin(sqrt(min(best, 1))) - asin(sqrt(min(chosen, 1))))
    return max(lost, GIVING_UP) if best > 0 == chosen else lost
