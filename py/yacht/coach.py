"""What best play knows: the worth of a card and of every choice, for the mean or for a target."""

from collections.abc import Iterable
from itertools import islice
from typing import Literal, NamedTuple

from . import rules, tables, turn
from .card import Card
from .chances import LEAST, MOST, chance, floor
from .dice import DICE, FACES, Dice, as_dice, whole_number
from .errors import IllegalMove, Refusal, brief
from .ranking import Ranking
from .rules import ROLLS, Box
from .states import State, banked, ceiling
from .turn import Turn, endings_of
from .values import worth

Verdict = Literal["certain", "out_of_reach", "open"]


class Choice(NamedTuple):
    """Either the faces to `keep` or the `box` to fill, and what follows from it."""

    keep: Dice | None
    box: Box | None
    expected: float
    """The mean final total, if best play for the mean follows."""
    probability: float | None = None
    """Of reaching the target, playing for it. None without a target."""


def expected(card: Card) -> float:
    """The mean final total with best play, between turns.

    >>> round(expected(Card()), 4)
    254.5877
    """
    if _checked_card(card).is_full:
        return float(card.total)
    return banked(card) + for_the_mean(State.of(card)).start


def probability(card: Card, target: int) -> float:
    """An estimate of the chance of a final total of `target` or more, playing for it.

    It is exactly 1 or 0 when, and only when, the target is certain or out of reach.

    >>> round(probability(Card(), 300), 2)
    0.18
    """
    match verdict(card, (), ROLLS, target):
        case "certain":
            return 1.0
        case "out_of_reach":
            return 0.0
    return min(max(_for_a_need(State.of(card), _need(card, target)).start, LEAST), MOST)


def advise(
    card: Card, dice: Iterable[int], rolls_left: int, target: int | None = None
) -> list[Choice]:
    """Every legal box and distinct hold, best first: for the mean, or for reaching `target`.

    >>> advise(Card(), (1, 1, 6, 6, 6), rolls_left=2)[0].keep
    (6, 6, 6)
    """
    roll, left = as_dice(dice), _checked_rolls(rolls_left, range(ROLLS))
    ranked, points = _ranking(card, target).choices(roll, left), banked(card)
    return [
        Choice(
            keep=None if isinstance(choice, Box) else choice,
            box=choice if isinstance(choice, Box) else None,
            expected=points + values[-1],
            probability=None if target is None else values[0],
        )
        for choice, values in ranked
    ]


def endings(
    card: Card, keep: Iterable[int], rolls_left: int, target: int | None = None
) -> dict[Box, float]:
    """How often the turn ends in each box after holding `keep` and playing on as advised.

    The likeliest comes first, and a box in which it never ends is left out.
    """
    faces, left = _checked_keep(keep), _checked_rolls(rolls_left, range(1, ROLLS))
    return _ranking(card, target).endings(faces, left)


def verdict(card: Card, dice: Iterable[int], rolls_left: int, target: int) -> Verdict:
    """Whether right play reaches `target` whatever the dice do, or no dice and no play can.

    Exact both ways. Before a turn's first roll `dice` is `()`.
    """
    state, need = State.of(_checked_card(card)), _need(card, target)
    roll = () if isinstance(dice, tuple | list) and not dice else as_dice(dice)
    left = _checked_rolls(rolls_left, range(ROLLS if roll else ROLLS + 1))
    if need <= card.upper_bonus:
        return "certain"
    if need > ceiling(state):
        return "out_of_reach"
    if not roll:
        return "certain" if need <= floor(state) else "open"
    # A re-roll makes nothing sure, as the same faces may return, and rules nothing out.
    stops = [
        (state.after(box, points), need - points - bonus)
        for box, points, bonus in endings_of(state.row, roll)
    ]
    if any(rest <= floor(after) for after, rest in stops):
        return "certain"
    return (
        "open" if left or any(rest <= ceiling(after) for after, rest in stops) else "out_of_reach"
    )


def warm_up(chances: bool) -> None:
    """Load the tables and run the code once, so that the first real call is quick."""
    turn.prepare()
    endings(Card(), (), ROLLS - 1)
    if chances:
        endings(Card(), (), ROLLS - 1, target=rules.HIGHEST_TOTAL // 5)


@tables.remembered(16)
def for_the_mean(state: State) -> Turn:
    """The turn valued by the mean of the points still to come."""
    return Turn(
        state.row, lambda box, points, bonus: points + bonus + worth(state.after(box, points))
    )


@tables.remembered(16)
def _for_a_need(state: State, need: int) -> Turn:
    return Turn(
        state.row,
        lambda box, points, bonus: chance(state.after(box, points), need - points - bonus),
    )


def _ranking(card: Card, target: int | None) -> Ranking:
    if _checked_card(card).is_full:
        raise IllegalMove("game_over", "the card is full: there is nothing left to choose")
    state = State.of(card)
    aims = [] if target is None else [_for_a_need(state, _need(card, target))]
    return Ranking(state.row, [*aims, for_the_mean(state)])


def _need(card: Card, target: object) -> int:
    total = whole_number(target)
    if total is None:
        raise Refusal("bad_target", f"a target is a whole number of points, not {brief(target)}")
    return total - banked(card)


def _checked_card(card: object) -> Card:
    if not isinstance(card, Card):
        raise Refusal("bad_card", f"the coach needs a Card, not {brief(card)}")
    return card


def _checked_rolls(rolls_left: object, allowed: range) -> int:
    number = whole_number(rolls_left)
    if number is None or number not in allowed:
        message = f"rolls_left is from {allowed[0]} to {allowed[-1]} here, not {brief(rolls_left)}"
        raise Refusal("bad_rolls_left", message)
    return number


def _checked_keep(keep: Iterable[int]) -> Dice:
    if isinstance(keep, Iterable):
        faces = [whole_number(die) or 0 for die in islice(keep, DICE)]
        if len(faces) < DICE and all(face in FACES for face in faces):
            return tuple(sorted(faces))
    raise Refusal("bad_hold", f"a hold is 0 to {DICE - 1} faces from 1 to 6, not {brief(keep)}")
