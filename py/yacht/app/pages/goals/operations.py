"""What the table shows of the player's goals: the meter during a game, and the news at its end."""

from typing import TypedDict

from yacht.app.services.records import ladder
from yacht.app.services.records.ladder import Goal
from yacht.app.services.skill.skill import promotion
from yacht.app.storage import policy
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary import events
from yacht.app.vocabulary.messages import Message, chance, joined, say

from .daily_ending import DailyEnding, daily_ending
from .news import Comparison, sentences


class Stakes(TypedDict):
    """What the game on the table is played for. Only a change of the history changes it."""

    game: str
    goals: list[Goal]
    # For a game on a day's dice that will not count.
    caution: Message | None


class Meter(TypedDict):
    game: str
    hook: str
    target: int
    chance: float
    text: Message


class News(TypedDict):
    game: str
    # The kind of the greatest best that the game set, or "feat".
    achieved: str | None
    headline: Message | None
    details: Message | None


class Remarks(TypedDict):
    """What the coach adds to the news."""

    game: str
    skill: Message | None
    daily: DailyEnding | None


def stakes(tx: Transaction) -> Stakes:
    saved = tx.shown
    is_practice = saved.day and policy.kind(saved, policy.first_tries(tx.lines)) != "daily"
    return {
        "game": saved.id,
        "goals": ladder.of(tx, saved) if tx.settings.get("meter") is not False else [],
        "caution": say("daily-not-counting") if is_practice else None,
    }


def meter(tx: Transaction, goals: list[Goal]) -> Meter | None:
    """`goals` come from `stakes`, so that a roll does not have to read the history again."""
    game = tx.shown.replay()
    if not (found := ladder.within_reach(goals, game)):
        return None
    goal, odds = found
    if ladder.total_at_last_roll(game) >= goal["target"]:
        text = say("goals-meter-reached", goal=goal["label"])
    elif odds == 1:
        text = say("goals-meter-certain", goal=goal["label"])
    elif odds == 0:
        text = say("goals-meter-lost", goal=goal["label"])
    else:
        text = say("goals-meter-open", goal=goal["label"], chance=chance(odds))
    return {
        "game": tx.shown.id,
        "hook": "challenge-meter" if goal["kind"] == "challenge" else "record-meter",
        "target": goal["target"],
        "chance": odds,
        "text": text,
    }


def news(tx: Transaction) -> News | None:
    """Of the finished game on the table. It needs none of the coach's tables."""
    # The start does not need the logbook.
    saved = tx.shown
    if not _has_news(saved):
        return None
    comparison = Comparison(tx, saved)
    achieved = comparison.achievements()
    standing = None if achieved.has_any else comparison.standing()
    notes = [standing, comparison.coached_caveat(), comparison.streak()]
    lines = [*sentences(comparison, achieved), *filter(None, notes)]
    greatest = achieved.bests[0].kind if achieved.bests else "feat"
    return {
        "game": saved.id,
        "achieved": greatest if achieved.has_any else None,
        "headline": lines[0] if lines else None,
        "details": joined(lines[1:], " ") if lines[1:] else None,
    }


def remarks(tx: Transaction) -> Remarks | None:
    """Of the finished game on the table. It grades the game, and so waits for the coach's table."""
    saved = tx.shown
    if not _has_news(saved) or not saved.rules.has_coach:
        return None
    # The start does not need grading.
    skill = promotion(tx, saved)
    if saved.id in tx.changes["cache"]:
        # With its grade, the game may have set another best.
        tx.refresh()
    return {
        "game": saved.id,
        "skill": skill,
        "daily": daily_ending(saved, tx.today) if saved.day else None,
    }


def celebrate(tx: Transaction, id: str) -> None:
    """Run once after the press that ends a game, so that opening its result again is quiet."""
    saved = tx.shown
    if saved.id != id or not _has_news(saved):
        return
    comparison = Comparison(tx, saved)
    achieved = comparison.achievements()
    kinds = {best.kind for best in achieved.bests}
    if "record" in kinds:
        points = say("goals-points", total=comparison.game.total)
        tx.emit(events.celebration("record", "count", say("goals-new-record"), points))
    elif kinds & {"first-record", "top", "daily"} or achieved.new_feats:
        tx.emit(events.celebration("win", "count"))
    if achieved.has_any:
        tx.emit(events.spoken(*sentences(comparison, achieved)))


def _has_news(saved: Saved) -> bool:
    return saved.is_complete and saved.seats == 1 and saved.origin != "real"
