"""Positions from real play with a tempting mistake, for a lesson's drill and for a run."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from typing import TypedDict, cast

from . import tables
from .card import Card
from .dice import as_dice
from .game import Position
from .rules import ROLLS, Rules, find

# A mistake that costs fewer points makes no puzzle.
LEAST_COST = 1
# A run ends at this many wrong answers.
LIVES = 3
# How many puzzles of each later stage a run climbs through.
STAGE = 6


class Stock(TypedDict):
    """A game's puzzles by their keys. Every list runs from the easiest to the hardest."""

    # By lesson, in the order taught. That lesson and the earlier ones give the best move.
    lessons: dict[str, list[str]]
    # The playbook gives the best move, and the good computer misses it.
    tricky: list[str]
    # The playbook's move is the tempting mistake. Endgames are from the last rounds.
    exceptions: list[str]
    endgames: list[str]


def key_of(position: Position, is_sorted: bool = True) -> str:
    """The rules, the boxes in order, the Yacht bonuses, the dice and the rolls left.

    >>> key_of(Position((Card({"threes": 9}),), 1, (5, 1, 2, 5, 2), 2))
    'yacht13/,,9,,,,,,,,,,/0/12255/2'
    """
    card = position.card
    boxes = ",".join([str(card.boxes.get(box, "")) for box in card.rules.boxes])
    dice = "".join(map(str, sorted(position.dice) if is_sorted else position.dice))
    return f"{card.rules.id}/{boxes}/{card.yacht_bonuses}/{dice}/{position.rolls_left}"


def position_of(key: str) -> Position:
    id_, boxes, bonuses, dice, rolls_left = key.split("/")
    points = zip(find(id_).boxes, boxes.split(","), strict=True)
    card = Card({box: int(text) for box, text in points if text}, int(bonuses), rules=id_)
    if card.is_full or int(rolls_left) not in range(ROLLS):
        raise ValueError("there is nothing to decide")
    return Position((card,), len(card.boxes), as_dice(map(int, dice)), int(rolls_left))


def stock(rules: Rules) -> Stock:
    return cast("Stock", tables.facts("puzzles", rules))


def shuffled(keys: Sequence[str], seed: str) -> list[str]:
    """By a hash, since `random` may shuffle otherwise in a friend's version of Python."""
    return sorted(keys, key=lambda key: sha256(f"{seed}/{key}".encode()).digest())


@lru_cache(maxsize=1)
def run(rules: Rules, seed: str) -> list[str]:
    """The keys of a run in order: each lesson, the later stages, and then all that are as hard."""
    found = stock(rules)
    steps = [*found["lessons"].values()]
    for stage in (found["tricky"], found["exceptions"], found["endgames"]):
        size = len(stage) // STAGE
        steps += [stage[step * size : (step + 1) * size] for step in range(STAGE)]
    climb = [shuffled(step, seed)[0] for step in steps]
    rest = {*found["exceptions"], *found["endgames"]}.difference(climb)
    return climb + shuffled(list(rest), seed)
