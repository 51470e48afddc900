"""The score of a game played with real dice: a box and its points for each turn, and no dice.

An entry is written as its box's letter and its points, with `+` for a Yacht bonus that the points
alone do not prove. A last `!` is a generala servida.

>>> sheet = Sheet.of(MAIN, 1, read("L50F30I25+", MAIN))
>>> sheet.position.cards[0].total
305
"""

import re
from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement
from string import ascii_uppercase
from typing import NamedTuple

from .card import Card
from .dice import DICE, FACES
from .errors import IllegalMove, Refusal, brief
from .game import Game, Position
from .rules import MAIN, MAX_PLAYERS, ROLLS, Rules
from .rules.scoring import is_yacht

_LONGEST_ENTRY = len("A100+")


class Written(NamedTuple):
    box: str
    points: int
    yacht_bonus: bool = False


# None stands for five alike on the first roll, where that wins at once.
Turn = Written | None


class Sheet(NamedTuple):
    """Immutable. There is a position before each turn, and one after the last."""

    turns: tuple[Turn, ...]
    positions: tuple[Position, ...]

    @staticmethod
    def of(rules: Rules = MAIN, seats: int = 1, turns: Iterable[Turn] = ()) -> "Sheet":
        sheet = Sheet((), (Game.replay("", seats, (), rules).position,))
        for turn in turns:
            sheet = sheet.add(turn)
        return sheet

    @property
    def position(self) -> Position:
        return self.positions[-1]

    def add(self, turn: Turn) -> "Sheet":
        before = self.position
        if before.is_over:
            raise IllegalMove("game_over", "the game is over")
        after = _served(before) if turn is None else _written(before, turn)
        return Sheet((*self.turns, turn), (*self.positions, after))

    def turn_of(self, seat: int, box: str) -> int | None:
        """When a seat's box was written, if it has been."""
        for number, (turn, before) in enumerate(zip(self.turns, self.positions, strict=False)):
            if turn and turn.box == box and before.seat == seat:
                return number
        return None

    def correct(self, number: int, written: Written) -> "Sheet":
        """With one turn written anew. The later ones must still be possible."""
        sheet = Sheet(self.turns[:number], self.positions[: number + 1]).add(written)
        for turn in self.turns[number + 1 :]:
            try:
                sheet = sheet.add(turn)
            except Refusal as refusal:
                box = turn.box if turn else written.box
                message = f"the later entry in {box} rests on this one: {refusal}"
                raise Refusal("entry_depends", message, box=box) from None
        return sheet


def points_for(card: Card, box: str) -> list[int]:
    """What a free box can hold now, rising."""
    possible = sorted(card.rules.possible_points(box))
    return [points for points in possible if _can_hold(card, box, points)]


def earns_yacht_bonus(card: Card, box: str, points: int) -> bool:
    """Whether five alike, with their bonus, could be what writes these points."""
    is_due = bool(card.rules.yacht_bonus) and card.yacht_scored
    return is_due and points in _by_five_alike(card, box)


def proves_yacht_bonus(card: Card, box: str, points: int) -> bool:
    """Whether these points come with a Yacht bonus, since no other roll writes them."""
    return points in _only_by_five_alike(card.rules, box) and earns_yacht_bonus(card, box, points)


def brings_yacht_bonus(card: Card, written: Written) -> bool:
    return written.yacht_bonus or proves_yacht_bonus(card, written.box, written.points)


def entries_for(card: Card, box: str) -> list[Written]:
    """Every distinct entry that a free box allows now: by points, then those that claim a bonus."""
    plain = [Written(box, points) for points in points_for(card, box)]
    return plain + [
        entry._replace(yacht_bonus=True)
        for entry in plain
        if earns_yacht_bonus(card, box, entry.points) and not brings_yacht_bonus(card, entry)
    ]


def entry_of(position: Position, box: str) -> Written:
    """What writes a position's dice in a legal box."""
    card, plain = position.card, Written(box, position.options[box])
    is_earned = bool(card.rules.yacht_bonus_for(card.yacht_scored, position.dice))
    return plain._replace(yacht_bonus=is_earned and not brings_yacht_bonus(card, plain))


def may_be_served(position: Position) -> bool:
    return position.rules.served_wins and len(position.cards) > 1 and not position.is_over


def write(sheet: Sheet) -> str:
    letters = dict(zip(sheet.position.rules.boxes, ascii_uppercase, strict=False))
    return "".join(
        f"{letters[turn.box]}{turn.points}{'+' * turn.yacht_bonus}" if turn else "!"
        for turn in sheet.turns
    )


def read(text: str, rules: Rules) -> list[Turn]:
    if len(text) > MAX_PLAYERS * rules.rounds * _LONGEST_ENTRY:
        raise Refusal("bad_moves", f"no sheet is {len(text)} characters long")
    boxes = dict(zip(ascii_uppercase, rules.boxes, strict=False))
    turns: list[Turn] = []
    for letter, points, bonus, other in re.findall(r"(?s)([A-Z])(0|[1-9][0-9]*)(\+?)|(.)", text):
        if other != "!" and letter not in boxes:
            raise Refusal("bad_moves", f"{letter + points + other!r} is not an entry")
        turns.append(None if other else Written(boxes[letter], int(points), bool(bonus)))
    return turns


def _can_hold(card: Card, box: str, points: int) -> bool:
    # Five alike may have to go elsewhere as a joker, and a double needs the yacht box.
    if points in _only_by_five_alike(card.rules, box):
        return points in _by_five_alike(card, box)
    return points in card.rules.possible_points(box)


def _by_five_alike(card: Card, box: str) -> set[int]:
    legal = [card.options((face,) * DICE) for face in FACES]
    return {options[box] for options in legal if box in options}


@cache
def _only_by_five_alike(rules: Rules, box: str) -> frozenset[int]:
    others = [dice for dice in combinations_with_replacement(FACES, DICE) if not is_yacht(dice)]
    paid = {rules.points(dice, box, first) for dice in others for first in (False, True)}
    return rules.possible_points(box) - paid


def _written(position: Position, written: Written) -> Position:
    card, points = position.card, written.points
    box = card.rules.known_box(written.box)
    if box in card.boxes:
        raise IllegalMove("box_filled", f"the box {box} is already filled", box=box)
    if type(points) is not int or not _can_hold(card, box, points):
        raise Refusal("bad_points", f"the box {box} cannot hold {brief(points)} now", box=box)
    if written.yacht_bonus and not earns_yacht_bonus(card, box, points):
        raise Refusal("bad_bonuses", f"no five alike writes {points} in {box} with a bonus now")
    cards = list(position.cards)
    bonuses = card.yacht_bonuses + brings_yacht_bonus(card, written)
    cards[position.seat] = Card({**card.boxes, box: points}, bonuses, card.rules)
    return Position(tuple(cards), position.turn + 1)


def _served(position: Position) -> Position:
    if not may_be_served(position):
        raise IllegalMove("not_served", "five alike wins at once only in a Generala of several")
    # Which face it was is neither known nor of any account.
    return position._replace(dice=(FACES[0],) * DICE, rolls_left=ROLLS - 1)
