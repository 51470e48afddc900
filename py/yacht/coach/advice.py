"""What to expect of a card and of every choice, playing for the mean or for a target."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from .. import tables
from ..arguments import as_target, instance_of, number_in, numbers_in
from ..card import Card
from ..dice import DICE, FACES, Dice, as_dice
from ..errors import IllegalMove, Refusal, brief
from ..rules import MAIN, ROLLS, Rules
from .bonus import upper_bonus_chance
from .chances import chance, floor, left_open
from .ranking import Ranking, settled
from .states import State, banked, ceiling
from .turn import Ending, Turn, best_endings, endings_of
from .values import value

Verdict = Literal["certain", "out_of_reach", "open"]


class Choice(NamedTuple):
    """Either the faces to `keep` or the `box` to fill, and what follows from it."""

    keep: Dice | None
    box: str | None
    expected: float
    """The mean final total, if best play for the mean follows."""
    probability: float | None = None
    """Of reaching the target or of winning, playing for that. None when playing for the mean."""


def expected(card: Card) -> float:
    """The mean final total with best play, between turns.

    >>> round(expected(Card()), 4)
    254.5877
    """
    if instance_of(Card, "card", card).is_full:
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
    return left_open(_for_a_need(State.of(card), _need(card, target)).start)


def bonus_chance(card: Card) -> float:
    """The chance of the upper bonus with best play for the mean, between turns.

    It is exactly 1 once the bonus is won, and 0 when it is out of reach or the rules have none.

    >>> round(bonus_chance(Card()), 2)
    0.68
    """
    return upper_bonus_chance(State.of(instance_of(Card, "card", card)))


def advise(
    card: Card, dice: Iterable[int], rolls_left: int, target: int | None = None
) -> list[Choice]:
    """Every legal box and distinct hold, best first: for the mean, or for reaching `target`.

    >>> advise(Card(), (1, 1, 6, 6, 6), rolls_left=2)[0].keep
    (6, 6, 6)
    """
    roll, left = as_dice(dice), number_in(range(ROLLS), "rolls_left", rolls_left)
    return choices_by(_ranking(card, target), card, roll, left)


def choices_by(ranking: Ranking, card: Card, dice: Dice, rolls_left: int) -> list[Choice]:
    """The choices in the order of a ranking that rates them by the mean, or by an aim first."""
    points = banked(card)
    return [
        Choice(
            keep=None if isinstance(choice, str) else choice,
            box=choice if isinstance(choice, str) else None,
            expected=points + ratings[-1],
            probability=ratings[0] if len(ratings) > 1 else None,
        )
        for choice, ratings in ranking.choices(dice, rolls_left)
    ]


def endings(
    card: Card, keep: Iterable[int], rolls_left: int, target: int | None = None
) -> dict[str, float]:
    """How often the turn ends in each box after holding `keep` and playing on as advised.

    A zero counts as an ending in its box: `outcomes` tells it from a box that is made. The
    likeliest comes first, and a box in which the turn never ends is left out.
    """
    shares = dict.fromkeys(instance_of(Card, "card", card).rules.boxes, 0.0)
    for (box, _, _), share in outcomes(card, keep, rolls_left, target).items():
        shares[box] += share
    boxes = [(box, share) for box, share in shares.items() if share]
    return dict(sorted(boxes, key=lambda item: -settled(item[1])))


def outcomes(
    card: Card, keep: Iterable[int], rolls_left: int, target: int | None = None
) -> dict[Ending, float]:
    """As `endings`, but by the box, the points written in it and the Yacht bonus, in no order."""
    faces, left = _checked_keep(keep), number_in(range(1, ROLLS), "rolls_left", rolls_left)
    return _ranking(card, target).outcomes(faces, left)


def verdict(card: Card, dice: Iterable[int], rolls_left: int, target: int) -> Verdict:
    """Whether right play reaches `target` whatever the dice do, or no dice and no play can.

    Exact both ways. Before a turn's first roll `dice` is `()`.
    """
    state, need = State.of(instance_of(Card, "card", card)), _need(card, target)
    roll = () if isinstance(dice, tuple | list) and not dice else as_dice(dice)
    left = number_in(range(ROLLS if roll else ROLLS + 1), "rolls_left", rolls_left)
    if need <= card.upper_bonus:
        return "certain"
    if need > ceiling(state):
        return "out_of_reach"
    if not roll:
        return "certain" if need <= floor(state) else "open"
    # Only stopping can be certain, since a re-roll may show the same faces again.
    stops = [
        (state.after(box, points), need - points - bonus)
        for box, points, bonus in endings_of(state, roll, first_roll=left == ROLLS - 1)
    ]
    if any(rest <= floor(after) for after, rest in stops):
        return "certain"
    if any(rest <= ceiling(after) for after, rest in stops):
        return "open"
    return "open" if left and need <= _ceiling_by_rerolling(state) else "out_of_reach"


def warm_up(chances: bool, rules: Rules | str = MAIN) -> None:
    """Load the tables and run the code once, so that the first real call is quick."""
    card = Card(rules=rules)
    endings(card, (), ROLLS - 1)
    if instance_of(bool, "chances", chances):
        endings(card, (), ROLLS - 1, target=round(expected(card)))


@tables.remembered(16)
def for_the_mean(state: State) -> Turn:
    """The turn rated by the mean of the points still to come."""
    return Turn(state, lambda box, points, bonus: points + bonus + value(state.after(box, points)))


@tables.remembered(16)
def _for_a_need(state: State, need: int) -> Turn:
    return Turn(
        state,
        lambda box, points, bonus: chance(state.after(box, points), need - points - bonus),
    )


def _ceiling_by_rerolling(state: State) -> int:
    """The most points that can still come after a re-roll, which forfeits served points."""
    if not state.rules.served_points:
        return ceiling(state)

    def most(box: str, points: int, bonus: int) -> int:
        return points + bonus + ceiling(state.after(box, points))

    return max(best_endings(state, most))


def _ranking(card: Card, target: int | None) -> Ranking:
    if instance_of(Card, "card", card).is_full:
        raise IllegalMove("game_over", "the card is full: there is nothing left to choose")
    state = State.of(card)
    aims = [] if target is None else [_for_a_need(state, _need(card, target))]
    return Ranking(state, [*aims, for_the_mean(state)])


def _need(card: Card, target: object) -> int:
    return as_target(target) - banked(card)


def _checked_keep(keep: Iterable[int]) -> Dice:
    faces = numbers_in(FACES, keep, DICE - 1)
    if faces is None:
        message = f"a hold is 0 to {DICE - 1} faces from 1 to 6, not {brief(keep)}"
        raise Refusal("bad_hold", message)
    return tuple(sorted(faces))
