"""What a player comes to expect of each box, worked out from the rules alone."""

from collections.abc import Callable
from functools import cache
from math import sqrt

from ..coach.states import State, numbering
from ..coach.turn import Turn
from ..rules import YACHT, Rules

# An upper box usually falls a little short of par.
USUAL_SHARE_OF_PAR = 0.8


def usual_points(state: State, box: str) -> float:
    """Roughly what a box brings in a fair game, and so what is given up by filling it now."""
    rules = state.rules
    if box in rules.par:
        return USUAL_SHARE_OF_PAR * rules.par[box]
    if box not in rules.after_yacht or state.yacht_scored:
        return _usual_below(rules, box)
    if YACHT in state.filled:
        return 0
    share_made = _usual_below(rules, YACHT) / max(rules.possible_points(YACHT))
    return share_made * _usual_below(rules, box)


@cache
def _usual_below(rules: Rules, box: str) -> float:
    """The geometric mean of what one turn spent on the box brings, and of what it pays if made."""
    return _one_turn(rules, box, float) / sqrt(chance_of_making(rules, box))


def chance_of_making(rules: Rules, box: str) -> float:
    """In one turn that is spent on nothing else."""
    return _one_turn(rules, box, bool)


def _one_turn(rules: Rules, box: str, rate: Callable[[int], float]) -> float:
    # With the yacht box free no roll is a joker, and with it made every box can pay.
    state = State(rules, numbering(rules).yacht_scored, 0)
    return Turn(state, lambda other, points, _: rate(points if other == box else 0)).start
