"""Two moves and their figures, and the meaning of each argument that a message can have."""

from collections.abc import Callable
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from yacht.app.vocabulary.messages import Message
from yacht.app.vocabulary.names import box_name
from yacht.dice import Dice
from yacht.game import Position
from yacht.review import Aim

from .enumeration import End, Move, Shows, best_chance, played_out

# Sums of chances differ in their last bits.
EXACT = 1e-7

Args = dict[str, Any]
# It checks what a sentence claims, and returns the points that a fact explains.
Claim = Callable[["Pair", Args], float | None]
CLAIMS: dict[str, Claim] = {}


def claim(*ids: str) -> Callable[[Claim], Claim]:
    def register(function: Claim) -> Claim:
        CLAIMS.update(dict.fromkeys(ids, function))
        return function

    return register


class FalseClaim(Exception):
    """What a reason says is untrue, or is not why the move is better."""


def require(holds: object, fault: str) -> None:
    if not holds:
        raise FalseClaim(fault)


def shown(figure: Any) -> float:
    """A figure as the page rounds it. A percentage comes back as a share."""
    if not isinstance(figure, dict):
        return float(figure)
    decimals = figure["decimals"] + 2 * (figure.get("style") == "percent")
    return float(Decimal(repr(figure["number"])).quantize(Decimal(10) ** -decimals, ROUND_HALF_UP))


def require_figure(figure: Any, true: float, what: str, slack: float = 0) -> None:
    decimals = figure["decimals"] if isinstance(figure, dict) else 0
    decimals += 2 * (isinstance(figure, dict) and figure.get("style") == "percent")
    error = abs(shown(figure) - true)
    require(error <= 10**-decimals / 2 + slack + EXACT, f"{what} is {true}, not {shown(figure)}")


def read_chance(message: Message, true: float, what: str) -> float:
    """Checks a chance, and returns what the player takes it for."""
    is_sure, is_impossible = true > 1 - 1e-12, true == 0
    match message.get("id"):
        case "chance-under":
            require(0 < true < shown(message["args"]["share"]), f"{what} is {true}, not tiny")
            return 0.0
        case "chance-over":
            is_over = true > shown(message["args"]["share"]) and not is_sure
            require(is_over, f"{what} is {true}, not nearly certain")
            return 1 - EXACT
    require_figure(message, true, what)
    is_honest = (shown(message) == 1) == is_sure and (shown(message) == 0) == is_impossible
    require(is_honest, f"{what} is {true}, and reads as certain or impossible")
    return shown(message)


class Side:
    """One move, played out."""

    def __init__(self, position: Position, move: Move, aim: Aim) -> None:
        self.move, self.dice, self.rolls_left = (
            move,
            tuple(sorted(position.dice)),
            position.rolls_left,
        )
        self.box = move if isinstance(move, str) else None
        self.keep = None if isinstance(move, str) else move
        turn = played_out(position._replace(dice=(), rolls_left=3), aim)
        self.ends = turn.ends(move, self.dice, position.rolls_left)
        self.total = self.mean(lambda end: end.total)
        self.turn = self.mean(lambda end: end.turn)
        self.yacht_bonus = self.mean(lambda end: end.turn - end.in_box)
        self.later = self.mean(lambda end: end.later)
        self.bonus_chance = self.mean(lambda end: end.bonus_chance)
        self.aim_chance = self.mean(lambda end: end.aim_chance)

    def mean(self, of: Callable[[End], float]) -> float:
        return sum([share * of(end) for end, share in self.ends.items()])

    def chance(self, shows: Shows) -> float:
        """If the player goes for it."""
        if self.keep is None:
            return float(shows(self.dice))
        return best_chance(shows, self.keep, self.rolls_left)

    def has(self, shows: Shows) -> bool:
        """Whatever is rolled."""
        return (
            shows(self.dice) if self.keep is None else best_chance(shows, self.keep, 1) > 1 - EXACT
        )

    def scores_in(self, box: str) -> float:
        return self.mean(lambda end: end.box == box and end.turn > 0)

    def uses(self, box: str) -> float:
        return self.mean(lambda end: end.box == box)


class Pair:
    """The better move and the other, and what the first gains in each part of the gap."""

    def __init__(self, position: Position, better: Move, other: Move, aim: Aim) -> None:
        self.position, self.card, self.rules = position, position.card, position.card.rules
        self.dice, self.aim = tuple(sorted(position.dice)), aim
        self.better, self.other = Side(position, better, aim), Side(position, other, aim)
        self.gap = self.better.total - self.other.total
        self.turn = self.better.turn - self.other.turn
        self.yacht_bonus = self.better.yacht_bonus - self.other.yacht_bonus
        self.later = self.better.later - self.other.later
        self.bonus = self.rules.upper_bonus * (self.better.bonus_chance - self.other.bonus_chance)

    def box(self, name: Message) -> str:
        return next(box for box in self.rules.boxes if box_name(self.rules, box) == name)

    def pays(self, box: str | None) -> int:
        require(box in self.position.options, f"the dice cannot be written in {box}")
        return self.position.options[box or ""]

    def move(self, phrase: Message) -> Move:
        args = phrase.get("args", {})
        if "box" not in args:
            return dice_in(args["dice"]) if args else ()
        box = self.box(args["box"])
        require((phrase["id"] == "reason-move-box") == bool(self.pays(box)), "a zero is misnamed")
        return box

    def prize(self, name: Message) -> Shows:
        if name["id"] == "reason-prize-five":
            return lambda dice: len(set(dice)) == 1
        if name["id"].startswith("reason-prize-count-"):
            face, count = face_in(name["args"]["faces"]), int(name["id"][-1])
            return lambda dice: dice.count(face) >= count
        box = self.box(name)
        require(box not in self.card.boxes, f"{box} is named as a prize, and is filled")
        return lambda dice: self.rules.points(dice, box) > 0

    def points_from(self, shows: Shows) -> float:
        """The part of the gap that comes from ending with these dice more often."""
        sides = self.better, self.other
        often = [side.mean(lambda end: shows(end.dice)) for side in sides]
        with_it = sum([side.mean(lambda end: end.total * shows(end.dice)) for side in sides])
        without = self.better.total + self.other.total - with_it
        require(often[0] > often[1], "the better move does not end with the prize more often")
        return (often[0] - often[1]) * (with_it / sum(often) - without / (2 - sum(often)))

    def later_from(self, box: str, user: Side, other: Side) -> float:
        """What the later turns gain because `user` fills a box more often than `other` does."""
        require(user.uses(box) > other.uses(box) + 0.1, f"{box} is hardly used more often")
        later = user.mean(lambda end: end.later * (end.box == box)) / user.uses(box)
        return (user.uses(box) - other.uses(box)) * (later - other.later)


def dice_in(faces: Message) -> Dice:
    return tuple([int(digit) for digit in faces["text"] if digit.isdigit()])


def face_in(word: Message) -> int:
    return int(word["id"].removeprefix("reason-faces-"))
