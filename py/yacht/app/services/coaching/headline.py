"""Luck and mistakes in a finished game of one player. It needs the coach's table."""

from functools import lru_cache
from typing import TypedDict

from yacht import review
from yacht.app.storage import policy
from yacht.app.storage.saved import Saved
from yacht.errors import Refusal

from . import aims

# A round's mark goes up by one for each of these that its decisions cost together, in points.
ROUND_MARKS = (0.5, 3, 8)


class Headline(TypedDict):
    luck: float
    loss: float
    # What perfect play makes of the same dice.
    perfect: int
    # For each round, how well it was decided, from 0 (best) to 3. It tells nothing of the dice.
    rounds: list[int]


def headline(saved: Saved) -> Headline:
    if not policy.is_graded(saved):
        raise Refusal("still_playing", "only a finished solo game with our dice has a headline")
    # The ending, the daily's squares and the text to share all ask about the same game.
    return _headline(saved._replace(summary=None))


@lru_cache(maxsize=2)
def _headline(saved: Saved) -> Headline:
    # Imported here, so that the start does not wait for the coach.
    result = review.review(saved.replay())
    costs = [0.0] * saved.rules.rounds
    for decision, aim in zip(result.decisions, aims.of_decisions(saved, 0), strict=True):
        # A risk taken for a target is no mistake.
        if review.grade(decision, aim) != "risk":
            costs[decision.position.round] += decision.cost
    if saved.can_undo and result.decisions[-1].position.rolls_left:
        # The last round can still be played otherwise, so its mark would be free advice.
        costs.pop()
    return {
        "luck": result.luck,
        "loss": result.loss,
        "perfect": review.perfect_card(saved.seed, 0, saved.rules).total,
        "rounds": [sum(cost >= mark for mark in ROUND_MARKS) for cost in costs],
    }
