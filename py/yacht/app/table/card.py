"""A scorecard as the page draws it: its rows, and one player's column."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from ...card import Card
from ...rules import Rules
from ..protocol import BoxId, RulesId


class Layout(TypedDict):
    """A bonus that the rules lack is 0."""

    rules: RulesId
    upper: list[BoxId]
    lower: list[BoxId]
    rounds: int
    upperGoal: int
    upperBonus: int
    yachtBonus: int


class Cell(TypedDict):
    state: Literal["empty", "open", "filled"]
    points: NotRequired[int]
    highest: NotRequired[bool]


class Column(TypedDict):
    cells: dict[BoxId, Cell]
    upper: int
    # How far the filled upper boxes are above three of each face.
    pace: int
    upperBonus: int
    yachtBonus: int
    total: int


def layout(rules: Rules) -> Layout:
    return {
        "rules": rules.id,
        "upper": list(rules.upper),
        "lower": list(rules.lower),
        "rounds": rules.rounds,
        "upperGoal": rules.upper_goal,
        "upperBonus": rules.upper_bonus,
        "yachtBonus": rules.yacht_bonus,
    }


def column(card: Card, options: Mapping[str, int | None] | None = None) -> Column:
    """`options` are the boxes that can be filled now, each with its points if they are known."""
    boxes, options = card.boxes, options or {}
    highest = max([points or 0 for points in options.values()], default=0)

    def cell(box: str) -> Cell:
        if box in boxes:
            return {"state": "filled", "points": boxes[box]}
        if box not in options:
            return {"state": "empty"}
        if (points := options[box]) is None:
            return {"state": "open"}
        return {"state": "open", "points": points, "highest": points == highest}

    return {
        "cells": {box: cell(box) for box in card.rules.boxes},
        "upper": card.upper_subtotal,
        "pace": sum([boxes[box] - par for box, par in card.rules.par.items() if box in boxes]),
        "upperBonus": card.upper_bonus,
        "yachtBonus": card.yacht_bonus,
        "total": card.total,
    }
