"""The review of an ended game, for the page."""

from .. import review
from ..card import Card
from ..coach import probability, verdict
from ..errors import Refusal
from ..review import Decision, Review
from ..rules import ROLLS, ROUNDS
from . import Json, links, stored, summary, table
from .advice import choice_json
from .stored import Saved

PUZZLES = 3
# Each grade, and the cost in points below which a decision earns it.
GRADES = (("best", 0.05), ("good", 1), ("slip", 3), ("mistake", 8), ("blunder", float("inf")))


def seat_review(game: str, seat: int) -> Json:
    saved = _ended(game)
    if seat not in range(len(saved.players)):
        raise Refusal("bad_link", f"the game has no seat {seat}")
    played = saved.replay()
    result = review.review(played, seat)
    mistakes = sorted(
        (decision for decision in result.decisions if _grade(decision.cost) != "best"),
        key=lambda decision: -decision.cost,
    )
    return headline(game, result) | {
        "id": saved.id,
        "seat": seat,
        "players": [player.as_json() for player in saved.players],
        "complete": saved.is_complete,
        "curve": [result.par] + [d.chosen.expected for d in result.decisions if d.chosen.box],
        "decisions": [
            _decision(decision) | {"luck": luck}
            for decision, luck in zip(result.decisions, result.lucks, strict=True)
        ],
        "puzzles": [_puzzle(decision) for decision in mistakes[:PUZZLES]],
        "perfect": review.perfect_card(saved.seed, seat).total,
    }


def headline(game: str, result: Review | None = None) -> Json:
    """The one sum, exact and as shown, with what a shared text needs."""
    saved = _ended(game)
    result = result or review.review(saved.replay())
    par, loss, total = (round(10 * x) for x in (result.par, result.loss, result.outcome))
    # Luck takes up the rounding, so that the sum as shown adds up too.
    tenths = {"par": par, "luck": total - par + loss, "loss": loss, "total": total}
    return {
        "luck": result.luck,
        "loss": result.loss,
        "shown": {term: value / 10 for term, value in tenths.items()},
    } | share(game)


def share(game: str) -> Json:
    """What can be shared of a game without the coach."""
    saved = _ended(game)
    total = summary.of(saved).totals[0]
    return {
        "total": total,
        "coached": saved.coached,
        "day": links.daily_day(saved),
        "challenge": table.challenge(saved, total),
    }


def record_chase(game: str, target: int) -> Json:
    """A solo game's chance of `target` after each round, and where it fell the most."""
    played = _ended(game).replay()
    made = review.decisions(played, 0, target)
    start = probability(Card(), target)
    curve, before = [start], start
    falls: list[Json] = []
    for decision in made:
        rolled, chosen = decision.best.probability or 0.0, decision.chosen.probability or 0.0
        round_ = decision.position.round + 1
        falls.append({"round": round_, "cause": "roll", "from": before, "to": rolled})
        falls.append({"round": round_, "cause": "choice", "from": rolled, "to": chosen})
        if decision.chosen.box:
            curve.append(chosen)
        before = chosen
    reached = played.position.cards[0].total >= target
    steepest = max(falls, key=lambda fall: fall["from"] - fall["to"], default=None)
    return {
        "target": target,
        "curve": curve,
        "reached": reached,
        "fall": None if reached or not steepest or steepest["from"] == steepest["to"] else steepest,
        "lostInRound": next((d.position.round + 1 for d in made if _is_lost(d, target)), None),
    }


def grade(game: str) -> Json:
    """The stored text of a complete solo game, with its loss cached."""
    saved = _ended(game)
    return {"text": summary.with_loss(saved, review.review(saved.replay()).loss).as_text()}


def _ended(game: str) -> Saved:
    saved = stored.read(game)
    if saved.status == "playing":
        raise Refusal("still_playing", "a game in progress has no review")
    return saved


def _is_lost(decision: Decision, target: int) -> bool:
    """Whether this decision fills a box and leaves the target out of reach, with rounds to go."""
    position, box = decision.position, decision.chosen.box
    if box is None or position.round + 1 == ROUNDS:
        return False
    return verdict(position.card.score(position.dice, box), (), ROLLS, target) == "out_of_reach"


def _grade(cost: float) -> str:
    return next(name for name, limit in GRADES if cost < limit)


def _decision(decision: Decision) -> Json:
    position = decision.position
    return {
        "round": position.round + 1,
        "dice": position.dice,
        "rollsLeft": position.rolls_left,
        "chosen": choice_json(decision.chosen, position.card, position.dice),
        "best": choice_json(decision.best, position.card, position.dice),
        "cost": decision.cost,
        "grade": _grade(decision.cost),
    }


def _puzzle(decision: Decision) -> Json:
    card, dice = decision.position.card, decision.position.dice
    costs = [(choice, decision.best.expected - choice.expected) for choice in decision.choices]
    return _decision(decision) | {
        "filled": dict(card.boxes),
        "options": card.options(dice),
        "upper": card.upper_subtotal,
        "choices": [
            choice_json(choice, card, dice) | {"cost": cost, "grade": _grade(cost)}
            for choice, cost in costs
        ],
    }
