"""The learning mode: it stops a costly move, says what it throws away, and offers the better."""

from yacht import review
from yacht.app.services import seating
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.messages import Message, chance, figure, say
from yacht.app.vocabulary.notices import Question
from yacht.game import Move
from yacht.review import GRADES, Aim, Weight

from . import aims
from .advice import choice_view, places, step_to, why

STOPPED = ("mistake", "blunder")
# For the mean, those are the moves that cost this many points or more.
TOLERATED_COST = int(dict(GRADES)["slip"])


def check(tx: Transaction, saved: Saved, move: Move) -> bool:
    """Asks before a costly move. Returns whether the coach looked, since silence is advice too."""
    with tx.if_the_coach_can(is_told=True):
        if saved.rules.has_coach and (question := _objection(saved, move)):
            seating.show(tx, saved._replace(coached=True))
            tx.ask(question)
        return saved.rules.has_coach
    return False


def _objection(saved: Saved, move: Move) -> Question | None:
    position, aim, levels = saved.position, aims.now(saved), aims.levels(saved)
    decision = review.judge(position, move)
    weight = review.weigh(decision, aim, levels)
    if weight.grade not in STOPPED:
        return None
    _, better, chosen, reason = review.assess(decision, aim, levels)
    best = choice_view(position, better)
    return Question(
        code="think",
        title=say("think-title"),
        body=[_thrown_away(weight, aim)],
        why=dict(why(position, reason, better, chosen, levels)),
        yes=say("think-anyway"),
        no=say("think-again"),
        prefersNo=True,
        offer=step_to("take-better", best, places(better, position.dice, saved.held)),
    )


def _thrown_away(weight: Weight, aim: Aim) -> Message:
    if not weight.is_by_aim:
        return say("think-points", points=figure(weight.cost, 1))
    best, chosen = chance(weight.best_chance or 0.0), chance(weight.chosen_chance or 0.0)
    if isinstance(aim, int):
        return say("think-target", target=aim, best=best, chosen=chosen)
    return say("think-win", best=best, chosen=chosen)
