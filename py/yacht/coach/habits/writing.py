"""The habits that show in the choice of a box."""

from functools import cache

from ...dice import Dice
from ...rules import YACHT, Rules
from ..holds import WHOLE_ROLLS
from .situation import NO_FORK, Fork, Situation, long_shots, shape

# The lowest face that is held for its pips.
HIGH_FACE = 4
# From these points on, three alike are better spent in the lower section.
RICH_TRIO = 25


def from_the_top(seen: Situation) -> Fork:
    """Playing for the card's first free box, or writing in the first that pays anything."""
    tempting, instead, _ = _playing_for(seen, list(seen.points)[:1])
    return Fork([*tempting, *seen.paying(seen.points)[:1]], instead, [*seen.points, *seen.holds])


def from_the_bottom(seen: Situation) -> Fork:
    """Playing for the card's last free box."""
    return _playing_for(seen, list(seen.points)[-1:])


def upper_first(seen: Situation) -> Fork:
    """Playing only for the upper boxes, until they are all filled."""
    return _playing_for(seen, [box for box in seen.rules.upper if box in seen.points])


def upper_last(seen: Situation) -> Fork:
    """Writing only in the lower boxes, until they are all filled."""
    lower = [box for box in seen.rules.lower if box in seen.points]
    return NO_FORK if seen.rolls_left else Fork(lower, seen.plain_box)


def most_points(seen: Situation) -> Fork:
    """Writing where the dice pay most now."""
    most = max(seen.points.values())
    if seen.rolls_left or not most:
        return NO_FORK
    return Fork([box for box, points in seen.points.items() if points == most], seen.plain_box)


def misses_box(seen: Situation) -> Fork:
    """Writing fewer points elsewhere, when the dice make a lower box or three alike."""
    if seen.rolls_left:
        return NO_FORK
    made = [box for box in seen.paying(seen.rules.lower) if box not in seen.kinds.catch_alls]
    made += seen.paying([seen.box_of(seen.face)]) if seen.alike > 2 else []
    most = max(map(seen.points.__getitem__, made), default=0)
    poorer = [box for box, points in seen.points.items() if points < most and box not in made]
    return Fork(poorer, seen.fitting_box, made)


def early_chance(seen: Situation) -> Fork:
    """Spending Chance in the first two thirds of the game."""
    if seen.rolls_left or seen.share_filled >= 2 / 3:
        return NO_FORK
    return Fork(seen.paying(seen.kinds.catch_alls), seen.plain_box)


def lower_first(seen: Situation) -> Fork:
    """Writing three or four alike below, when their upper box would bring the bonus nearer."""
    if seen.rolls_left or not seen.helps_the_bonus:
        return NO_FORK
    boxes, own = seen.paying(seen.boxes_for_alike), seen.box_of(seen.face)
    is_rich = seen.alike == 3 and any(seen.points[box] >= RICH_TRIO for box in boxes)
    return Fork(boxes, None if is_rich else own, [own])


def short_upper(seen: Situation) -> Fork:
    """Writing fewer than three dice in Fours, Fives or Sixes."""
    if seen.rolls_left:
        return NO_FORK
    short = [box for box in seen.rules.upper[3:] if _is_short(seen, box)]
    return Fork(short, seen.box_for_a_poor_roll)


def saves_long_shot(seen: Situation) -> Fork:
    """Spoiling another box to keep a long shot open. Five alike is worth it for half the game."""
    if seen.rolls_left or not seen.long_shots:
        return NO_FORK
    first = seen.long_shots[0]
    if first == YACHT and seen.share_filled < 1 / 2:
        return NO_FORK
    spoiled = [box for box in seen.points if _is_short(seen, box) or not seen.points[box]]
    if first == YACHT and seen.cheap_box:
        # Ones or Twos would have saved a high box as well, so spoiling one is `short_upper`.
        spoiled = [box for box in spoiled if box not in seen.rules.upper[3:]]
    has_way_out = seen.cheap_box or seen.paying(seen.kinds.catch_alls)
    instead = first if seen.is_poor and not has_way_out else None
    return Fork([box for box in spoiled if box not in seen.long_shots], instead, seen.long_shots)


def costly_zero(seen: Situation) -> Fork:
    """Writing a zero in one box, when another was cheaper to give up."""
    if seen.rolls_left:
        return NO_FORK
    spare = (*seen.long_shots, seen.rules.upper[0])
    cheapest = [box for box in boxes_for_a_zero(seen.rules) if box in spare and box in seen.points][
        :1
    ]
    zeros = [box for box, points in seen.points.items() if not points and box not in cheapest]
    cheap = [*zeros, *cheapest, *seen.paying(seen.rules.upper[:2])]
    must_cross_out = cheapest and not seen.paying([*seen.rules.upper[:2], *seen.rules.lower])
    return Fork(zeros, cheapest[0] if must_cross_out and seen.is_poor else None, cheap)


@cache
def boxes_for_a_zero(rules: Rules) -> list[str]:
    """In the order in which to give them up."""
    return sorted([*long_shots(rules), rules.upper[0]], key=lambda box: box == YACHT)


@cache
def has_rich_trios(rules: Rules) -> bool:
    """Whether any box for three alike can pay `RICH_TRIO`."""
    boxes = [box for box in rules.lower if rules.points((1, 3, 6, 6, 6), box)]
    boxes = [box for box in boxes if not rules.points((1, 2, 4, 5, 6), box)]
    trios = [roll for roll in WHOLE_ROLLS if shape(roll)[0] == 3]
    return any(rules.points(roll, box) >= RICH_TRIO for box in boxes for roll in trios)


def _is_short(seen: Situation, box: str) -> bool:
    return box in seen.points and seen.points[box] < seen.rules.par.get(box, 0)


def _playing_for(seen: Situation, boxes: list[str]) -> Fork:
    holds = [hold for hold in seen.holds if any(_serves(seen, hold, box) for box in boxes)]
    return Fork([*boxes, *holds], seen.plain_move if seen.rolls_left else seen.plain_box)


def _serves(seen: Situation, hold: Dice, box: str) -> bool:
    """Whether someone who thinks only of this box would hold these dice."""
    if box in seen.rules.upper:
        return hold == seen.all_of(seen.rules.upper.index(box) + 1)
    if box in seen.kinds.catch_alls:
        return hold == tuple([face for face in seen.dice if face >= HIGH_FACE])
    if box in seen.kinds.straights:
        return len(hold) >= len(set(seen.dice)) - 1 and seen.is_towards_a_straight(hold)
    if box in seen.kinds.alikes:
        return hold == seen.all_of(seen.face)
    return hold == tuple([face for face in seen.dice if face in seen.repeated])
