"""One seat's game, decision by decision."""

from collections import Counter
from typing import Literal, TypedDict

from ... import computer, review
from ...game import Roll
from ...review import Review
from ...rules import ROLLS
from .. import players, policy
from ..board.view import Board, Judgement, board, judgement
from ..hints import aims
from ..players import Named
from ..storage.saved import Saved

Rating = Literal["flawless", "excellent", "good", "fair", "costly"]
# Each rating, and the share of perfect play's mean that a game's mistakes must stay under.
RATINGS: tuple[tuple[Rating, float], ...] = (("excellent", 0.03), ("good", 0.08), ("fair", 0.16))
MISTAKES = ("slip", "mistake", "blunder")


class Reviewed(TypedDict):
    board: Board
    judgement: Judgement
    isMistake: bool
    # Of the roll before it.
    luck: float
    # How many rounds have been played with it, as a fraction within a turn.
    progress: float


class ShownSum(TypedDict):
    """To a tenth."""

    par: float
    luck: float
    loss: float
    total: float


class ReviewView(TypedDict):
    id: str
    seat: int
    players: list[Named]
    canShare: bool
    ending: Literal["complete", "abandoned", "served"]
    luck: float
    loss: float
    shown: ShownSum
    # The two parts of the loss.
    mistaken: float
    risked: float
    # The decisions that offered a choice, and those that were best for the aim.
    choices: int
    bestChoices: int
    # Only of a game that was played to its last box.
    rating: Rating | None
    perfect: int | None
    decisions: list[Reviewed]
    # The decision to open on: the costliest mistake.
    first: int


def view(saved: Saved, seat: int) -> ReviewView:
    game = saved.replay()
    result = review.review(game, seat)
    decisions = _decisions(saved, seat, result)
    judged = [
        (made, each["judgement"]) for made, each in zip(result.decisions, decisions, strict=True)
    ]
    grades = Counter(judgement["grade"] for made, judgement in judged if len(made.choices) > 1)
    choices, best = grades.total(), grades["best"] + grades["risk"]
    risked = sum(made.cost for made, judgement in judged if judgement["grade"] == "risk")
    mistaken = max(result.loss - risked, 0.0)
    is_served = game.position.served_by is not None
    is_whole = saved.is_complete and not is_served
    costs = [each["judgement"]["cost"] * each["isMistake"] for each in decisions]
    return {
        "id": saved.id,
        "seat": seat,
        "players": players.named(saved.players),
        "canShare": policy.is_graded(saved),
        "ending": "complete" if is_whole else "served" if is_served else "abandoned",
        "luck": result.luck,
        "loss": result.loss,
        "shown": _shown(result),
        "mistaken": mistaken,
        "risked": risked,
        "choices": choices,
        "bestChoices": best,
        "rating": _rating(mistaken / result.par, best == choices) if is_whole else None,
        "perfect": review.perfect_card(saved.seed, seat, saved.rules).total if is_whole else None,
        "decisions": decisions,
        "first": costs.index(max(costs)) if costs else 0,
    }


def _decisions(saved: Saved, seat: int, result: Review) -> list[Reviewed]:
    steps = saved.replay().steps
    moves = [move for before, move, _ in steps if before.seat == seat and before.dice]
    aimed = aims.of_decisions(saved, seat)
    reviewed: list[Reviewed] = []
    for decision, move, aim, luck in zip(result.decisions, moves, aimed, result.lucks, strict=True):
        position, is_roll = decision.position, isinstance(move, Roll)
        if saved.players[seat].computer and not computer.plays_for_the_win(position):
            aim = None
        judged = judgement(decision, aim, move.held if isinstance(move, Roll) else ())
        reviewed.append(
            {
                "board": board(position, aim),
                "judgement": judged,
                "isMistake": judged["grade"] in MISTAKES,
                "luck": luck,
                "progress": position.round + 1 - is_roll * position.rolls_left / ROLLS,
            }
        )
    return reviewed


def _shown(result: Review) -> ShownSum:
    par, loss, total = (round(10 * x) for x in (result.par, result.loss, result.outcome))
    # Luck takes up the rounding, so that the sum as shown adds up too.
    luck = total - par + loss
    return {"par": par / 10, "luck": luck / 10, "loss": loss / 10, "total": total / 10}


def _rating(share_lost: float, is_flawless: bool) -> Rating:
    if is_flawless:
        return "flawless"
    return next((rating for rating, limit in RATINGS if share_lost < limit), "costly")
