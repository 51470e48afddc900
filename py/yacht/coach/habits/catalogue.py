"""The habits. Each is a fork: the moves that tempt, and the one that a rule of thumb makes instead.

The page has each rule in words, under the function's name. Change the two together.
"""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from ...dice import DICE, FACES, Dice
from ...rules import ROLLS, YACHT
from .situation import RICH_STRAIGHT, Option, Situation, shape

HabitId = Literal[
    "two_pairs",
    "low_pair",
    "filled_face",
    "stray_die",
    "free_roll",
    "early_chance",
    "stops_early",
    "early_full_house",
    "lower_first",
    "short_upper",
    "saves_long_shot",
    "costly_zero",
    "breaks_set",
    "passes_straight",
]

# Under this sum, Chance pays less than it will for the bad turn that it is kept for.
POOR_SUM = 20
# From this sum on, three alike are better spent in the lower section.
RICH_SUM = 25
# From these points on, two pairs are worth their own box, where there is one.
RICH_PAIRS = 18
RUN_OF_FOUR = (2, 3, 4, 5, 5)


class Fork(NamedTuple):
    tempting: Sequence[Option] = ()
    instead: Option | None = None


NO_FORK = Fork()


def two_pairs(seen: Situation) -> Fork:
    """Holding two pairs for a full house."""
    if seen.alike != 2 or seen.points.get("two_pairs", 0) >= RICH_PAIRS:
        return NO_FORK
    faces = [face for face in seen.repeated if seen.wants(face)] or seen.dice
    holds = [hold for hold in seen.holds if shape(hold) == (2, 2)]
    return Fork([*holds, *seen.paying(["two_pairs"])], seen.collect(faces))


def low_pair(seen: Situation) -> Fork:
    """Holding the lower of two pairs, when the higher one's upper box is free."""
    if shape(seen.dice) != (2, 2, 1) or not seen.wants(seen.face):
        return NO_FORK
    return Fork([seen.all_of(seen.repeated[0])], seen.collect([seen.face]))


def filled_face(seen: Situation) -> Fork:
    """Collecting a face whose upper box is filled, with another on the table whose box is free."""
    if seen.alike > 2 or not any(map(seen.wants, seen.dice)):
        return NO_FORK
    collecting = [hold for hold in seen.holds if shape(hold) in ((1,), (2,), (2, 1), (2, 1, 1))]
    return Fork(
        [hold for hold in collecting if not seen.wants(_commonest(hold))], seen.collect(seen.dice)
    )


def stray_die(seen: Situation) -> Fork:
    """Holding an odd die beside a pair or a trio."""
    holds = [hold for hold in seen.holds if shape(hold) in ((2, 1), (3, 1), (2, 1, 1))]
    return Fork(holds, seen.collect(map(_commonest, holds)))


def free_roll(seen: Situation) -> Fork:
    """Scoring four in a row, when the fifth die could try for five at no risk."""
    for box in seen.paying(seen.kinds.straights):
        safe = [hold for hold in seen.holds if seen.outs(hold) and seen.rules.points(hold, box)]
        if draw := _best_draw(seen, safe):
            return Fork([box], draw)
    return NO_FORK


def early_chance(seen: Situation) -> Fork:
    """Spending Chance in the first two thirds of the game on a roll that has another way out."""
    if seen.progress >= 2 / 3:
        return NO_FORK
    chance = seen.paying(seen.kinds.catch_alls)
    if seen.rolls_left:
        return Fork(chance, seen.collect(seen.dice))
    if seen.alike > 2 and (homes := seen.paying([seen.box_of(seen.face), *_for_alike(seen)])):
        return Fork(chance, homes[0])
    return Fork(chance, seen.cheap_box) if sum(seen.dice) < POOR_SUM else NO_FORK


def stops_early(seen: Situation) -> Fork:
    """Scoring matching dice with rolls left, though the others could be rolled."""
    boxes = seen.paying([*map(seen.box_of, seen.repeated), *_for_alike(seen)])
    return Fork(boxes, seen.collect(seen.repeated))


def early_full_house(seen: Situation) -> Fork:
    """Taking a full house on the first roll, when its trio is wanted for the upper bonus."""
    if seen.rolls_left < ROLLS - 1 or seen.face == 1 or not _helps_the_bonus(seen):
        return NO_FORK
    return Fork(seen.paying(["full_house"]), seen.collect([seen.face]))


def lower_first(seen: Situation) -> Fork:
    """Writing three or four alike below, when their upper box would bring the bonus nearer."""
    if seen.rolls_left or not _helps_the_bonus(seen):
        return NO_FORK
    boxes = seen.paying(_for_alike(seen))
    poor = [box for box in boxes if seen.alike > 3 or seen.points[box] < RICH_SUM]
    return Fork(poor, seen.box_of(seen.face))


def short_upper(seen: Situation) -> Fork:
    """Writing fewer than three dice in Fours, Fives or Sixes, with Ones or Twos free."""
    if seen.rolls_left:
        return NO_FORK
    return Fork([box for box in seen.rules.upper[3:] if _is_short(seen, box)], seen.cheap_box)


def saves_long_shot(seen: Situation) -> Fork:
    """Spoiling an upper box to keep a poor straight open, or late, any box for five alike."""
    if seen.rolls_left or not seen.long_shots:
        return NO_FORK
    long_shot = seen.long_shots[0]
    is_straight = long_shot in seen.kinds.straights
    if not is_straight and seen.progress < 1 / 2:
        return NO_FORK
    short = [box for box in seen.rules.upper[2:] if _is_short(seen, box)]
    empty = [box for box in seen.rules.upper[:2] if seen.points.get(box) == 0]
    return Fork([*short, *(empty if is_straight else _costly_zeros(seen))], long_shot)


def costly_zero(seen: Situation) -> Fork:
    """Writing a zero in a box that is often made, with Ones or a long shot free."""
    if seen.rolls_left:
        return NO_FORK
    ones = [box for box in seen.rules.upper[:1] if box in seen.points]
    cheap = sorted([*seen.long_shots, *ones], key=lambda box: box == YACHT)
    return Fork(_costly_zeros(seen), cheap[0]) if cheap else NO_FORK


def breaks_set(seen: Situation) -> Fork:
    """Giving up a pair or more whose upper box is free, for a straight that is far off."""
    wanted = seen.collect(face for face in seen.repeated if face > 1 and seen.wants(face))
    if not wanted or seen.paying(seen.kinds.straights):
        return NO_FORK
    loose = [hold for hold in seen.holds if len(set(hold)) == len(hold)]
    return Fork([hold for hold in loose if len(wanted) > 2 or not seen.outs(hold)], wanted)


def passes_straight(seen: Situation) -> Fork:
    """Collecting a face, one die from a straight of five, with no pair for a free upper box."""
    if any(map(seen.wants, seen.repeated)):
        return NO_FORK
    draws = [hold for hold in seen.holds if _is_good_draw(seen, hold)]
    collecting = [hold for hold in seen.holds if len(set(hold)) == 1]
    return Fork(collecting, _best_draw(seen, draws))


# A mistake that fits several habits belongs to the first. Stored grades go by this order.
HABITS: dict[HabitId, Callable[[Situation], Fork]] = {
    "two_pairs": two_pairs,
    "low_pair": low_pair,
    "filled_face": filled_face,
    "stray_die": stray_die,
    "free_roll": free_roll,
    "early_chance": early_chance,
    "stops_early": stops_early,
    "early_full_house": early_full_house,
    "lower_first": lower_first,
    "short_upper": short_upper,
    "saves_long_shot": saves_long_shot,
    "costly_zero": costly_zero,
    "breaks_set": breaks_set,
    "passes_straight": passes_straight,
}


def _commonest(hold: Dice) -> int:
    return max(hold, key=hold.count)


def _best_draw(seen: Situation, holds: list[Dice]) -> Dice | None:
    return max(filter(seen.outs, holds), key=lambda hold: len(seen.outs(hold)), default=None)


def _is_good_draw(seen: Situation, hold: Dice) -> bool:
    """For a straight of five: with two ways in, or one to a rich box where no bonus competes."""
    boxes = [box for box in seen.outs(hold).values() if not seen.rules.points(RUN_OF_FOUR, box)]
    is_rich = any(seen.rules.fixed_points.get(box, 0) >= RICH_STRAIGHT for box in boxes)
    has_two_ways = len(boxes) > len(set(boxes))
    return has_two_ways or (is_rich and not seen.rules.upper_bonus)


def _for_alike(seen: Situation) -> list[str]:
    """The lower boxes that the commonest face makes by itself, whatever the other dice show."""
    others = [face for face in FACES if face != seen.face][::2]
    bare = (*seen.all_of(seen.face), *others)[:DICE]
    boxes = [box for box in seen.rules.lower if box not in seen.kinds.catch_alls]
    return [box for box in boxes if seen.alike > 1 and seen.rules.points(bare, box)]


def _helps_the_bonus(seen: Situation) -> bool:
    return seen.alike in (3, 4) and seen.wants(seen.face) and seen.is_bonus_at_stake


def _is_short(seen: Situation, box: str) -> bool:
    return box in seen.points and seen.points[box] < seen.rules.par[box]


def _costly_zeros(seen: Situation) -> list[str]:
    cheap = (*seen.rules.upper[:2], *seen.long_shots)
    return [box for box, points in seen.points.items() if not points and box not in cheap]
