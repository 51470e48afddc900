"""Advice on dice that the player has rolled and types in, with a typed card or the pad's."""

from typing import TypedDict

from yacht import pad, review
from yacht.app.services import seating
from yacht.app.services.coaching.advice import (
    Advice,
    ChoiceView,
    advice,
    check_coach,
    choice_view,
    read_out,
    shown_cost,
)
from yacht.app.services.coaching.menu import AimMenu, aim_menu, read_aim
from yacht.app.services.pad.changes import shown_pad
from yacht.app.services.pad.entries import PadEntry, entry
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.events import spoken
from yacht.app.vocabulary.messages import Message, chance, figure, say
from yacht.app.vocabulary.names import box_name, rules_name
from yacht.app.vocabulary.notices import Question
from yacht.app.vocabulary.protocol import Json
from yacht.coach import Choice
from yacht.dice import as_dice
from yacht.errors import IllegalMove
from yacht.game import Position
from yacht.review import Aim
from yacht.rules import RULE_SETS, find

from .form import TypedPosition, has_card, position_of, restored

# An id, and its name.
Labelled = tuple[str, Message]


class AnalysisPage(TypedDict):
    form: TypedPosition
    ruleSets: list[Labelled]
    # The card's two columns.
    upper: list[Labelled]
    lower: list[Labelled]
    # The label of the field for Yacht bonuses, where the rules have them.
    bonuses: Message | None


class RankedChoice(TypedDict):
    choice: ChoiceView
    figures: list[Message]


class Analysis(TypedDict):
    advice: Advice
    aims: AimMenu | None
    headings: list[Message]
    ranking: list[RankedChoice]


class PadAdvice(TypedDict):
    advice: Advice
    # What writes the first choice, if that is a box.
    entry: PadEntry | None
    # Whether the dice win the game at once, so that there is nothing to choose.
    isServedWin: bool


def page(tx: Transaction, stored: Json) -> AnalysisPage:
    """The form as it was left, or a blank one for the game on the table."""
    in_play = tx.shown.rules if tx.shown.rules.has_coach else tx.shown.rules.base
    form = restored(stored, in_play)
    rules = find(form["rules"])
    offered = dict.fromkeys([*RULE_SETS.values(), in_play, rules])
    return {
        "form": form,
        "ruleSets": [(each.id, rules_name(each)) for each in offered],
        "upper": [(box, box_name(rules, box)) for box in rules.upper],
        "lower": [(box, box_name(rules, box)) for box in rules.lower],
        "bonuses": say("analysis-bonuses") if rules.yacht_bonus else None,
    }


def clear(tx: Transaction, form: TypedPosition) -> None:
    """Asks before a typed card is lost. The page then starts a blank form."""
    if has_card(form):
        title, body = say("analysis-clear-title"), say("analysis-clear-body")
        tx.ask(Question(code="clear_card", title=title, body=[body], yes=say("analysis-clear")))


def analyse(tx: Transaction, form: TypedPosition, target: str | None) -> Analysis:
    position = position_of(form)
    aim = read_aim(target, position.rules)
    given, choices = _advice_on(tx, position, aim), review.choices_for(position, aim)
    most = max([choice.expected for choice in choices])
    measure = say("analysis-cost") if aim is None else say("analysis-chance")
    return {
        "advice": given,
        "aims": aim_menu(aim, most) if position.rules.has_targets else None,
        "headings": [say("analysis-choice"), measure, say("analysis-expected")],
        "ranking": [_ranked(position, choice, most) for choice in choices],
    }


def on_the_pad(tx: Transaction, dice: list[int], rolls_left: int) -> PadAdvice:
    """For the player to move. The game is coached from then on."""
    saved = shown_pad(tx)
    if saved.position.is_over:
        raise IllegalMove("game_over", "the game is over")
    position = saved.position._replace(dice=as_dice(dice), rolls_left=rolls_left)
    is_won = position.served_by is not None
    # Without the other cards, dice that win at once are still a position to advise on.
    alone = Position((position.card,), len(position.card.boxes), position.dice, rolls_left)
    given = _advice_on(tx, alone, None)
    seating.show(tx, saved._replace(coached=True))
    tx.emit(spoken(say("pad-served-means")) if is_won else read_out(given))
    box = given["best"]["box"]
    written = pad.entry_of(position, box) if box and not is_won else None
    return {"advice": given, "entry": entry(written) if written else None, "isServedWin": is_won}


def _advice_on(tx: Transaction, position: Position, aim: Aim) -> Advice:
    """A game in progress that is at this very position becomes coached, after a question."""
    check_coach(position.rules)
    given = advice(position, aim)
    for saved in tx.under_way():
        card, dice = saved.position.card, saved.position.dice
        if not saved.coached and (card, sorted(dice)) == (position.card, sorted(position.dice)):
            title, body = say("analysis-same-title"), say("analysis-same-body")
            tx.ask(
                Question(code="coach_same", title=title, body=[body], yes=say("analysis-same-yes"))
            )
            seating.amend(tx, saved._replace(coached=True))
    return given


def _ranked(position: Position, choice: Choice, most: float) -> RankedChoice:
    cost = figure(shown_cost(most - choice.expected), 1)
    measure = cost if choice.probability is None else chance(choice.probability)
    return {
        "choice": choice_view(position, choice),
        "figures": [measure, figure(choice.expected, 1)],
    }
