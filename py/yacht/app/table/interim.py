"""A duel's part of the table, until `app/duel/table.py` takes it over."""

from ...card import Card
from ..messages import Message, say, verbatim
from ..steps import NextStep, on_page
from ..storage.saved import Saved
from .card import Column, column


class RivalView(Column):
    name: str
    label: Message
    coached: bool


def rival_view(saved: Saved) -> RivalView | None:
    if not saved.rivals:
        return None
    rival = saved.rivals[-1]
    boxes = [step for step in saved.rivals_game(rival).steps if isinstance(step.move, str)]
    shown = boxes[: saved.position.round]
    card = shown[-1].after.cards[0] if shown else Card(rules=saved.rules)
    name = rival.name
    return {**column(card), "name": name, "label": verbatim(name), "coached": rival.coached}


def line(saved: Saved) -> Message | None:
    return None


def remarks(saved: Saved) -> list[Message]:
    return []


def steps(saved: Saved) -> list[NextStep]:
    return [on_page("share", say("ending-share"), "share", icon="share", id=saved.id)]
