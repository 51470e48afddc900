"""The boxes that have been written in a game, and the sentence that reports one."""

from collections.abc import Iterator
from typing import NamedTuple

from yacht.app.storage.saved import Saved
from yacht.app.vocabulary.messages import Message, say
from yacht.app.vocabulary.names import box_name, seat_name
from yacht.game import Position, Roll


class WrittenBox(NamedTuple):
    seat: int
    box: str
    points: int
    # The bonuses that it brought.
    upper_bonus: int
    yacht_bonus: int
    # The seat's total with all of these.
    total: int

    @staticmethod
    def between(before: Position, box: str, after: Position) -> "WrittenBox":
        card = after.cards[before.seat]
        upper_bonus = card.upper_bonus - before.card.upper_bonus
        yacht_bonus = card.yacht_bonus - before.card.yacht_bonus
        return WrittenBox(before.seat, box, card.boxes[box], upper_bonus, yacht_bonus, card.total)

    @property
    def bonus(self) -> int:
        return self.upper_bonus + self.yacht_bonus


def latest_first(saved: Saved) -> Iterator[WrittenBox]:
    if saved.origin == "real":
        sheet = saved.sheet()
        for number in reversed(range(len(sheet.turns))):
            if turn := sheet.turns[number]:
                before, after = sheet.positions[number : number + 2]
                yield WrittenBox.between(before, turn.box, after)
    else:
        for before, move, after in reversed(saved.replay().steps):
            if not isinstance(move, Roll):
                yield WrittenBox.between(before, move, after)


def report(saved: Saved, written: WrittenBox) -> Message:
    """Such as "12 in Sixes", after the player's name where there are several."""
    box, points = box_name(saved.rules, written.box), written.points
    if written.bonus:
        move = say("table-wrote-with-bonus", points=points, box=box, bonus=written.bonus)
    elif saved.rules.zero_is_crossed_out and not points:
        move = say("table-crossed-out", box=box)
    else:
        move = say("table-wrote", points=points, box=box)
    if saved.seats == 1:
        return move
    return say("table-named", name=seat_name(saved.players, written.seat), sentence=move)
