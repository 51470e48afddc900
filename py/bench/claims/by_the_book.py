"""What a line claims by the playbook. Only the book's move and pars are taken on trust.

Each pattern's sentence is read here afresh, as a test of the dice that are held.
"""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from yacht import playbook
from yacht.app.vocabulary.messages import Message
from yacht.dice import Dice

from .enumeration import rolls_after
from .reading import EXACT, Args, Pair, Side, claim, require

TIE = 0.05
EXCEPTIONS = {"reason-exception", "reason-exception-commonest"}
# A line that follows the playbook begins with one of these.
LEADS = ("lesson-", "reason-use-rolls", "reason-par", "reason-five")


class Held(NamedTuple):
    """The dice that the playbook holds, which are all five if it stops."""

    keep: Dice
    dice: Dice
    free: set[int]
    """The faces whose upper box is free."""
    straights: list[set[int]]
    """Those that would fill a free box that the rule names."""

    def are_alike(self, least: int, lowest: int = 1, is_upper: bool = False) -> bool:
        faces = {
            face for face in self.dice if face >= lowest and (face in self.free or not is_upper)
        }
        sets = [(face,) * self.dice.count(face) for face in sorted(faces, reverse=True)]
        return len(self.keep) >= least and self.keep == max(sets, key=len, default=())

    def are_pairs(self, lowest: int = 1) -> bool:
        counts = Counter(self.keep)
        return sorted(counts.values()) in ([2, 2], [2, 3]) and min(counts) >= lowest

    def trio(self) -> int:
        """The face of a full house's three, or 0."""
        return self.keep[2] if self.are_pairs() and len(self.keep) == 5 else 0

    def are_a_row(self, least: int) -> bool:
        low = min(self.keep, default=0)
        return len(self.keep) >= least and self.keep == tuple(range(low, low + len(self.keep)))

    def are_of_a_straight(self, least: int) -> bool:
        parts = [tuple(sorted(straight & set(self.dice))) for straight in self.straights]
        return self.keep in parts and len(self.keep) == max(map(len, parts)) >= least

    def are_middle(self) -> bool:
        return self.keep == tuple(sorted(set(self.dice) - {1, 6}))


PATTERNS: dict[str, Callable[[Held], bool]] = {
    "four_alike": lambda held: held.are_alike(4),
    "three_alike": lambda held: held.are_alike(3),
    "three_alike_no_ones": lambda held: held.are_alike(3, 2),
    "high_trio": lambda held: held.are_alike(3, 4),
    "pair_no_ones": lambda held: held.are_alike(2, 2),
    "high_pair": lambda held: held.are_alike(2, 4),
    "top_pair": lambda held: held.are_alike(2, 5),
    "high_dice": lambda held: held.keep == tuple(face for face in held.dice if face > 3),
    "top_dice": lambda held: held.keep == tuple(face for face in held.dice if face > 4),
    "house": lambda held: held.trio() > 0,
    "high_house": lambda held: held.trio() > 3,
    "spare_house": lambda held: held.trio() in {1, 2, 3} | {4, 5, 6} - held.free,
    "two_pairs": lambda held: held.are_pairs(),
    "two_pairs_no_ones": lambda held: held.are_pairs(2),
    "four_in_a_row": lambda held: held.are_a_row(4),
    "open_row": lambda held: held.keep == (2, 3, 4, 5) or held.are_a_row(5),
    "middle_three": lambda held: held.are_middle() and len(held.keep) > 2,
    "middle": Held.are_middle,
    "upper_trio": lambda held: held.are_alike(3, is_upper=True),
    "upper_pair": lambda held: held.are_alike(2, is_upper=True),
    "upper_pair_no_ones": lambda held: held.are_alike(2, 2, is_upper=True),
    "upper_high_pair": lambda held: held.are_alike(2, 4, is_upper=True),
    "upper_high": lambda held: held.are_alike(1, 4, is_upper=True),
    "upper_only": lambda held: held.are_alike(0, is_upper=True),
    "straight": lambda held: held.are_of_a_straight(5),
    "straight_four": lambda held: held.are_of_a_straight(4),
    "straight_three": lambda held: held.are_of_a_straight(3),
    "straight_any": lambda held: held.are_of_a_straight(0),
}


def books_side(pair: Pair) -> Side:
    move = playbook(pair.rules).choose(pair.card, pair.dice, pair.position.rolls_left)
    return Side(pair.position, move, None)


def check_lead(pair: Pair, ids: list[str]) -> None:
    """Where the playbook is right its rule comes first, and where it is wrong the line says so."""
    book = books_side(pair)
    behind = pair.better.total - book.total
    if ids[0] in EXCEPTIONS:
        require(behind >= TIE - EXACT, "the playbook is right, and is called wrong")
    elif "reason-finer" in ids:
        require(TIE - EXACT <= behind <= 0.5 + EXACT, f"the playbook is {behind} behind")
        require(book.total - pair.other.total >= pair.gap / 2 - EXACT, "its rule is not why")
    elif ids[0].startswith(LEADS):
        require(book.move == pair.better.move, "the rule leads to another move")
    elif book.move != pair.better.move:
        require(behind < TIE + EXACT, "nothing says that this is an exception")
    elif book.box and pair.other.box:
        require(_lead(pair, book.box) == _lead(pair, pair.other.box), "the pars are left out")
    else:
        require(book.box and len(set(pair.dice)) == 1, "the playbook's rule is left out")


@claim("lesson-while-free", "lesson-on-any-card")
def follows_a_rule(pair: Pair, args: Args) -> None:
    named = [pair.box(name) for name in args.get("boxes", {}).get("either", [])]
    free = [box for box in named if box not in pair.card.boxes]
    require(free or not named, f"{named} is filled")
    pattern = args["keep"]["id"].removeprefix("lesson-keep-")
    require(PATTERNS[pattern](_held(pair, free)), f"the dice held are not {pattern}")


@claim("lesson-use_rolls")
def keeps_the_commonest(pair: Pair, args: Args) -> None:
    held = _held(pair, [])
    require(len(held.keep) < 5, "it does not roll again")
    is_upper = bool(held.free & set(held.dice))
    require(held.are_alike(1, is_upper=is_upper), "the dice held are not the commonest")


@claim("reason-use-rolls")
def rolls_on(pair: Pair, args: Args) -> None:
    require(books_side(pair).keep is not None and pair.other.box, "nobody stops too soon")


@claim("reason-safe")
def risks_nothing(pair: Pair, args: Args) -> None:
    box, keep = pair.box(args["box"]), books_side(pair).keep or ()
    require((box, args["points"]) == (pair.other.box, pair.pays(box)), "nobody stops for those")
    least = min([pair.card.options(dice).get(box, 0) for dice, _ in rolls_after(keep)])
    require(least >= args["points"], f"the box may pay only {least}")


@claim("reason-par")
def is_further_above_par(pair: Pair, args: Args) -> None:
    beats_by_the_book(pair, args)
    ahead, behind = _above_par(pair, args)
    require(ahead > behind, "by the figures shown it is not ahead")


@claim("lesson-beats")
def beats_by_the_book(pair: Pair, args: Args) -> None:
    _above_par(pair, args)
    ours, theirs = (pair.box(args[side]["args"]["box"]) for side in ("ahead", "behind"))
    require((ours, theirs) == (books_side(pair).box, pair.other.box), "other boxes are compared")
    require(_lead(pair, ours) > _lead(pair, theirs), "it is not ahead")


@claim("lesson-upper_double")
def counts_double(pair: Pair, args: Args) -> None:
    require(pair.card.upper_subtotal < args["goal"] == pair.rules.upper_goal, "the goal is reached")
    require({books_side(pair).box, pair.other.box} & {*pair.rules.upper}, "neither box is upper")


@claim("reason-five")
def takes_five_alike(pair: Pair, args: Args) -> None:
    box = pair.box(args["box"])
    require(len(set(pair.dice)) == 1 and pair.pays(box) == args["points"], "it pays otherwise")
    require(box in (pair.better.box, books_side(pair).box), "another box is taken")


@claim("reason-five-opens-bonus")
def opens_the_yacht_bonus(pair: Pair, args: Args) -> None:
    after = pair.card.score(pair.dice, "yacht")
    again = after.score(pair.dice, next(iter(after.options(pair.dice))))
    require(again.yacht_bonus == args["points"], "the next five alike earn something else")


@claim("reason-five-again")
def takes_the_yacht_bonus(pair: Pair, args: Args) -> None:
    after = pair.card.score(pair.dice, pair.better.box or "")
    require(after.yacht_bonus - pair.card.yacht_bonus == args["points"], "there is no such bonus")
    require(pair.other.keep is not None, "the other move takes it too")


@claim("reason-finer", *EXCEPTIONS)
def departs_from_the_book(pair: Pair, args: Args) -> None:
    require(books_side(pair).move != pair.better.move, "it is the playbook's move")


def _held(pair: Pair, boxes: list[str]) -> Held:
    rules, keep = pair.rules, books_side(pair).keep
    free = {face for face, box in enumerate(rules.upper, 1) if box not in pair.card.boxes}
    rolls = [dice for dice, _ in rolls_after(()) if len(set(dice)) == 5]
    straights = [set(dice) for dice in rolls if any(rules.points(dice, box) for box in boxes)]
    return Held(pair.dice if keep is None else keep, pair.dice, free, straights)


def _lead(pair: Pair, box: str) -> int:
    is_double = box in pair.rules.upper and pair.card.upper_subtotal < pair.rules.upper_goal
    return (pair.pays(box) - playbook(pair.rules).pars[box]) * (1 + is_double)


def _above_par(pair: Pair, args: Args) -> list[int]:
    def above(score: Message) -> int:
        box, points, par = (
            pair.box(score["args"]["box"]),
            *map(score["args"].get, ("points", "par")),
        )
        require((points, par) == (pair.pays(box), playbook(pair.rules).pars[box]), "a wrong par")
        return int(points - par)

    return [above(args["ahead"]), above(args["behind"])]
