"""The review of an ended game, for the page."""

from ... import review
from ...card import Card
from ...coach import probability, verdict
from ...errors import Refusal
from ...review import Decision, Review
from ...rules import ROLLS
from .. import links, policy
from ..marks import mark_of
from ..protocol import Json
from ..storage import codec, history
from ..storage.history import Line
from ..storage.saved import Saved
from ..views.advice import choice_view

PUZZLES = 3
# Each grade, and the cost in points below which a decision earns it.
GRADES = (("best", 0.05), ("good", 1), ("slip", 3), ("mistake", 8), ("blunder", float("inf")))


def game_id(fragment: str) -> str:
    return links.fields(fragment).get("review", "")


def of_seat(game: str, fragment: str) -> Json:
    saved, number = _ended(game), links.fields(fragment).get("seat", "0")
    if number not in map(str, range(saved.seats)):
        raise Refusal("bad_link", f"the game has no seat {number}")
    seat = int(number)
    played = saved.replay()
    result = review.review(played, seat)
    mistakes = sorted(
        (decision for decision in result.decisions if _grade(decision.cost) != "best"),
        key=lambda decision: -decision.cost,
    )
    return _sum(result) | {
        "id": saved.id,
        "seat": seat,
        "players": [player.as_json() for player in saved.players],
        "canShare": policy.is_graded(saved),
        "complete": saved.is_complete,
        "curve": [result.par] + [d.chosen.expected for d in result.decisions if d.chosen.box],
        "decisions": [
            _decision(decision) | {"luck": luck}
            for decision, luck in zip(result.decisions, result.lucks, strict=True)
        ],
        "puzzles": [_puzzle(decision) for decision in mistakes[:PUZZLES]],
        "perfect": review.perfect_card(saved.seed, seat, saved.rules).total,
    }


def _sum(result: Review) -> Json:
    par, loss, total = (round(10 * x) for x in (result.par, result.loss, result.outcome))
    # Luck takes up the rounding, so that the sum as shown adds up too.
    tenths = {"par": par, "luck": total - par + loss, "loss": loss, "total": total}
    shown = {term: value / 10 for term, value in tenths.items()}
    return {"luck": result.luck, "loss": result.loss, "shown": shown}


def record_chase(game: str, lines: list[Line]) -> Json | None:
    """A solo game's chance of `target` after each round, and where it fell the most."""
    saved = _ended(game)
    earlier = [line for line in history.in_order(lines) if line.began < saved.moment.timestamp()]
    if not (mark := mark_of(saved, earlier)):
        return None
    played, target = saved.replay(), mark["target"]
    made = review.decisions(played, 0, target)
    start = probability(Card(rules=saved.rules), target)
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


def _ended(game: str) -> Saved:
    saved = codec.read(game)
    if not policy.has_review(saved):
        raise Refusal("still_playing", "a game in progress has no review")
    return saved


def _is_lost(decision: Decision, target: int) -> bool:
    """Whether this decision fills a box and leaves the target out of reach, with rounds to go."""
    position, box = decision.position, decision.chosen.box
    if box is None or position.round + 1 == position.rules.rounds:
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
        "chosen": choice_view(decision.chosen, position.card, position.dice, position.rolls_left),
        "best": choice_view(decision.best, position.card, position.dice, position.rolls_left),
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
            {
                **choice_view(choice, card, dice, decision.position.rolls_left),
                "cost": cost,
                "grade": _grade(cost),
            }
            for choice, cost in costs
        ],
    }
