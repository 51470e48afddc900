"""Values from independent exact solvers of the same rules, kept in `tests/reference`.

A card is written as its boxes in order, `-` for a free one, and then `+N` Yacht bonuses.
A choice is a box id, or the faces held (`none` for no dice).
"""

from pathlib import Path
from types import SimpleNamespace as Case

from yacht import Card
from yacht.rules import MAIN, find

FOLDER = Path(__file__).parent.parent / "reference"


def _rows(name):
    lines = (FOLDER / f"{name}.txt").read_text().splitlines()
    return [line.split(" | ") for line in lines if not line.startswith("#")]


def _boxes(text, rules=MAIN):
    cells = zip(rules.boxes, text.split(), strict=True)
    return {box: int(cell) for box, cell in cells if cell != "-"}


def _card(text, rules=MAIN):
    boxes, bonuses = text.split(" +")
    return Card(_boxes(boxes, rules), int(bonuses), rules)


def faces(digits):
    return tuple(map(int, digits))


def _choice(text):
    """A box, or a tuple of the faces held."""
    if text == "none":
        return ()
    return faces(text) if text.isdigit() else text


def _values(text):
    return {_choice(key): float(value) for key, value in (p.split("=") for p in text.split())}


SCORING = [
    Case(card=_card(card), dice=faces(dice), options=_boxes(options), box=box, total=int(total))
    for card, dice, options, box, total in _rows("scoring")
]

ADVICE = [
    Case(card=_card(card), dice=faces(dice), rolls_left=int(left), expected=_values(values))
    for card, dice, left, values in _rows("advice")
]

CHANCES = [
    Case(
        card=_card(card),
        dice=faces(dice),
        rolls_left=int(left),
        target=int(target),
        best_for_mean=_choice(best),
        probability=_values(values),
    )
    for card, dice, left, target, best, values in _rows("chances")
]

# The games other than the main one. A case without a target has None for it and its probability.
FAMILY = [
    Case(
        card=_card(card, find(rules)),
        total=int(total),
        dice=faces(dice),
        rolls_left=int(left),
        options=_boxes(options, find(rules)),
        expected=_values(means),
        target=None if target == "-" else int(target),
        probability=None if target == "-" else _values(chances),
    )
    for rules, card, total, dice, left, options, means, target, chances in _rows("family")
]

HOUSE = [
    Case(
        card=_card(card, find(rules)),
        total=int(total),
        dice=faces(dice),
        rolls_left=int(left),
        options=_boxes(options, find(rules)),
        expected=_values(means),
    )
    for rules, card, total, dice, left, options, means in _rows("house")
]

GAMES = [
    Case(
        seed=seed,
        moves=moves,
        rolls=[faces(roll) for roll in rolls.split()],
        points=list(map(int, points.split())),
        totals=list(map(int, totals.split())),
        luck=float(luck),
        loss=float(loss),
    )
    for seed, moves, rolls, points, totals, luck, loss in _rows("games")
]
