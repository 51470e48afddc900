"""What a rule set is: its boxes, what a roll pays in each, its bonuses and how a game ends."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from itertools import combinations_with_replacement
from types import MappingProxyType
from typing import Literal, NoReturn

from ..dice import DICE, FACES, Dice
from ..errors import Refusal, brief
from .scoring import UPPER_SECTION, YACHT, Scoring, is_yacht

ROLLS = 3
MAX_PLAYERS = 6
# Three of each face make par in the upper section.
PAR_DICE = 3
# The tables need eight boxes in all, and the notation has a letter for each.
LOWER_BOXES = range(2, 21)

# How five alike are treated once the yacht box is filled.
JokerRule = Literal["forced", "free", "none"]
# The value of an amendment: points, or a word such as "no".
Value = int | str


class Joker(StrEnum):
    """Where a joker has to go. A `FREE` one may go in any free box."""

    OWN_BOX = "own_box"
    LOWER = "lower"
    ZERO = "zero"
    FREE = "free"


class Rules:
    """One game of the family. Immutable. `find` gives one object for each id, so `==` is `is`."""

    id: str
    """Names it in links and stored games, with its house rules. `find` reads it back."""
    base: "Rules"
    """The rule set without house rules. Its id picks the texts."""
    amendments: Mapping[str, Value]
    """The house rules: what differs from `base`."""
    presets: tuple[str, ...]
    """The amendments of the commonest house rules, as `id` writes them. Each has a coach."""
    scoring: Mapping[str, Scoring]
    boxes: tuple[str, ...]
    upper: tuple[str, ...]
    lower: tuple[str, ...]
    rounds: int
    upper_goal: int
    upper_bonus: int
    yacht_bonus: int
    """For each five alike after a made yacht box."""
    joker_rule: JokerRule
    served_wins: bool
    """Whether five alike on a turn's first roll wins a game of several players at once."""
    zero_is_crossed_out: bool
    """Whether players call writing a zero "crossing the box out"."""
    combinations: tuple[str, ...]
    """The boxes that are called out when rolled. Dice that make several are named for the first."""
    par: Mapping[str, int]
    fixed_points: Mapping[str, int]
    served_points: Mapping[str, int]
    """Only of the boxes that pay more on a turn's first roll."""
    examples: Mapping[str, Dice]
    after_yacht: tuple[str, ...]
    """The boxes that pay only once the yacht box has been made."""
    _ids: dict[str, str]
    _rolls: dict[tuple[Dice, bool], dict[str, int]]
    _possible: dict[str, frozenset[int]]

    def __init__(
        self,
        id: str,
        lower: Mapping[str, Scoring],
        *,
        upper_goal: int = 0,
        upper_bonus: int = 0,
        yacht_bonus: int = 0,
        joker: JokerRule | None = None,
        served_wins: bool = False,
        zero_is_crossed_out: bool = False,
        combinations: Sequence[str] = (YACHT,),
        presets: Sequence[str] = (),
        box_type: Callable[[str], str] = str,
        base: "Rules | None" = None,
        amendments: Mapping[str, Value] | None = None,
    ) -> None:
        if YACHT not in lower:
            raise ValueError(f"the rules {id} need a box with the id {YACHT}")
        if bool(upper_goal) != bool(upper_bonus):
            raise ValueError(f"the rules {id} need both upper_goal and upper_bonus, or neither")
        if len(lower) not in LOWER_BOXES:
            fewest, most = LOWER_BOXES[0], LOWER_BOXES[-1]
            raise ValueError(f"the rules {id} need {fewest} to {most} lower boxes")
        if unknown := set(combinations) - set(lower):
            raise ValueError(f"the rules {id} have no lower box {min(unknown)} to call out")
        scoring = {box_type(box): way for box, way in {**UPPER_SECTION, **lower}.items()}
        boxes, ways, frozen = tuple(scoring), scoring.items(), MappingProxyType
        vars(self).update(
            id=id,
            base=base or self,
            amendments=frozen(dict(amendments or {})),
            presets=tuple(presets),
            scoring=frozen(scoring),
            boxes=boxes,
            upper=boxes[: len(FACES)],
            lower=boxes[len(FACES) :],
            rounds=len(boxes),
            upper_goal=upper_goal,
            upper_bonus=upper_bonus,
            yacht_bonus=yacht_bonus,
            joker_rule=joker or ("forced" if yacht_bonus else "none"),
            served_wins=served_wins,
            zero_is_crossed_out=zero_is_crossed_out,
            combinations=tuple(map(box_type, combinations)),
            par=frozen({box: PAR_DICE * face for box, face in zip(boxes, FACES, strict=False)}),
            fixed_points=frozen({box: way.pays for box, way in ways if isinstance(way.pays, int)}),
            served_points=frozen({box: way.served for box, way in ways if way.served}),
            examples=frozen({box: way.example for box, way in ways}),
            after_yacht=tuple([box for box, way in ways if way.after_yacht]),
            _ids={box: box for box in boxes},
            _rolls={},
            _possible={},
        )

    @property
    def has_coach(self) -> bool:
        """Whether best play for the mean is known: from shipped tables, or solved on the device."""
        return self.has_tables or not self.upper_bonus

    @property
    def has_tables(self) -> bool:
        """Whether the build solves these rules. An upper bonus is too much for a device."""
        is_preset = self.id.partition(":")[2] in self.base.presets
        return not self.amendments or (is_preset and bool(self.upper_bonus))

    @property
    def has_targets(self) -> bool:
        """Whether the chance of reaching a total is known. It never is for house rules."""
        return not self.amendments

    @property
    def has_joker(self) -> bool:
        return self.joker_rule != "none"

    @property
    def served_extra(self) -> int:
        """How much more a combination pays on a turn's first roll."""
        extras = [points - self.fixed_points[box] for box, points in self.served_points.items()]
        return max(extras, default=0)

    def box(self, name: object) -> str | None:
        """The box with this id, if the card has one."""
        return self._ids.get(name) if isinstance(name, str) else None

    def known_box(self, name: object) -> str:
        """The box with this id, or a refusal."""
        if box := self.box(name):
            return box
        message = (
            f"there is no box {brief(name)} in {self.id}; the boxes are {', '.join(self.boxes)}"
        )
        raise Refusal("bad_box", message)

    def own_box(self, dice: Dice) -> str:
        """The upper box of a five-alike's face."""
        return self.upper[FACES.index(dice[0])]

    def combination(self, options: Mapping[str, int]) -> str | None:
        """What to call out for a roll with these options: only a box in which it scores."""
        return next((box for box in self.combinations if options.get(box)), None)

    def five_alike_box(self, options: Mapping[str, int]) -> str:
        """The box whose name five alike go by: the double where it pays, or else the yacht box."""
        return next((box for box in self.after_yacht if options.get(box)), YACHT)

    def points(self, dice: Dice, box: str, first_roll: bool = False) -> int:
        """What a roll that is no joker pays in a box, on a card that lets the box pay."""
        return self.scoring[box].points(tuple(sorted(dice)), first_roll)

    def joker(self, filled: Container[str], dice: Dice) -> Joker | None:
        """Which joker rule binds this roll, or None for an ordinary one."""
        if YACHT not in filled or not self.has_joker or not is_yacht(dice):
            return None
        if self.joker_rule == "free":
            return Joker.FREE if self.own_box(dice) in filled else None
        if self.own_box(dice) not in filled:
            return Joker.OWN_BOX
        return Joker.LOWER if any(box not in filled for box in self.lower) else Joker.ZERO

    def options(
        self, filled: Container[str], yacht_scored: bool, dice: Dice, first_roll: bool = False
    ) -> dict[str, int]:
        """The legal boxes for a roll and the points of each, bonuses aside."""
        joker = self.joker(filled, dice)
        if joker is Joker.OWN_BOX:
            return {self.own_box(dice): sum(dice)}
        if joker is Joker.LOWER:
            free = [box for box in self.lower if box not in filled]
            return {box: self.scoring[box].full_points(dice) for box in free}
        # A joker with no lower box left needs no rule: it pays 0 in any other upper box.
        paid = self._paid(tuple(sorted(dice)), first_roll)
        legal = {box: points for box, points in paid.items() if box not in filled}
        if joker is Joker.FREE:
            legal |= {b: self.scoring[b].full_points(dice) for b in self.lower if b in legal}
        if self.after_yacht and not yacht_scored:
            legal |= {box: 0 for box in self.after_yacht if box in legal}
        return legal

    def upper_bonus_at(self, subtotal: int) -> int:
        return self.upper_bonus if subtotal >= self.upper_goal else 0

    def yacht_bonus_for(self, yacht_scored: bool, dice: Dice) -> int:
        """The Yacht bonus that scoring these dice adds, given whether the yacht box is made."""
        return self.yacht_bonus if yacht_scored and is_yacht(dice) else 0

    def possible_points(self, box: str) -> frozenset[int]:
        """Every number that a box can hold. A joker pays none that an ordinary roll cannot."""
        if box not in self._possible:
            way = self.scoring[box]
            rolls = combinations_with_replacement(FACES, DICE)
            paid = (0, way.pays) if isinstance(way.pays, int) else map(way.points, rolls)
            self._possible[box] = frozenset([*paid, way.served] if way.served else paid)
        return self._possible[box]

    def most_to_come(self, free: Iterable[str], yacht_scored: bool, subtotal: int) -> int:
        """The most that these boxes can still add, with the upper bonus even if it is secured.

        The yacht box goes first and then the upper boxes, which leaves every joker free to take
        a lower box at its highest.
        """
        most = {box: max(self.possible_points(box)) for box in free}
        subtotal += sum([most.get(box, 0) for box in self.upper])
        boxes = sum(most.values())
        if YACHT in most or yacht_scored:
            boxes += sum([self._most_from_a_bonus(box) for box in most if box != YACHT])
        else:
            boxes -= sum([most.get(box, 0) for box in self.after_yacht])
        return boxes + self.upper_bonus_at(subtotal)

    @cached_property
    def highest_total(self) -> int:
        return self.most_to_come(self.boxes, False, 0)

    @cached_property
    def lowest_total(self) -> int:
        return sum([min(self.possible_points(box)) for box in self.boxes])

    def _most_from_a_bonus(self, box: str) -> int:
        """What the Yacht bonus can add to a box's highest. Without a joker it may cost the box."""
        if self.has_joker or not self.yacht_bonus:
            return self.yacht_bonus
        alike = max([self.points((face,) * DICE, box) for face in FACES])
        return max(0, alike + self.yacht_bonus - max(self.possible_points(box)))

    def _paid(self, roll: Dice, first_roll: bool) -> dict[str, int]:
        key = roll, bool(first_roll and self.served_points)
        if key not in self._rolls:
            self._rolls[key] = {box: way.points(*key) for box, way in self.scoring.items()}
        return self._rolls[key]

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"rules cannot be changed: {name}")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"rules cannot be changed: {name}")

    def __repr__(self) -> str:
        return f"<Rules {self.id}>"
