"""Players with one planted flaw: perfect, but for one thing that they always do.

Each flaw is written as a person would describe it, without the catalogue that has to find it.
"""

from collections.abc import Callable

from yacht import Card, advise
from yacht.coach.habits.catalogue import HabitId
from yacht.dice import Dice
from yacht.rules import YACHT
from yacht.simulation import Bot

Move = str | Dice
# From the card, the sorted dice and every move, best first: the move made, or None for the best.
Flaw = Callable[[Card, Dice, list[Move]], Move | None]


def with_flaw(flaw: Flaw) -> Bot:
    def bot(card: Card, dice: Dice, rolls_left: int) -> Move:
        moves = [choice.box or choice.keep or () for choice in advise(card, dice, rolls_left)]
        move = flaw(card, tuple(sorted(dice)), moves)
        return move if move is not None and move in moves else moves[0]

    return bot


def _holds_both_pairs(card: Card, dice: Dice, moves: list[Move]) -> Move | None:
    pairs = tuple(face for face in dice if dice.count(face) == 2)
    return pairs if len(pairs) == 4 else None


def _ignores_the_card(card: Card, dice: Dice, moves: list[Move]) -> Move | None:
    if _is_one_face(moves[0]) and len(_commonest(dice)) == 2:
        return _commonest(dice)
    return None


def _adds_a_high_die(card: Card, dice: Dice, moves: list[Move]) -> Move | None:
    best = moves[0]
    high = [face for face in dice if face >= 4 and dice.count(face) == 1]
    if isinstance(best, tuple) and _is_one_face(best) and len(best) in (2, 3) and high:
        return tuple(sorted((*best, high[-1])))
    return None


def _banks_the_small_straight(card: Card, dice: Dice, moves: list[Move]) -> Move | None:
    points = card.options(dice)
    is_small = points.get("small_straight") and not points.get("large_straight")
    return "small_straight" if is_small else None


def _burns_chance(card: Card, dice: Dice, moves: list[Move]) -> Move | None:
    points = card.options(dice)
    is_highest = points.get("chance") == max(points.values())
    return "chance" if isinstance(moves[0], str) and is_highest else None


def _stops_at_three(card: Card, dice: Dice, moves: list[Move]) -> Move | None:
    alike = _commonest(dice)
    return card.rules.own_box(alike) if len(alike) >= 3 and moves[0] == alike else None


def _grabs_a_full_house(card: Card, dice: Dice, moves: list[Move]) -> Move | None:
    return "full_house" if card.options(dice).get("full_house") else None


def _prefers_the_lower_section(card: Card, dice: Dice, moves: list[Move]) -> Move | None:
    made = [box for box in ("four_kind", "three_kind") if card.options(dice).get(box)]
    return made[0] if made and moves[0] in card.rules.upper else None


def _takes_the_most_above(card: Card, dice: Dice, moves: list[Move]) -> Move | None:
    points = card.options(dice)
    upper = [box for box in card.rules.upper if box in points]
    return max(upper, key=points.__getitem__) if moves[0] in card.rules.upper else None


def _never_gives_up_five_alike(card: Card, dice: Dice, moves: list[Move]) -> Move | None:
    hopes = [box for box in (YACHT, *card.rules.after_yacht) if card.options(dice).get(box) == 0]
    return next((move for move in moves if move not in hopes), None)


def _zeroes_the_full_house(card: Card, dice: Dice, moves: list[Move]) -> Move | None:
    points = card.options(dice)
    is_poor = isinstance(moves[0], str) and points[moves[0]] <= 2
    return "full_house" if is_poor and points.get("full_house") == 0 else None


def _chases_any_straight(card: Card, dice: Dice, moves: list[Move]) -> Move | None:
    middle = tuple(sorted({2, 3, 4, 5}.intersection(dice)))
    is_open = any("straight" in box for box in card.options(dice))
    return middle if is_open and len(middle) >= 2 and _is_one_face(moves[0]) else None


def _never_draws(card: Card, dice: Dice, moves: list[Move]) -> Move | None:
    best = moves[0]
    is_draw = isinstance(best, tuple) and len(set(best)) == 4
    has_small = card.options(dice).get("small_straight")
    return next(filter(_is_one_face, moves)) if is_draw and not has_small else None


def _keeps_the_lower_pair(card: Card, dice: Dice, moves: list[Move]) -> Move | None:
    pairs = tuple(face for face in dice if dice.count(face) == 2)
    return pairs[:2] if len(pairs) == 4 and moves[0] == pairs[2:] else None


def _commonest(dice: Dice) -> Dice:
    face = max(dice, key=lambda face: (dice.count(face), face))
    return (face,) * dice.count(face)


def _is_one_face(move: Move) -> bool:
    return isinstance(move, tuple) and len(set(move)) == 1


# By the habit that should be named.
FLAWS: dict[HabitId, Flaw] = {
    "two_pairs": _holds_both_pairs,
    "filled_face": _ignores_the_card,
    "stray_die": _adds_a_high_die,
    "free_roll": _banks_the_small_straight,
    "early_chance": _burns_chance,
    "stops_early": _stops_at_three,
    "early_full_house": _grabs_a_full_house,
    "lower_first": _prefers_the_lower_section,
    "short_upper": _takes_the_most_above,
    "saves_long_shot": _never_gives_up_five_alike,
    "costly_zero": _zeroes_the_full_house,
    "breaks_set": _chases_any_straight,
    "passes_straight": _never_draws,
    "low_pair": _keeps_the_lower_pair,
}
