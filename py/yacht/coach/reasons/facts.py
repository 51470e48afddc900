"""The one fact that accounts for at least half of the gap between two choices.

Each kind of fact is a function of a `Comparison`. It returns None unless it is true and carries
that half, and `explain` gives the first that does.
"""

from typing import Literal, NotRequired, TypedDict

from ...card import Card
from ...dice import Dice
from ...rules import ROLLS, YACHT
from ..advice import Choice, for_the_mean
from ..states import State, banked
from ..turn import endings_of
from .accounts import TIE, is_likelier
from .comparison import Comparison, Edge, Odds
from .prizes import Prize, beyond, sure_points

Kind = Literal[
    "only",
    "equal",
    "close",
    "mixed",
    "target",
    "win",
    "free_roll",
    "yacht_bonus",
    "zero",
    "sum",
    "makes",
    "points",
    "bonus",
    "later",
]

# Under this many points a gap is called close. The bonus's table alone can be out by 0.1.
CLOSE = 0.3
# Two chances are worth comparing if they differ by this much, or if one is twice the other.
NOTICEABLE = 0.015
# A box is said to be saved, and a prize to be likelier, from this difference on.
STRIKING = 0.15
# Dice from this face up count as high, where a box pays their sum.
HIGH = 4
# A prize is a long shot below this chance, and is named only if nothing likelier is.
LONG_SHOT = 0.1


class Reason(TypedDict):
    """Why one choice is better than the other. docs/teaching.md describes each `kind`."""

    kind: Kind
    better: NotRequired[float]
    """The better choice's chance of the bonus, the target or the win, or its points this turn."""
    other: NotRequired[float]
    """The same figure for the other choice."""
    target: NotRequired[int]
    odds: NotRequired[Odds]
    """Of the prize that the better choice has, or goes for."""
    box: NotRequired[str]
    """The box that is kept safe, thrown away, paid by the sum, or saved for later."""
    points: NotRequired[int]
    least: NotRequired[Kind]
    """Where all three parts add to the gap and none is half of it, the smallest."""
    despite: NotRequired[Odds]
    """Of the prize that the other choice has, or goes for. The fact outweighs it."""


def explain(
    card: Card,
    dice: Dice,
    rolls_left: int,
    better: Choice,
    other: Choice | None,
    aim: int | Literal["win"] | None = None,
) -> Reason:
    """Why `better` ranks above `other`. Both were ranked for `aim`: a target, the win or the mean.

    >>> from yacht import advise
    >>> card, dice = Card(), (2, 3, 4, 5, 5)
    >>> choices = advise(card, dice, 1)
    >>> stop = next(choice for choice in choices if choice.box == "small_straight")
    >>> reason = explain(card, dice, 1, choices[0], stop)
    >>> reason["kind"], reason["points"]
    ('free_roll', 30)
    """
    if other is None:
        return {"kind": "only"}
    if aim is not None and is_likelier(better, other):
        ours, theirs = better.probability or 0.0, other.probability or 0.0
        if aim == "win":
            return {"kind": "win", "better": ours, "other": theirs}
        return {"kind": "target", "target": aim, "better": ours, "other": theirs}
    if better.expected - other.expected < TIE:
        return {"kind": "equal"}
    pair = Comparison(card, dice, rolls_left, better, other)
    if plain := _yacht_bonus(pair) or _free_roll(pair):
        return plain
    if pair.gap < CLOSE:
        return {"kind": "close"}
    return _zero(pair) or _sum(pair) or _makes(pair) or _largest_part(pair)


def _free_roll(pair: Comparison) -> Reason | None:
    """The other choice stops, though the hold would keep its points on offer."""
    card, keep, box, points = pair.card, pair.better.keep, pair.other.box, round(pair.theirs.turn)
    if keep is None or box is None or not points or sure_points(card, box, keep) < points:
        return None
    state = State.of(card)
    stops = endings_of(state, pair.dice, first_roll=pair.rolls_left == ROLLS - 1)
    best_stop = banked(card) + max([for_the_mean(state).ending(*stop) for stop in stops])
    if not pair.carries(pair.better.expected - best_stop):
        return None
    reason: Reason = {"kind": "free_roll", "box": box, "points": points}
    odds = _best_odds(pair, [edge for edge in pair.our_edges if edge.points > 0])
    return {**reason, "odds": odds} if odds else reason


def _yacht_bonus(pair: Comparison) -> Reason | None:
    """The better choice earns the Yacht bonus in this turn, or is likelier to."""
    if not pair.carries(pair.ours.yacht_bonus - pair.theirs.yacht_bonus):
        return None
    return {"kind": "yacht_bonus", "odds": pair.odds(Prize(YACHT))}


def _zero(pair: Comparison) -> Reason | None:
    """The other choice writes a zero: it scores nothing now, and the box is gone for later."""
    box, thrown_away = pair.other.box, pair.turn + max(pair.later, 0)
    if box is None or pair.theirs.turn or pair.bonus > thrown_away or not pair.carries(thrown_away):
        return None
    if pair.better.keep is not None:
        return {"kind": "free_roll", "box": box, "points": 0}
    return {"kind": "zero", "box": box}


def _sum(pair: Comparison) -> Reason | None:
    """The turn mostly ends in a box that pays the sum, and the better hold keeps that higher."""
    keep, other_keep = pair.better.keep, pair.other.keep
    if keep is None or other_keep is None or not pair.carries(pair.turn):
        return None
    kept, dropped = beyond(keep, other_keep), beyond(other_keep, keep)
    if kept:
        is_about_height = min(kept) >= HIGH and min(kept) > max(dropped, default=0)
        # One more of a face that both hold is kept for being alike, and not for being high.
        if not is_about_height or set(kept) & set(other_keep):
            return None
    elif max(dropped) > HIGH:
        return None
    summing = [box for box in pair.rules.lower if pair.rules.scoring[box].pays is sum]
    shares = {box: pair.ours.scored_in(box) for box in summing}
    ours, theirs = (
        sum([end.share * sum(end.dice) for end in side.finishes])
        for side in (pair.ours, pair.theirs)
    )
    if (often := sum(shares.values())) < 1 / 2 or not pair.carries(often * (ours - theirs)):
        return None
    return {"kind": "sum", "box": max(summing, key=shares.__getitem__)}


def _makes(pair: Comparison) -> Reason | None:
    """The better choice has a prize, or is likelier to get it."""
    if pair.better.box and pair.other.box:
        return None
    edges = [edge for edge in pair.our_edges if pair.carries(edge.points)]
    despite = _despite(pair)
    if despite is None:
        odds = _best_odds(pair, edges)
        return {"kind": "makes", "odds": odds} if odds else None
    # Against a plan with a prize of its own, a chance alone says nothing: ours must also pay more.
    odds = _best_odds(pair, [edge for edge in edges if edge.prize.box and edge.often >= STRIKING])
    if odds and pair.carries(pair.turn):
        return {"kind": "makes", "odds": odds, "despite": despite}
    return None


def _largest_part(pair: Comparison) -> Reason:
    """This turn's points, the boxes left for later or the upper bonus, or else two of them."""
    ours, theirs = pair.ours, pair.theirs
    parts: list[tuple[float, Reason]] = [
        (pair.turn, {"kind": "points", "better": ours.turn, "other": theirs.turn}),
        (pair.later, _later(pair)),
        (pair.bonus, {"kind": "bonus", "better": ours.bonus_chance, "other": theirs.bonus_chance}),
    ]
    points, reason = max(parts, key=lambda part: part[0])
    if not pair.carries(points):
        return {"kind": "mixed", "least": min(parts, key=lambda part: part[0])[1]["kind"]}
    despite = _despite(pair)
    return {**reason, "despite": despite} if despite else reason


def _later(pair: Comparison) -> Reason:
    """Names the box that the better choice saves, if one box carries the gap."""

    def gain_from_saving(box: str) -> float:
        used = pair.theirs.filled(box)
        if (more_often := used - pair.ours.filled(box)) < STRIKING:
            return 0.0
        later = sum([end.share * end.later for end in pair.theirs.finishes if end.box == box])
        return more_often * (pair.ours.later - later / used)

    box = max(State.of(pair.card).free, key=gain_from_saving)
    return (
        {"kind": "later", "box": box} if pair.carries(gain_from_saving(box)) else {"kind": "later"}
    )


def _despite(pair: Comparison) -> Odds | None:
    """The prize that the other choice has or goes for, if it is much likelier to get it."""
    held = pair.other.keep or ()
    edges = [
        edge
        for edge in pair.their_edges
        if edge.more_often >= LONG_SHOT / 2 and (edge.prize.box or held.count(edge.prize.face) > 1)
    ]
    for edge in sorted(edges, key=lambda edge: (edge.is_written, edge.more_often), reverse=True):
        odds = pair.odds(edge.prize)
        if odds.other - odds.better >= STRIKING and _may_name(pair, odds, odds.other):
            return odds
    return None


def _best_odds(pair: Comparison, edges: list[Edge]) -> Odds | None:
    """A likely prize teaches more than a long shot, and a box's name more than a count of dice."""

    def appeal(edge: Edge) -> tuple[bool, bool, bool, float]:
        return edge.often >= LONG_SHOT, edge.is_written, edge.prize.box is not None, edge.points

    for edge in sorted(edges, key=appeal, reverse=True):
        odds = pair.odds(edge.prize)
        if _differ(odds.better, odds.other) and _may_name(pair, odds, odds.better):
            return odds
    return None


def _may_name(pair: Comparison, odds: Odds, chance: float) -> bool:
    """Nobody "goes for" what the dice already show: a choice keeps it for certain, or breaks it."""
    return chance == 1 or not odds.prize.is_shown(pair.rules, pair.dice)


def _differ(higher: float, lower: float) -> bool:
    """Whether two chances are far enough apart to be a reason, once they are rounded."""
    return higher - lower >= NOTICEABLE or higher >= max(2 * lower, NOTICEABLE / 3)
