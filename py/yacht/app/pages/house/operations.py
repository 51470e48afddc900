"""The house rules' part of the new-game form, and solving their coach a slice at a time."""

from collections.abc import Iterator
from time import perf_counter
from typing import TypedDict

from yacht import tables
from yacht.app.services.forms import house_rules as form
from yacht.app.services.forms.house_rules import HouseField, Preset
from yacht.app.storage import settings
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.messages import Message, percent, say
from yacht.app.vocabulary.names import amendments_name, differences
from yacht.app.vocabulary.notices import Refused
from yacht.app.vocabulary.protocol import Level, RulesId
from yacht.coach.solving import solution
from yacht.errors import Refusal
from yacht.rules import Rules, find

from . import stored

# The longest that a press waits behind the solver.
SLICE_SECONDS = 0.02
# The solution is stored so many times on its way, so that a reload loses little.
STAGES = 8


class Swap(TypedDict):
    label: Message
    # What a press leaves in the form. None if there is nothing to go back to.
    typed: dict[str, str] | None


class HouseView(TypedDict):
    # Goes back to the usual rules, or from those to the house rules last played by.
    swap: Swap
    presets: list[Preset]
    fields: list[HouseField]
    # The amendments in a few words, and in sentences.
    summary: Message | None
    differences: list[Message]
    # To be read before starting, even with the fields folded away.
    warnings: list[Message]
    isValid: bool


class Solving(TypedDict):
    share: float
    label: Message


def panel(
    tx: Transaction, rules: RulesId, typed: dict[str, str], levels: list[Level | None]
) -> HouseView:
    """`levels` are those of the seats in the form, with None for a person."""
    base = find(rules).base
    view: HouseView = {
        "swap": {"label": say("house-reset"), "typed": {}},
        "presets": form.presets(base, typed),
        "fields": form.fields(base, typed),
        "summary": None,
        "differences": [],
        "warnings": [],
        "isValid": True,
    }
    try:
        chosen = form.rules_of(base, typed)
    except Refused as refused:
        return view | {"warnings": [refused.message], "isValid": False}
    if chosen.amendments:
        view["summary"] = say("house-summary", changes=amendments_name(chosen))
        view["differences"] = [*differences(chosen), *_consequences(chosen, levels)]
    elif own := [r for r in settings.house_rules(tx.settings) if r.base == base and r.amendments]:
        view["swap"] = {"label": say("house-restore"), "typed": form.as_typed(own[0])}
    else:
        view["swap"]["typed"] = None
    if not chosen.has_coach:
        view["warnings"].append(say("house-no-coach"))
        if "perfect" in levels:
            view["warnings"].append(say("house-no-perfect"))
    return view


def solve(tx: Transaction, file: str) -> Solving | None:
    """Work for a moment on the table that the coach has asked for. None once it is there."""
    rules = find(file.removeprefix(tables.TO_SOLVE))
    if rules.has_tables or not rules.has_coach:
        raise Refusal("no_coach", f"a device does not solve the rules {rules.id}")
    solved = solution(rules)
    stage = solved.rows // STAGES
    if solved.done % stage == 0:
        stored.exchange(tx, solved)
    if solved.is_complete:
        return None
    deadline = perf_counter() + SLICE_SECONDS
    solved.advance(1)
    while solved.done % stage and perf_counter() < deadline:
        solved.advance(1)
    # In whole steps, since each change draws the page again.
    share = 20 * solved.done // solved.rows / 20
    return {"share": share, "label": say("house-solving", share=percent(share))}


def _consequences(rules: Rules, levels: list[Level | None]) -> Iterator[Message]:
    yield say("house-own-records")
    if rules.has_coach and not rules.has_tables:
        yield say("house-solved-here")
        if "perfect" in levels:
            yield say("house-perfect-waits")
