"""A playbook: its lessons, the move that they give, and what they would have saved."""

import json
import zlib
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from ...arguments import instance_of, number_in
from ...card import Card
from ...dice import DICE, Dice, as_dice
from ...errors import IllegalMove, Refusal, brief
from ...game import Position
from ...rules import MAIN, ROLLS, Rules, find
from ...tables import facts_path
from ..advice import Choice
from .patterns import STOPS, Rule, last_resort

# The lessons that are not a `Rule`: the first of all, and those on where to write the dice.
USE_ROLLS = "use_rolls"
WRITING = PARS, UPPER_DOUBLE = "pars", "upper_double"


class Lesson(NamedTuple):
    id: str
    mean: float
    """The exact mean total of knowing this lesson and those taught before it."""
    dice: Dice = ()
    keep: Dice = ()
    """An example: a roll, and the faces to hold. All five mean stopping."""
    boxes: tuple[str, ...] = ()
    """In a lesson on writing, the example's box and the one that tempts."""


class Play(NamedTuple):
    """A box or the faces to hold, and the id of the lesson that says so."""

    move: str | Dice
    lesson: str


class Split(NamedTuple):
    """A decision's cost in two parts: what `lesson` would have `saved`, and the `fine` points."""

    lesson: str
    saved: float
    fine: float


class Playbook(NamedTuple):
    """Before a roll, follow the first of `holds` that applies. Write the dice by the `pars`."""

    rules: Rules
    """The game whose means these are. It has no house rules."""
    lessons: tuple[Lesson, ...]
    """In the order taught."""
    holds: tuple[Rule, ...]
    pars_in_order: tuple[int, ...]
    start: float
    """The exact mean with no lesson: never rolling again, and writing the most points."""
    fingerprint: str
    """Changes with the book, so that whatever was stored about its lessons can be told as old."""

    @property
    def mean(self) -> float:
        return self.lessons[-1].mean if self.lessons else self.start

    @property
    def pars(self) -> dict[str, int]:
        return dict(zip(self.rules.boxes, self.pars_in_order, strict=True))

    def knowing(self, known: int | Iterable[str]) -> "Playbook":
        """The book of a player who knows the first so many lessons, or those with these ids.

        Its means hold only if no lesson is skipped.
        """
        ids = [lesson.id for lesson in self.lessons]
        if isinstance(known, Iterable):
            wanted = list(known)
        else:
            wanted = ids[: number_in(range(len(ids) + 1), "known", known)]
        if unknown := [id_ for id_ in wanted if id_ not in ids]:
            raise Refusal("bad_known", f"there is no lesson {brief(unknown[0])}, only {ids}")
        return self._replace(
            lessons=tuple([lesson for lesson in self.lessons if lesson.id in wanted]),
            holds=tuple([rule for rule in self.holds if rule.id in wanted]),
        )

    def choose(self, card: Card, dice: Iterable[int], rolls_left: int) -> str | Dice:
        """A bot for `simulate`."""
        return self.play(card, dice, rolls_left).move

    def play(self, card: Card, dice: Iterable[int], rolls_left: int) -> Play:
        if instance_of(Card, "card", card).rules.base is not self.rules:
            raise Refusal("bad_card", f"this playbook is for {self.rules.id}, not {card.rules.id}")
        if card.is_full:
            raise IllegalMove("game_over", "the card is full: there is nothing left to choose")
        roll, left = tuple(sorted(as_dice(dice))), number_in(range(ROLLS), "rolls_left", rolls_left)
        if not left or not self._knows(USE_ROLLS):
            return self.write(card, roll, left)
        keep, lesson = self._hold(card, roll)
        return Play(keep if len(keep) < DICE else self.write(card, roll, left).move, lesson)

    def choice(self, card: Card, dice: Dice, rolls_left: int, choices: Sequence[Choice]) -> Choice:
        """Its move, among the coach's choices for the same position."""
        move = self.choose(card, dice, rolls_left)
        return next(choice for choice in choices if move in (choice.box, choice.keep))

    def write(self, card: Card, dice: Dice, rolls_left: int) -> Play:
        """Where these dice go if the turn ends here: of equal boxes, the first."""
        return self.among(card, card.options(dice, first_roll=rolls_left == ROLLS - 1))

    def among(self, card: Card, options: Mapping[str, int]) -> Play:
        """The best of these boxes and their points, and the lesson that it takes to see that."""
        if not self._knows(PARS):
            return Play(max(options, key=options.__getitem__), PARS)
        pars = self.pars
        above = {box: points - pars[box] for box, points in options.items()}
        box = plain = max(above, key=above.__getitem__)
        if self._knows(UPPER_DOUBLE) and card.upper_subtotal < card.rules.upper_goal:
            box = max(above, key=lambda box: above[box] * (2 if box in card.rules.upper else 1))
        return Play(box, PARS if box == plain else UPPER_DOUBLE)

    def split(self, position: Position, choices: Sequence[Choice], chosen: Choice) -> Split:
        """Takes the fields of a `review.Decision`. The two parts add up to its cost."""
        situation = position.card, position.dice, position.rolls_left
        move, lesson = self.play(*situation)
        if chosen.box and not (chosen.box == move and Rule.of(lesson).pattern in STOPS):
            lesson = self.write(*situation).lesson if isinstance(move, str) else USE_ROLLS
        cost = max(choices[0].expected - chosen.expected, 0.0)
        saved = min(max(self.choice(*situation, choices).expected - chosen.expected, 0.0), cost)
        return Split(lesson, saved, cost - saved)

    def _hold(self, card: Card, roll: Dice) -> tuple[Dice, str]:
        for rule in self.holds:
            if (keep := rule.keep(card.rules, card.boxes, roll)) is not None:
                return keep, rule.id
        return last_resort(card.rules, card.boxes, roll), USE_ROLLS

    def _knows(self, id_: str) -> bool:
        return any(lesson.id == id_ for lesson in self.lessons)


def playbook(rules: Rules | str = MAIN) -> Playbook:
    """The playbook of a game. House rules get their game's, and its means are not theirs.

    >>> playbook().choose(Card(), (6, 6, 6, 6, 3), rolls_left=2)
    (6, 6, 6, 6)
    """
    return _read(find(rules).base)


@cache
def _read(rules: Rules) -> Playbook:
    stored = json.loads(text := facts_path("playbook", rules).read_text("utf-8"))
    return Playbook(
        rules,
        tuple([Lesson(id_, mean, *map(tuple, more)) for id_, mean, *more in stored["lessons"]]),
        tuple(map(Rule.of, stored["holds"])),
        tuple([stored["pars"][box] for box in rules.boxes]),
        stored["start"],
        f"{zlib.crc32(text.encode()):08x}",
    )
