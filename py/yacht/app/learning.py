"""The learning mode: which moves it stops."""

from ..game import Move
from ..review import judge
from .protocol import Cause
from .storage.saved import Saved

# It stops the player before a choice that costs more points than this.
TOLERATED_COST = 3


def objection(saved: Saved, move: Move) -> Cause | None:
    """The question to ask before this move, if any."""
    cost = judge(saved.position, move).cost
    return {"code": "think", "cost": cost} if cost > TOLERATED_COST else None
