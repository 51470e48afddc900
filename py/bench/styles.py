"""Simple ways in which people play, written without the solver and without the habits' code.

The habits were tuned on the games of `TUNED_ON`. `HELD_OUT` was written before that, and is only
measured: when a change is made to suit one of its styles, move that style and write a new one.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from yacht import Card
from yacht.dice import DICE, Dice
from yacht.rules import ROLLS, YACHT

# From the card and the dice as they lie. A hold of all five dice ends the turn.
Hold = Callable[[Card, Dice], Dice]
Write = Callable[[Card, Dice], str]

RUNS = (2, 3, 4, 5), (1, 2, 3, 4), (3, 4, 5, 6)


@dataclass(frozen=True)
class Style:
    hold: Hold
    write: Write
    marks: tuple[str, ...] = ()
    """The habits that mark this style out."""
    rolls: int = ROLLS
    first_hold: Hold | None = None
    """In place of `hold`, after a turn's first roll."""

    @property
    def habits(self) -> tuple[str, ...]:
        """All that someone watching would see: its marks, and the faults of its common parts."""
        parts = [*_FAULTS.get(self.hold, ()), *_FAULTS.get(self.write, ())]
        return tuple(dict.fromkeys([*self.marks, *parts]))

    def __call__(self, card: Card, dice: Dice, rolls_left: int) -> str | Dice:
        hold = (self.first_hold if rolls_left == ROLLS - 1 else None) or self.hold
        held = hold(card, dice) if rolls_left > ROLLS - self.rolls else dice
        return held if len(held) < DICE else self.write(card, dice)


def nothing(card: Card, dice: Dice) -> Dice:
    return ()


def commonest(card: Card, dice: Dice) -> Dice:
    return _showing(dice, [max(dice, key=lambda face: (dice.count(face), face))])


def sensibly(card: Card, dice: Dice) -> Dice:
    """Stop for a full house or five in a row, draw to four in a row, or else collect a face."""
    points = card.options(dice)
    straights = [box for box in points if "straight" in box]
    if points.get("full_house") or (straights and points[straights[-1]]):
        return dice
    runs = [run for run in RUNS if straights and set(run) <= set(dice)]
    return runs[0] if runs else commonest(card, dice)


def for_a_straight(card: Card, dice: Dice) -> Dice:
    if not any("straight" in box for box in card.options(dice)):
        return commonest(card, dice)
    return max((tuple({*dice} & {*range(low, low + DICE)}) for low in (2, 1)), key=len)


def every_pair(card: Card, dice: Dice) -> Dice:
    return tuple(face for face in dice if dice.count(face) > 1)


def all_but_one(card: Card, dice: Dice) -> Dice:
    return tuple(sorted(dice, key=lambda face: (dice.count(face), face))[1:])


def faces(*wanted: int) -> Hold:
    return lambda card, dice: _showing(dice, wanted)


def until_it_pays(enough: int) -> Hold:
    def hold(card: Card, dice: Dice) -> Dice:
        return dice if max(card.options(dice).values()) >= enough else sensibly(card, dice)

    return hold


def for_the_box(write: Write) -> Hold:
    """Choose the box first, and play the whole turn for it."""

    def hold(card: Card, dice: Dice) -> Dice:
        box = write(card, dice)
        if box in card.rules.upper:
            return _showing(dice, [card.rules.upper.index(box) + 1])
        if box == "chance":
            return _showing(dice, [4, 5, 6])
        if card.options(dice)[box]:
            return dice
        if "straight" in box:
            return for_a_straight(card, dice)
        return (every_pair if box in ("full_house", "two_pairs") else commonest)(card, dice)

    return hold


def leftmost_face(card: Card, dice: Dice) -> Dice:
    return _showing(dice, dice[:1])


def two_on_the_left(card: Card, dice: Dice) -> Dice:
    return dice[:2]


def three_alike_or_nothing(card: Card, dice: Dice) -> Dice:
    return _showing(dice, [face for face in dice if dice.count(face) >= 3])


def for_the_upper_boxes(card: Card, dice: Dice) -> Dice:
    free = [face for face in dice if card.rules.upper[face - 1] not in card.boxes]
    if card.boxes.keys() >= set(card.rules.upper):
        return sensibly(card, dice)
    return commonest(card, tuple(free)) if free else ()


def highest_die(card: Card, dice: Dice) -> Dice:
    return (max(dice),)


def until_three_alike(card: Card, dice: Dice) -> Dice:
    return dice if len(commonest(card, dice)) >= 3 else sensibly(card, dice)


def for_a_full_house(card: Card, dice: Dice) -> Dice:
    """The two commonest faces, as long as that box is free."""
    if "full_house" in card.boxes:
        return sensibly(card, dice)
    first = commonest(card, dice)
    rest = tuple(face for face in dice if face not in first)
    return first[:3] + (commonest(card, rest)[:2] if rest else ())


def lowest_face(card: Card, dice: Dice) -> Dice:
    return _showing(dice, [min(dice)])


def two_highest(card: Card, dice: Dice) -> Dice:
    return tuple(sorted(dice)[-2:])


def one_of_each(card: Card, dice: Dice) -> Dice:
    return tuple(set(dice))


def until_a_lower_box_pays(card: Card, dice: Dice) -> Dice:
    pays = any(card.options(dice).get(box) for box in card.rules.lower if box != "chance")
    return dice if pays else commonest(card, dice)


def afresh_unless_made(card: Card, dice: Dice) -> Dice:
    return dice if sensibly(card, dice) == dice else ()


def most_points(card: Card, dice: Dice) -> str:
    points = card.options(dice)
    return max(points, key=points.__getitem__)


def topmost(card: Card, dice: Dice) -> str:
    return next(iter(card.options(dice)))


def bottommost(card: Card, dice: Dice) -> str:
    return list(card.options(dice))[-1]


def topmost_that_pays(card: Card, dice: Dice) -> str:
    points = card.options(dice)
    return max(points, key=lambda box: points[box] > 0)


def lower_boxes_first(card: Card, dice: Dice) -> str:
    points = card.options(dice)
    return max(points, key=lambda box: (box in card.rules.lower and points[box] > 0, points[box]))


def upper_boxes_first(card: Card, dice: Dice) -> str:
    points = card.options(dice)
    return max(points, key=lambda box: (box in card.rules.upper, points[box]))


def upper_boxes_last(card: Card, dice: Dice) -> str:
    points = card.options(dice)
    return max(points, key=lambda box: (box in card.rules.lower, points[box]))


def never_a_zero(card: Card, dice: Dice) -> str:
    """With care, but anywhere that pays at all comes before a zero."""
    careful = with_care(card, dice)
    return careful if card.options(dice)[careful] else most_points(card, dice)


def least_that_pays(card: Card, dice: Dice) -> str:
    """To save the good boxes for later."""
    points = card.options(dice)
    return min(points, key=lambda box: (points[box] == 0, points[box]))


def with_care(card: Card, dice: Dice) -> str:
    """Where the dice do best against half of what the box can pay. Five alike counts for little."""
    points, most = card.options(dice), card.rules.possible_points
    return max(points, key=lambda box: points[box] - max(most(box)) / (5 if box == YACHT else 2))


def _showing(dice: Dice, wanted: Iterable[int]) -> Dice:
    return tuple(filter(set(wanted).__contains__, dice))


_GREEDY = ("most_points", "early_chance", "short_upper", "lower_first", "saves_long_shot")
_ONE_FACE = ("passes_straight", "breaks_made", "filled_face")
_FAULTS: dict[Hold | Write, tuple[str, ...]] = {
    # It never draws to three dice of a straight, and never looks at the card to choose a face.
    sensibly: ("passes_straight", "filled_face"),
    most_points: _GREEDY,
    # It judges a box by what it can pay, however seldom it does.
    with_care: ("saves_long_shot", "costly_zero"),
}

TUNED_ON = {
    "never rolls again": Style(nothing, most_points, ("stops_early",), rolls=1),
    "never holds a die": Style(nothing, most_points, ("rolls_all",)),
    "plays for each box from the top": Style(for_the_box(topmost), topmost, ("from_the_top",)),
    "plays for each box from the bottom": Style(
        for_the_box(bottommost), bottommost, ("from_the_bottom",)
    ),
    "plays well, but writes from the top": Style(sensibly, topmost, ("from_the_top",)),
    "writes in the first box that pays": Style(
        sensibly, topmost_that_pays, ("from_the_top", "misses_box")
    ),
    "fills the upper section first": Style(
        for_the_upper_boxes, upper_boxes_first, ("upper_first", "misses_box")
    ),
    "prefers the lower section": Style(sensibly, lower_boxes_first, _GREEDY),
    "takes the most points": Style(sensibly, most_points),
    "always collects the commonest face": Style(commonest, with_care, _ONE_FACE),
    "collects the face on the left": Style(
        leftmost_face, with_care, ("no_plan", "splits_set", *_ONE_FACE)
    ),
    "always goes for a straight": Style(for_a_straight, with_care, ("breaks_set",)),
    "holds the 5s and 6s": Style(faces(5, 6), most_points, ("high_dice",)),
    "holds only 6s": Style(faces(6), with_care, ("high_dice", "splits_set", "rolls_all")),
    "rolls the 1s and 2s again": Style(faces(3, 4, 5, 6), most_points, ("high_dice", "stray_die")),
    "holds every pair": Style(every_pair, with_care, ("two_pairs", "rolls_all", *_ONE_FACE)),
    "holds three alike or nothing": Style(three_alike_or_nothing, with_care, ("rolls_all",)),
    "holds the two dice on the left": Style(
        two_on_the_left, most_points, ("no_plan", "stray_die", "splits_set")
    ),
    "rolls one die at a time": Style(all_but_one, with_care, ("stray_die",)),
    "rolls only twice": Style(sensibly, with_care, ("stops_early",), rolls=2),
    "stops at 15 points": Style(until_it_pays(15), most_points, ("stops_early",)),
    "holds only a lucky number, 3": Style(
        faces(3), most_points, ("no_plan", "splits_set", "rolls_all")
    ),
    "holds the even dice": Style(
        faces(2, 4, 6), most_points, ("no_plan", "stray_die", "splits_set")
    ),
    "holds the low dice": Style(faces(1, 2, 3), with_care, ("no_plan", "stray_die", "splits_set")),
    "holds only the highest die": Style(
        highest_die, with_care, ("no_plan", "high_dice", "splits_set")
    ),
    "never keeps a first roll": Style(sensibly, most_points, ("rolls_all",), first_hold=nothing),
    "stops at three alike": Style(until_three_alike, most_points, ("stops_early",)),
    "goes for a full house first": Style(
        for_a_full_house, most_points, ("two_pairs", "stray_die", *_ONE_FACE)
    ),
    "goes for five alike every turn": Style(commonest, most_points, _ONE_FACE),
    "leaves the upper section for last": Style(
        sensibly,
        upper_boxes_last,
        ("upper_last", "from_the_bottom", "lower_first", "costly_zero", "early_chance"),
    ),
    "never writes a zero by choice": Style(
        sensibly, never_a_zero, ("saves_long_shot", "short_upper")
    ),
}

HELD_OUT = {
    "holds the odd dice": Style(
        faces(1, 3, 5), most_points, ("no_plan", "stray_die", "splits_set")
    ),
    "holds only 1s": Style(faces(1), most_points, ("no_plan", "splits_set", "rolls_all")),
    "collects the lowest face": Style(
        lowest_face, with_care, ("no_plan", "splits_set", "low_pair", *_ONE_FACE)
    ),
    "holds the two highest dice": Style(
        two_highest, most_points, ("no_plan", "high_dice", "stray_die", "splits_set")
    ),
    "holds one die of each face": Style(
        one_of_each, most_points, ("breaks_set", "splits_set", "stray_die")
    ),
    "collects for the upper boxes only": Style(for_the_upper_boxes, most_points, _ONE_FACE),
    "stops when any lower box pays": Style(until_a_lower_box_pays, most_points, ("stops_early",)),
    "starts afresh on the last roll": Style(
        afresh_unless_made, most_points, ("rolls_all",), first_hold=sensibly
    ),
    "holds 4s, 5s and 6s for one roll": Style(
        faces(4, 5, 6), most_points, ("high_dice", "stops_early"), rolls=2
    ),
    "writes where the dice pay least": Style(
        sensibly, least_that_pays, ("misses_box", "short_upper")
    ),
}
