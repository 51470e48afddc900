"""Prizes: things that the dice can show, wherever they are then written."""

from functools import lru_cache
from typing import NamedTuple

from ...card import Card
from ...dice import DICE, FACES, Dice
from ...rules import YACHT, Rules
from ...rules.kinds import kinds
from ..holds import CELL, WHOLE_ROLLS
from ..turn import best_of_rolls, mean_of_holds


class Prize(NamedTuple):
    """The combination that a lower `box` needs, or else `least` or more dice of one `face`."""

    box: str | None = None
    face: int = 0
    least: int = 0

    def is_shown(self, rules: Rules, dice: Dice) -> bool:
        """By five sorted dice."""
        if self.box:
            return rules.scoring[self.box].needs(dice)
        return dice.count(self.face) >= self.least


def combinations_wanted(card: Card) -> list[Prize]:
    """The combinations that this card would pay for. Five alike may pay though its box is full."""
    rules = card.rules
    wanted = set(rules.lower) - set(card.boxes) - kinds(rules).catch_alls - set(rules.after_yacht)
    if card.yacht_scored and (rules.yacht_bonus or set(rules.after_yacht) - set(card.boxes)):
        wanted.add(YACHT)
    return [Prize(box) for box in rules.lower if box in wanted]


def more_of(face: int, keep: Dice) -> list[Prize]:
    """Two to four of a face, and more than `keep` has. Five alike is a combination."""
    return [Prize(face=face, least=least) for least in range(max(keep.count(face), 1) + 1, DICE)]


@lru_cache(maxsize=64)
def rolls_showing(rules: Rules, prize: Prize) -> frozenset[Dice]:
    return frozenset([roll for roll in WHOLE_ROLLS if prize.is_shown(rules, roll)])


def chance_of(rules: Rules, prize: Prize, keep: Dice, rolls_left: int) -> float:
    """The chance of the prize after holding `keep`, for a player who goes for nothing else."""
    return _chances(rules, prize)[rolls_left - 1][CELL[keep]]


@lru_cache(maxsize=64)
def _chances(rules: Rules, prize: Prize) -> tuple[list[float], list[float]]:
    """For each hold, with one roll left and with two."""
    winning = rolls_showing(rules, prize)
    shown = [float(roll in winning) for roll in WHOLE_ROLLS]
    last_roll = mean_of_holds(shown)
    return last_roll, mean_of_holds(best_of_rolls(last_roll, shown))


def sure_points(card: Card, box: str, keep: Dice) -> int:
    """The least that `box` will pay, whatever is rolled beside `keep`."""
    if len(keep) == DICE:
        return card.rules.options(card.boxes, card.yacht_scored, keep).get(box, 0)
    least = card.rules.highest_total
    for face in FACES:
        if not (least := min(least, sure_points(card, box, (*keep, face)))):
            break
    return least


def beyond(dice: Dice, others: Dice) -> Dice:
    """The dice that are left when `others` are taken away: (4, 4, 6) beyond (4, 5) is (4, 6)."""
    return tuple([face for face in FACES for _ in range(dice.count(face) - others.count(face))])
