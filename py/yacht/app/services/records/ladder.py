"""The goals of a game in progress, and the one that the meter shows.

The ladder is the player's goals, highest target first. The meter shows the highest that is within
reach, so it steps down after bad dice and up again after good ones.
"""

from collections.abc import Iterator, Sequence
from math import floor
from typing import Literal, TypedDict, get_args

from yacht.app.services.skill import schedule
from yacht.app.services.skill.skill import RECENT, games_by_rules
from yacht.app.storage import policy
from yacht.app.storage.history import IndexLine
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary import days
from yacht.app.vocabulary.device import first_weekday
from yacht.app.vocabulary.messages import Message, figure, say, say_one
from yacht.coach import odds
from yacht.game import Game

from . import bests

Kind = Literal["challenge", "record", "coached-best", "top", "month", "week", "today", "average"]
KINDS = get_args(Kind)
# A goal is within reach from this chance on.
LEAST_CHANCE = 0.05
# Where no goal is, the meter offers a multiple of this.
ROUND_TOTAL = 50
# A beginner's games stand in for those that a player still lacks of this many.
FEW_GAMES = 5


class Goal(TypedDict):
    kind: Kind | Literal["round"]
    # The lowest total that achieves it.
    target: int
    # Such as "Beat your record (421)".
    label: Message


class Ladder(TypedDict):
    # Highest target first. Of two goals with one target, only the greater is listed.
    goals: list[Goal]
    # The points that this player usually loses to mistakes, round by round.
    losses: list[float]


def of(tx: Transaction, saved: Saved) -> Ladder | None:
    """None for a game that has no meter."""
    if not saved.rules.has_targets or saved.seats > 1 or saved.origin == "real":
        return None
    others = bests.before(tx, saved)
    has_hints = saved.coached or tx.settings.get("learning") is True
    by_target: dict[int, Goal] = {}
    if saved.beat:
        by_target[saved.beat] = _goal("challenge", saved.beat)
    elif policy.may_set_record(saved):
        for kind, total in _totals_to_beat(tx, saved, others):
            by_target.setdefault(floor(total), _goal(kind, total, has_hints))
    goals = [by_target[target] for target in sorted(by_target, reverse=True)]
    return {"goals": goals, "losses": usual_losses(tx, saved)}


def usual_losses(tx: Transaction, saved: Saved) -> list[float]:
    """Round by round, the mean of the player's recent games before this one's end."""
    rules = saved.rules
    recent = games_by_rules(bests.before(tx, saved)).get(rules, [])[-RECENT:]
    if ungraded := [game.id for game in reversed(recent) if game.loss is None]:
        schedule.resume(tx, ungraded)
    graded = [g.round_losses or odds.spread(rules, g.loss) for g in recent if g.loss is not None]
    graded += [odds.spread(rules)] * (FEW_GAMES - len(graded))
    return [sum(losses) / len(graded) for losses in zip(*graded, strict=True)]


def on_the_meter(ladder: Ladder, game: Game) -> tuple[Goal, float]:
    """The goal to show, and its chance. A challenge stays, however small its chance."""

    def chance(target: int) -> float:
        return odds.at_last_roll(game, target, ladder["losses"])

    for goal in ladder["goals"]:
        if (found := chance(goal["target"])) >= LEAST_CHANCE or goal["kind"] == "challenge":
            return goal, found
    target = ROUND_TOTAL
    while chance(target + ROUND_TOTAL) >= LEAST_CHANCE:
        target += ROUND_TOTAL
    label = say("goals-reach", total=target)
    return {"kind": "round", "target": target, "label": label}, chance(target)


def to_aim_at(tx: Transaction, saved: Saved) -> list[Goal]:
    """What a hint offers to aim at: the meter's goal, and the player's record.

    A game with a hint in it is coached, so the labels promise no record.
    """
    coached = saved._replace(coached=True)
    goals = [on_the_meter(ladder, saved.replay())[0]] if (ladder := of(tx, coached)) else []
    best = record(tx, coached)
    is_listed = not best or any(goal["target"] == best["target"] for goal in goals)
    return [*goals, best] if best and not is_listed else goals


def to_review(tx: Transaction, saved: Saved) -> Goal | None:
    """The record, if a hint was aimed at it. Otherwise the greatest goal that the game had."""
    best = record(tx, saved)
    if best and is_aimed_at(saved, best):
        return best
    if saved.beat:
        return _goal("challenge", saved.beat)
    return best if policy.may_set_record(saved) else None


def is_aimed_at(saved: Saved, goal: Goal) -> bool:
    return any(aim == goal["target"] for _, aim in saved.aims)


def record(tx: Transaction, saved: Saved) -> Goal | None:
    """As a goal of this game."""
    if not (found := _record(bests.before(tx, saved), saved)):
        return None
    goal = _goal(*found, saved.coached)
    if goal["kind"] == "coached-best" and not policy.may_set_record(saved):
        goal["label"] = say("goals-pass", total=found[1])
    return goal


def _totals_to_beat(
    tx: Transaction, saved: Saved, others: Sequence[IndexLine]
) -> Iterator[tuple[Kind, float]]:
    """The greatest kind first."""
    yield from filter(None, [_record(others, saved)])
    games = bests.ranked(others, saved.rules.id)
    if len(games) >= bests.TOP:
        yield "top", games[bests.TOP - 1].total
    # A game belongs to the day of its first roll, so yesterday's cannot be today's best.
    day = saved.day_begun if saved.moves else tx.today
    starts = days.period_starts(tx.today, first_weekday(tx.device))
    for period, best in bests.of_periods(games, tx.today, tx.device).items():
        if starts[period] <= day <= tx.today:
            yield period, best.total
    if games:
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
