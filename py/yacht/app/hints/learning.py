"""The learning mode: which moves it stops."""

from ... import review
from ...game import Move
from ..board.view import judgement
from ..protocol import Cause
from ..storage.saved import Saved
from . import aims

# It stops the player before a choice that costs more points than this.
TOLERATED_COST = 3


def objection(saved: Saved, move: Move) -> Cause | None:
    """The question to ask before this move, if any."""
    decision, target = review.judge(saved.position, move), aims.target_now(saved)
    if decision.cost <= TOLERATED_COST or review.grade(decision, target) == "risk":
        return None
    return {"code": "think", "cost": decision.cost, "why": judgement(decision, target)["why"]}
