"""A reason's first line: one short sentence with at most one figure."""

from collections.abc import Callable

from yacht.app.vocabulary.messages import (
    Message,
    chance,
    chances_read_alike,
    faces,
    figure,
    joined,
    say,
    say_one,
)
from yacht.app.vocabulary.names import box_name
from yacht.card import Card
from yacht.coach import Choice
from yacht.coach.reasons import Kind, Odds, Prize, Reason, account, beyond
from yacht.dice import FACES, Dice
from yacht.game import Position
from yacht.rules import YACHT
from yacht.rules.kinds import kinds

_FACES = [str(face) for face in FACES]
_COUNTS = ["2", "3", "4"]
_ALIKE = ["3", "4"]


def first_line(position: Position, reason: Reason, better: Choice, other: Choice | None) -> Message:
    if other is None:
        return say("reason-only")
    return _Sentences(position, reason, better, other).first_line()


def move_in_sentence(position: Position, choice: Choice) -> Message:
    """Such as "holding 6-6" or "scoring in Chance"."""
    rules, keep = position.card.rules, choice.keep or ()
    if choice.box is None:
        if len(keep) == 1:
            return say("reason-move-hold-one", dice=faces(keep))
        return say("reason-move-hold", dice=faces(keep)) if keep else say("reason-move-roll")
    box = box_name(rules, choice.box)
    if position.options[choice.box]:
        return say("reason-move-box", box=box)
    if rules.zero_is_crossed_out:
        return say("reason-move-cross", box=box)
    return say("reason-move-zero", box=box)


def prize_name(card: Card, prize: Prize) -> Message:
    if prize.box is None:
        return say_one("reason-prize-count", str(prize.least), _COUNTS, faces=_plural(prize.face))
    if prize.box == YACHT and YACHT in card.boxes:
        return say("reason-prize-five")
    return box_name(card.rules, prize.box)


def _plural(face: int) -> Message:
    return say_one("reason-faces", str(face), _FACES)


def _only_face(keep: Dice | None) -> int | None:
    return keep[0] if keep and len(set(keep)) == 1 else None


class _Sentences:
    """A method for each kind of reason, which picks the sentence that fits the two moves."""

    def __init__(self, position: Position, reason: Reason, better: Choice, other: Choice) -> None:
        self.position, self.card, self.rules = position, position.card, position.card.rules
        self.reason, self.better, self.other = reason, better, other
        self.our_move = move_in_sentence(position, better)
        self.their_move = move_in_sentence(position, other)
        self.kept = beyond(better.keep or (), other.keep or ())
        self.dropped = beyond(other.keep or (), better.keep or ())

    def first_line(self) -> Message:
        by_kind: dict[Kind, Callable[[], Message]] = {
            "equal": lambda: say("reason-equal", other=self.their_move),
            "close": lambda: say("reason-close", other=self.their_move),
            "mixed": self._mixed,
            "target": self._target,
            "win": self._win,
            "free_roll": self._free_roll,
            "zero": self._zero,
            "sum": self._sum,
            "makes": self._makes,
            "points": self._points,
            "bonus": self._bonus,
            "later": self._later,
        }
        line = by_kind[self.reason["kind"]]()
        if self.reason["kind"] in ("makes", "points", "bonus") and (box := self._filled_box()):
            return joined([say("reason-filled", box=self._name(box)), line], " ")
        return line

    def _mixed(self) -> Message:
        gap = figure(self.better.expected - self.other.expected, 1)
        return say("reason-mixed", better=self.our_move, other=self.their_move, points=gap)

    def _target(self) -> Message:
        target, ours, theirs = self.reason["target"], self.reason["better"], self.reason["other"]
        if ours == 1:
            return say("reason-target-sure", better=self.our_move, target=target)
        if theirs == 0:
            return say("reason-target-lost", other=self.their_move, target=target)
        if chances_read_alike(ours, theirs):
            return say("reason-target-close", other=self.their_move, target=target)
        return say("reason-target", better=self.our_move, other=self.their_move, target=target)

    def _win(self) -> Message:
        if self.reason["better"] == 1:
            return say("reason-win-sure", better=self.our_move)
        if self.reason["other"] == 0:
            return say("reason-win-lost", other=self.their_move)
        if chances_read_alike(self.reason["better"], self.reason["other"]):
            return say("reason-win-close", other=self.their_move)
        return say("reason-win", better=self.our_move, other=self.their_move)

    def _free_roll(self) -> Message:
        box, points = self._name(self.reason["box"]), self.reason["points"]
        if not points:
            return say("reason-zero-early", box=box)
        if odds := self.reason.get("odds"):
            prize = self._prize(odds)
            return say(
                "reason-free-roll-prize", better=self.our_move, points=points, box=box, prize=prize
            )
        return say("reason-free-roll", better=self.our_move, points=points, box=box)

    def _zero(self) -> Message:
        box, ours = self._name(self.reason["box"]), self.better.box or ""
        if points := self.position.options[ours]:
            return say("reason-zero-fits", box=box, points=points, betterBox=self._name(ours))
        return say("reason-zero-cheaper", box=box, betterBox=self._name(ours))

    def _sum(self) -> Message:
        box, kept, dropped = self._name(self.reason["box"]), self.kept, self.dropped
        if not dropped and self.other.keep:
            return say("reason-sum-keep", dice=faces(kept), count=len(kept), box=box)
        if not kept:
            return say("reason-sum-roll", dice=faces(dropped), count=len(dropped), box=box)
        return say("reason-sum-high", box=box)

    def _makes(self) -> Message:
        odds, keep, kept, dropped = self.reason["odds"], self.better.keep, self.kept, self.dropped
        prize, face = self._prize(odds), _only_face(keep)
        is_split = face in kept and face in (self.other.keep or ())
        if "despite" in self.reason and odds.better < 1:
            return say("reason-go-for-richer", prize=prize, other=self.their_move)
        if keep and is_split and self.position.dice.count(keep[0]) == len(keep):
            if len(keep) > 2:
                return say("reason-keep-all", dice=faces(keep))
            # With several other dice, the other move is a plan and not a pair half held.
            if len(dropped) < 2:
                return say("reason-keep-both", dice=faces(keep))
        if odds.better == 1:
            return say("reason-have", prize=prize, other=self.their_move)
        if self.other.keep and not dropped:
            return say("reason-keep-too", dice=faces(kept), count=len(kept), prize=prize)
        if self.other.keep and not kept:
            return say("reason-roll-too", dice=faces(dropped), count=len(dropped), prize=prize)
        if keep and face and self.position.dice.count(face) == len(keep) > 2:
            return say_one("reason-alike", str(len(keep)), _ALIKE, prize=prize)
        return say("reason-go-for", prize=prize, better=self.our_move, chance=chance(odds.better))

    def _points(self) -> Message:
        ours, theirs, despite = self.better.box, self.other.box, self.reason.get("despite")
        lead = self.reason["better"] - self.reason["other"]
        if ours and theirs:
            box, other_box = self._name(ours), self._name(theirs)
            return say("reason-points-box", betterBox=box, box=other_box, points=round(lead))
        if ours:
            points, box = self.position.options[ours], self._name(ours)
            if self.reason["better"] > points:
                return say("reason-points-yacht", other=self.their_move)
            return say("reason-points-take", points=points, box=box, other=self.their_move)
        if despite and despite.other == 1:
            return say("reason-points-have", prize=self._prize(despite), better=self.our_move)
        face, other_face = _only_face(self.better.keep), _only_face(self.other.keep)
        if face and other_face and face > other_face and not self._filled_box():
            high, low = _plural(face), _plural(other_face)
            return say("reason-points-higher", faces=high, otherFaces=low)
        if despite:
            return say("reason-points-prize", better=self.our_move, prize=self._prize(despite))
        shown, kept, dropped = figure(lead, 1), self.kept, self.dropped
        if self.other.keep and not dropped:
            return say("reason-points-keep", dice=faces(kept), count=len(kept), points=shown)
        if self.other.keep and not kept:
            return say("reason-points-roll", dice=faces(dropped), count=len(dropped), points=shown)
        return say("reason-points", better=self.our_move, other=self.their_move, points=shown)

    def _bonus(self) -> Message:
        ours, theirs, despite = self.better.box, self.other.box, self.reason.get("despite")
        if ours and self.reason["better"] == 1:
            return say("reason-bonus-won", points=self.position.options[ours], box=self._name(ours))
        if self.reason["other"] == 0:
            return say("reason-bonus-lost", other=self.their_move)
        gain = self.rules.upper_bonus * (self.reason["better"] - self.reason["other"])
        counts_for_more = gain > self._given_up()
        if despite and despite.other == 1 and counts_for_more:
            return say("reason-bonus-have", prize=self._prize(despite), better=self.our_move)
        if despite and despite.other < 1:
            return say("reason-bonus-prize", better=self.our_move, prize=self._prize(despite))
        if theirs and self.position.options[theirs] < self.rules.par.get(theirs, 0):
            if not self.position.options[theirs]:
                return say("reason-bonus-zero", box=self._name(theirs))
            return say("reason-bonus-few", faces=_plural(self.rules.upper.index(theirs) + 1))
        if theirs and self._given_up() >= 1 and counts_for_more:
            return say("reason-bonus-pays", box=self._name(theirs), better=self.our_move)
        return say("reason-bonus", better=self.our_move, other=self.their_move)

    def _later(self) -> Message:
        despite = self.reason.get("despite")
        in_hand = despite if despite and despite.other == 1 else None
        if saved := self.reason.get("box"):
            box = self._name(saved)
            if in_hand and in_hand.prize.box == saved:
                return say("reason-save-have", box=box)
            if despite and despite.prize.box == saved:
                return say("reason-save-draw", box=box)
            if self.other.box is None:
                return say("reason-save-hold", box=box, other=self.their_move)
            if self._given_up() >= 1:
                return say("reason-save-pays", box=box)
            if saved in kinds(self.rules).catch_alls:
                return say("reason-save-any", box=box)
            return say("reason-save", box=box)
        if in_hand:
            return say("reason-later-have", prize=self._prize(in_hand), better=self.our_move)
        if used := self.reason.get("usedBox"):
            if self.better.box:
                return say("reason-use-box", box=self._name(used))
            return say("reason-use-hold", box=self._name(used))
        return say("reason-later", better=self.our_move, other=self.their_move)

    def _filled_box(self) -> str | None:
        """The full upper box of the face that the other move collects, if the better's is free."""
        face, other_face = _only_face(self.better.keep), _only_face(self.other.keep)
        if not (face and other_face) or len(self.kept) > len(self.dropped):
            return None
        ours, theirs = self.rules.upper[face - 1], self.rules.upper[other_face - 1]
        return theirs if theirs in self.card.boxes and ours not in self.card.boxes else None

    def _given_up(self) -> float:
        """How many more points the other move scores this turn."""
        situation = self.card, self.position.dice, self.position.rolls_left
        return account(*situation, self.other).turn - account(*situation, self.better).turn

    def _prize(self, odds: Odds) -> Message:
        return prize_name(self.card, odds.prize)

    def _name(self, box: str) -> Message:
        return box_name(self.rules, box)
