"""A scorecard as the page draws it: the rows that its rules give it, and one player's column."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NotRequired, TypedDict

from yacht import playbook
from yacht.app.vocabulary.messages import Message, joined, say
from yacht.app.vocabulary.names import box_name, box_needs
from yacht.app.vocabulary.protocol import BoxId, RulesId
from yacht.card import Card
from yacht.rules import Rules


class CardRow(TypedDict):
    name: Message
    # What the box needs and pays, in a few words. Its par may come first.
    need: Message


class Layout(TypedDict):
    """A bonus that the rules lack is 0."""

    rules: RulesId
    upper: list[BoxId]
    lower: list[BoxId]
    rows: dict[BoxId, CardRow]
    rounds: int
    upperGoal: int
    upperBonus: int
    yachtBonus: int


class Cell(TypedDict):
    state: Literal["empty", "open", "filled"]
    # What a screen reader says after the box's name.
    label: Message
    points: NotRequired[int]
    highest: NotRequired[bool]


class BonusNote(TypedDict):
    """How the upper bonus stands, in a few words."""

    text: Message
    tone: Literal["ahead", "behind", "even"]


class Column(TypedDict):
    cells: dict[BoxId, Cell]
    # The subtotal of the upper boxes.
    upper: int
    bonusNote: BonusNote | None
    upperBonus: int
    yachtBonus: int
    total: int


class NamedColumn(Column):
    label: Message


@lru_cache(maxsize=8)
def layout(rules: Rules, shows_pars: bool = False) -> Layout:
    return {
        "rules": rules.id,
        "upper": list(rules.upper),
        "lower": list(rules.lower),
        "rows": {box: _row(rules, box, shows_pars) for box in rules.boxes},
        "rounds": rules.rounds,
        "upperGoal": rules.upper_goal,
        "upperBonus": rules.upper_bonus,
        "yachtBonus": rules.yacht_bonus,
    }


def column(
    card: Card, options: Mapping[str, int | None] | None = None, marks_highest: bool = True
) -> Column:
    """`options` are the boxes that can be filled now, each with its points if they are known."""
    boxes, options = card.boxes, options or {}
    highest = max([points or 0 for points in options.values()], default=0) if marks_highest else -1

    def cell(box: str) -> Cell:
        if box in boxes:
            points = boxes[box]
            return {"state": "filled", "points": points, "label": say("card-filled", points=points)}
        if (offered := options.get(box)) is None:
            return {**EMPTY_CELL, "state": "open"} if box in options else EMPTY_CELL
        return _open_cell(offered, offered == highest)

    return {
        "cells": {box: cell(box) for box in card.rules.boxes},
        "upper": card.upper_subtotal,
        "bonusNote": bonus_note(card),
        "upperBonus": card.upper_bonus,
        "yachtBonus": card.yacht_bonus,
        "total": card.total,
    }


def bonus_note(card: Card) -> BonusNote | None:
    """The pace is three dice of each face, which is just enough for the bonus."""
    rules, boxes = card.rules, card.boxes
    if not rules.upper_bonus:
        return None
    if card.upper_bonus:
        return {"text": say("card-bonus-earned"), "tone": "ahead"}
    free = [box for box in rules.upper if box not in boxes]
    if not free:
        short = say("card-bonus-short", points=rules.upper_goal - card.upper_subtotal)
        return {"text": short, "tone": "even"}
    most_to_come = sum([max(rules.possible_points(box)) for box in free])
    if card.upper_subtotal + most_to_come < rules.upper_goal:
        return {"text": say("card-bonus-missed"), "tone": "even"}
    lead = card.upper_subtotal + sum([rules.par[box] for box in free]) - rules.upper_goal
    if lead < 0:
        return {"text": say("card-bonus-behind", points=-lead), "tone": "behind"}
    if lead > 0:
        return {"text": say("card-bonus-ahead", points=lead), "tone": "ahead"}
    offer = say("card-bonus-offer", bonus=rules.upper_bonus, goal=rules.upper_goal)
    return {"text": offer, "tone": "even"}


def _row(rules: Rules, box: str, shows_par: bool) -> CardRow:
    need = box_needs(rules, box)
    if shows_par:
        need = joined([say("card-par", par=playbook(rules).pars[box]), need])
    return {"name": box_name(rules, box), "need": need}


EMPTY_CELL: Cell = {"state": "empty", "label": say("card-free")}


def _open_cell(points: int, is_highest: bool) -> Cell:
    stands_out = is_highest and points > 0
    label = say("card-highest", points=points) if stands_out else say("card-points", points=points)
    return {"state": "open", "points": points, "highest": is_highest, "label": label}
