"""The fact that decides between two moves, as one short sentence with at most one figure."""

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
from yacht.coach.reasons.accounts import account
from yacht.coach.reasons.facts import LONG_SHOT, Kind, Reason
from yacht.coach.reasons.prizes import Prize, beyond
from yacht.dice import FACES
from yacht.game import Position
from yacht.rules import YACHT

_FACES = [str(face) for face in FACES]
_COUNTS = ["2", "3", "4"]
_PARTS = ["points", "bonus", "later"]


def fact(position: Position, reason: Reason, better: Choice, other: Choice) -> Message:
    return _Sentences(position, reason, better, other).fact()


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


def plan(position: Position, hold: Choice, least: float) -> Message | None:
    """The box in which a hold mostly scores, if it does so more often than `least`."""
    ends = account(position.card, position.dice, position.rolls_left, hold)
    box = max(position.rules.boxes, key=ends.scored_in)
    # A sum of shares may miss 1 by its last bits.
    if (share := round(ends.scored_in(box), 12)) <= round(least, 12):
        return None
    move, name = move_in_sentence(position, hold), box_name(position.rules, box)
    return say("reason-plan", hold=move, box=name, chance=chance(share))


def prize_name(card: Card, prize: Prize) -> Message:
    if prize.box is None:
        return say_one("reason-prize-count", str(prize.least), _COUNTS, faces=_plural(prize.face))
    if prize.box == YACHT and YACHT in card.boxes:
        return say("reason-prize-five")
    return box_name(card.rules, prize.box)


def _plural(face: int) -> Message:
    return say_one("reason-faces", str(face), _FACES)


class _Sentences:
    """A method for each kind of reason, which picks the sentence that fits the two moves."""

    def __init__(self, position: Position, reason: Reason, better: Choice, other: Choice) -> None:
        self.position, self.card, self.rules = position, position.card, position.card.rules
        self.reason, self.better, self.other = reason, better, other
        self.our_move = move_in_sentence(position, better)
        self.their_move = move_in_sentence(position, other)
        self.kept = beyond(better.keep or (), other.keep or ())
        self.dropped = beyond(other.keep or (), better.keep or ())

    def fact(self) -> Message:
        by_kind: dict[Kind, Callable[[], Message]] = {
            "equal": lambda: say("reason-equal", other=self.their_move),
            "close": lambda: say("reason-close", other=self.their_move),
            "mixed": self._mixed,
            "target": self._target,
            "win": self._win,
            "free_roll": self._free_roll,
            "yacht_bonus": lambda: say("reason-yacht-bonus", points=self.rules.yacht_bonus),
            "zero": self._zero,
            "sum": self._sum,
            "makes": self._makes,
            "points": self._points,
            "bonus": self._bonus,
            "later": self._later,
        }
        return by_kind[self.reason["kind"]]()

    def _mixed(self) -> Message:
        return say_one("reason-all-but", self.reason["least"], _PARTS, better=self.our_move)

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
        odds, kept, dropped = self.reason["odds"], self.kept, self.dropped
        prize = prize_name(self.card, odds.prize)
        if odds.better == 1:
            return say("reason-have", prize=prize, other=self.their_move)
        if "despite" in self.reason:
            return say("reason-go-for-richer", prize=prize, other=self.their_move)
        if self.other.keep and not dropped:
            return say("reason-keep-too", dice=faces(kept), count=len(kept), prize=prize)
        if self.other.keep and not kept:
            return say("reason-roll-too", dice=faces(dropped), count=len(dropped), prize=prize)
        # A long shot is not the plan, if the turn is likelier to end elsewhere.
        if odds.better < LONG_SHOT and (usual := plan(self.position, self.better, odds.better)):
            return joined([usual, say("reason-long-shot", prize=prize)], " ")
        return say("reason-go-for", prize=prize, better=self.our_move, chance=chance(odds.better))

    def _points(self) -> Message:
        ours, theirs = self.better.box, self.other.box
        lead = self.reason["better"] - self.reason["other"]
        if ours and theirs:
            box, other_box = self._name(ours), self._name(theirs)
            return say("reason-points-box", betterBox=box, box=other_box, points=round(lead))
        if ours:
            points, box = self.position.options[ours], self._name(ours)
            return say("reason-points-take", points=points, box=box, other=self.their_move)
        shown = figure(lead, 1)
        return say("reason-points", better=self.our_move, other=self.their_move, points=shown)

    def _bonus(self) -> Message:
        if (ours := self.better.box) and self.reason["better"] == 1:
            return say("reason-bonus-won", points=self.position.options[ours], box=self._name(ours))
        if self.reason["other"] == 0:
            return say("reason-bonus-lost", other=self.their_move)
        return say("reason-bonus", better=self.our_move, other=self.their_move)

    def _later(self) -> Message:
        if "box" not in self.reason:
            return say("reason-later", better=self.our_move, other=self.their_move)
        if self.other.box:
            return say("reason-save", box=self._name(self.reason["box"]))
        return say("reason-save-hold", box=self._name(self.reason["box"]), other=self.their_move)

    def _name(self, box: str) -> Message:
        return box_name(self.rules, box)
