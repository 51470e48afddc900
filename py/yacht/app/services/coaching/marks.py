"""How well each round of a game of one was decided. A mark tells nothing of the dice."""

from yacht import review
from yacht.app.storage.saved import Saved

from . import aims

# A round's mark goes up by one for each of these that its decisions cost together, in points.
LIMITS = (0.5, 3, 8)


def of_rounds(saved: Saved, reviewed: review.Review) -> list[int]:
    """From 0 for the best, to 3."""
    costs = [0.0] * saved.rules.rounds
    for decision, aim in zip(reviewed.decisions, aims.of_decisions(saved, 0), strict=True):
        # A risk taken for a target is no mistake.
        if review.grade(decision, aim) != "risk":
            costs[decision.position.round] += decision.cost
    return [sum(cost >= limit for limit in LIMITS) for cost in costs]
