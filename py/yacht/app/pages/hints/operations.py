"""The coach at the table: a hint, and what it aims at."""

from yacht import coach, review
from yacht.app.services import moves, seating
from yacht.app.services.coaching import aims
from yacht.app.services.coaching.advice import Advice, advice, check_coach, read_out, step_to
from yacht.app.services.coaching.menu import AimMenu, AimOption, aim_menu, read_aim
from yacht.app.services.records import ladder
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.messages import say
from yacht.app.vocabulary.notices import Question
from yacht.app.vocabulary.protocol import RulesId
from yacht.app.vocabulary.steps import NextStep
from yacht.card import Card
from yacht.game import Position
from yacht.review import Aim
from yacht.rules import ROLLS, find


class Hint(Advice):
    # Holds the advised dice. None for a box, which is one tap away on the card.
    take: NextStep | None
    # Whether `aims_on_offer` has a menu, for which the page keeps room.
    hasAims: bool


def hint(tx: Transaction) -> Hint:
    """Advice for the aim in force."""
    saved = _choosing(tx)
    # The aim is changed inside a hint, so a hint must open even if the aim's table is missing.
    with tx.if_the_coach_can(is_told=True):
        return _given(tx, saved, aims.now(saved))
    return _given(tx, saved, None)


def aim_at(tx: Transaction, target: str | None) -> Hint:
    """A hint for another aim, which stays in force for this player."""
    saved = _choosing(tx)
    return _given(tx, saved, read_aim(target, saved.rules))


def aims_on_offer(tx: Transaction) -> AimMenu | None:
    """None where the mean is all there is. It reads the history, so a hint does not wait for it."""
    saved = _choosing(tx)
    position = saved.position
    if not saved.rules.has_targets:
        return None
    win = AimOption(key="win", label=say("aim-win"), target="win")
    named = [win] if review.can_aim(position, "win") else []
    for goal in ladder.to_aim_at(tx, saved):
        named.append({"key": goal["kind"], "label": goal["label"], "target": str(goal["target"])})
    return aim_menu(aims.now(saved), review.choices_for(position)[0].expected, named)


def warm_up(rules: RulesId, chances: bool) -> None:
    """Load the tables and run the code once, so that the first hint is quick."""
    card = Card(rules=find(rules))
    if card.rules.has_coach:
        coach.warm_up(chances and card.rules.has_targets, card.rules)
        advice(Position((card,), 0, (1, 2, 2, 5, 6), ROLLS - 1))


def _choosing(tx: Transaction) -> Saved:
    saved = moves.check_persons_turn(tx.shown)
    check_coach(saved.rules)
    return saved


def _given(tx: Transaction, saved: Saved, aim: Aim) -> Hint:
    # The advice comes before the question, so that a coach that cannot help marks nothing.
    given = advice(saved.position, aim, saved.held, aims.levels(saved))
    if not saved.coached:
        title, body, yes = say("hint-ask-title"), say("hint-ask-body"), say("hint-ask-yes")
        tx.ask(Question(code="coach", title=title, body=[body], yes=yes))
    if (advised := aims.with_aim(saved, aim)._replace(coached=True)) != saved:
        seating.show(tx, advised)
    best = given["best"]
    tx.emit(read_out(given))
    take = None if best["box"] else step_to("take-hint", best, given["places"])
    return {**given, "take": take, "hasAims": saved.rules.has_targets}
