"""The goals of a game in progress, and the one that the meter shows.

The ladder is the player's goals, highest target first. The meter shows the highest that is within
reach, so it steps down after bad dice and up again after good ones.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from math import floor
from typing import Literal, TypedDict

from yacht.app.storage import policy
from yacht.app.storage.history import IndexLine
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.messages import Message, figure, say, say_one
from yacht.game import Game, Roll
from yacht.review import chance_at_last_roll

from . import bests

Kind = Literal["challenge", "record", "coached-best", "top", "month", "week", "today", "average"]
KINDS = ("challenge", "record", "coached-best", "top", "month", "week", "today", "average")
# A goal is within reach from this chance on.
LEAST_CHANCE = 0.05


class Goal(TypedDict):
    kind: Kind
    # The lowest total that achieves it.
    target: int
    # Such as "Beat your record (421)".
    label: Message


def of(tx: Transaction, saved: Saved) -> list[Goal]:
    """Highest target first. Of two goals with one target, only the greater is listed."""
    if not saved.rules.has_targets:
        return []
    if saved.beat:
        return [_challenge(saved.beat)]
    if not policy.may_set_record(saved):
        return []
    by_target: dict[int, Goal] = {}
    for kind, total in _totals_to_beat(tx, saved):
        goal = _goal(kind, total, _has_hints(tx, saved))
        by_target.setdefault(goal["target"], goal)
    return [by_target[target] for target in sorted(by_target, reverse=True)]


def within_reach(goals: Sequence[Goal], game: Game) -> tuple[Goal, float] | None:
    """The goal for the meter, and its chance. A challenge stays, however small its chance."""

    # The review's code is large, and the first presses do not need it.
    def is_near(goal: Goal) -> bool:
        is_challenge = goal["kind"] == "challenge"
        return is_challenge or chance_at_last_roll(game, goal["target"]) >= LEAST_CHANCE

    # A lower target is never less likely, so three tries find the highest of six.
    place = bisect_left(goals, True, key=is_near)
    if place == len(goals):
        return None
    return goals[place], chance_at_last_roll(game, goals[place]["target"])


def total_at_last_roll(game: Game) -> int:
    rolls = [step.after for step in game.steps if isinstance(step.move, Roll)]
    return rolls[-1].cards[0].total if rolls else 0


def to_aim_at(tx: Transaction, saved: Saved) -> list[Goal]:
    """What a hint offers to aim at: the meter's goal, and the player's record.

    A game with a hint in it is coached, so the labels promise no record.
    """
    if not saved.rules.has_targets:
        return []
    coached = saved._replace(coached=True)
    shown = within_reach(of(tx, coached), saved.replay())
    record = _record(_others(tx, saved), saved)
    goals = [shown[0]] if shown else []
    if record and all(goal["target"] != record[1] + 1 for goal in goals):
        goal = _goal(*record, has_hints=True)
        if not policy.may_set_record(saved) and goal["kind"] == "coached-best":
            goal["label"] = say("goals-pass", total=record[1])
        goals.append(goal)
    return goals


def record_or_challenge(saved: Saved, earlier: Sequence[IndexLine]) -> Goal | None:
    """The greatest goal that a game had, given the games before it."""
    if not saved.rules.has_targets:
        return None
    if saved.beat:
        return _challenge(saved.beat)
    record = _record(earlier, saved) if policy.may_set_record(saved) else None
    return _goal(*record, saved.coached) if record else None


def _totals_to_beat(tx: Transaction, saved: Saved) -> Iterator[tuple[Kind, float]]:
    """The greatest kind first."""
    others = _others(tx, saved)
    games = bests.ranked(others, saved.rules.id)
    if not games:
        yield from filter(None, [_record(others, saved)])
        return
    yield "record", games[0].total
    if len(games) >= bests.TOP:
        yield "top", games[bests.TOP - 1].total
    # A game belongs to the day of its first roll, so yesterday's cannot be today's best.
    day = saved.day_begun if saved.moves else tx.today
    for period, start in bests.period_starts(tx).items():
        if start <= day <= tx.today and (best := bests.best_between(games, start, tx.today)):
            yield period, best.total
    yield "average", bests.average(games)


def _record(lines: Sequence[IndexLine], saved: Saved) -> tuple[Kind, int] | None:
    """The uncoached best. Only a player who has none aims at the coached best."""
    if games := bests.ranked(lines, saved.rules.id):
        return "record", games[0].total
    games = bests.ranked(lines, saved.rules.id, coached=True)
    return ("coached-best", games[0].total) if games else None


def _goal(kind: Kind, total: float, has_hints: bool = False) -> Goal:
    """A game with hints can score more than an uncoached best, but it does not beat it."""
    if not has_hints or kind == "coached-best":
        shown = figure(total, 1 if total % 1 else 0)
        label = say_one("goals-beat", kind, KINDS, total=shown)
    elif kind == "record":
        label = say("goals-pass-record", total=total)
    else:
        label = say("goals-pass", total=floor(total))
    return {"kind": kind, "target": floor(total) + 1, "label": label}


def _challenge(total: int) -> Goal:
    return _goal("challenge", total)


def _has_hints(tx: Transaction, saved: Saved) -> bool:
    return saved.coached or tx.settings.get("learning") is True


def _others(tx: Transaction, saved: Saved) -> list[IndexLine]:
    return [line for line in tx.lines if line.id != saved.id]
