"""What is said of a solo game that has ended: luck and skill, the comparison, a link to send."""

from typing import TypedDict

from ... import review
from ...errors import Refusal
from .. import days, links, players, policy
from ..hints import aims
from ..protocol import Kind, RulesId
from ..storage import codec, settings, summary
from ..storage.saved import Rival, Saved
from ..transaction import Transaction
from . import comparison as duel
from .comparison import Comparison, Outcome


class Headline(TypedDict):
    luck: float
    loss: float
    # What perfect play makes of the same dice.
    perfect: int
    # For each round, how well it was decided, from 0 (best) to 3. It tells nothing of the dice.
    rounds: list[int]


class Shared(TypedDict):
    fragment: str
    name: str
    kind: Kind
    rules: RulesId
    day: str | None
    dayNumber: int | None
    total: int
    coached: bool
    # Where this answers a duel.
    outcome: Outcome | None


# A round's mark goes up by one for each of these that its decisions cost together, in points.
ROUND_MARKS = (0.5, 3, 8)


def headline(game: str) -> Headline:
    saved = _solo(codec.read(game))
    result = review.review(saved.replay())
    costs = _costs(saved, result)
    if saved.can_undo and result.decisions[-1].position.rolls_left:
        # The last round can still be played otherwise, so its mark would be free advice.
        costs.pop()
    return {
        "luck": result.luck,
        "loss": result.loss,
        "perfect": review.perfect_card(saved.seed, 0, saved.rules).total,
        "rounds": [sum(cost >= mark for mark in ROUND_MARKS) for cost in costs],
    }


def comparison(game: str) -> Comparison:
    return duel.comparison(_solo(codec.read(game)))


def share(tx: Transaction, id: str, name: str | None) -> Shared:
    """The duel link of a stored game. A `name` is remembered; without one the last is used."""
    if not (found := tx.game(id)):
        raise Refusal("no_such_game", "that game is not stored here")
    saved = _solo(found)
    if name is not None:
        tx.remember(sender=players.tidy(name))
    name, total = settings.own_name(tx.settings), summary.of(saved).totals[0]
    link = links.Link(saved.seed, saved.rules, rival=Rival(name, saved.moves, total, saved.coached))
    begun = (other for other in tx.search(f'"{saved.seed}"') if other.moves) if saved.day else ()
    firsts = policy.first_tries(begun)
    return {
        "fragment": links.write(link, tx.today),
        "name": name,
        "kind": policy.kind(saved, firsts),
        "rules": saved.rules.id,
        "day": link.day,
        "dayNumber": days.number(link.day) if link.day else None,
        "total": total,
        "coached": saved.coached,
        "outcome": duel.outcome(saved),
    }


def _solo(saved: Saved) -> Saved:
    if not policy.is_graded(saved):
        raise Refusal("still_playing", "only a finished solo game with our dice has this")
    return saved


def _costs(saved: Saved, result: review.Review) -> list[float]:
    """Of each round's mistakes. A risk taken for a target is none."""
    costs = [0.0] * saved.rules.rounds
    for decision, aim in zip(result.decisions, aims.of_decisions(saved, 0), strict=True):
        if review.grade(decision, aim) != "risk":
            costs[decision.position.round] += decision.cost
    return costs
