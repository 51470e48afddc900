"""What the table shows of the player's goals: the meter during a game, and the news at its end."""

from typing import TypedDict

from yacht.app.services.records import ladder, streak
from yacht.app.services.records.ladder import Ladder
from yacht.app.services.skill import grades
from yacht.app.services.telling.viewer import other_games
from yacht.app.storage import policy, summary
from yacht.app.storage.history import IndexLine
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary import events
from yacht.app.vocabulary.messages import Message, chance, joined, say, say_one
from yacht.app.vocabulary.steps import NextStep, run
from yacht.game import Roll

from . import news as good_news

# The lengths of a streak that are celebrated.
MILESTONES = ("7", "30", "100", "365")
# A new player who loses more points than this in a round is offered the learning mode.
COSTLY_PER_ROUND = 3


class Stakes(TypedDict):
    """What the game on the table is played for. Only a change of the history changes it."""

    game: str
    ladder: Ladder | None
    # For a game on a day's dice: that it will not count, or that it still does.
    caution: Message | None


class Meter(TypedDict):
    game: str
    hook: str
    target: int
    chance: float
    text: Message


class News(TypedDict):
    game: str
    # The kind of the headline's achievement, if it is one.
    achieved: str | None
    headline: Message | None
    # The rest of the good news is one tap away.
    more: list[Message]
    moreLabel: Message
    streak: Message | None


def stakes(tx: Transaction) -> Stakes:
    saved, caution = tx.shown, None
    if saved.day and tx.kind_of(saved) != "daily":
        saved, caution = saved._replace(repeated=True), say("daily-not-counting")
    elif saved.day and saved.day < tx.today and not saved.moves:
        caution = say("daily-still-counts")
    has_meter = tx.settings.get("meter") is not False
    return {
        "game": saved.id,
        "ladder": ladder.of(tx, saved) if has_meter else None,
        "caution": caution,
    }


def meter(tx: Transaction, goals: Ladder) -> Meter:
    """`goals` come from `stakes`, so that a roll does not have to read the history again."""
    game = tx.shown.replay()
    goal, odds = ladder.on_the_meter(goals, game)
    rolled_on = [step.after.card.total for step in game.steps if isinstance(step.move, Roll)]
    if rolled_on and rolled_on[-1] >= goal["target"]:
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
    """Of the finished game on the table. It does not wait for `grade`."""
    if not (game := _finished(tx)):
        return None
    items = good_news.of(tx, tx.shown, game)
    return {
        "game": game.id,
        "achieved": items[0].kind if items else None,
        "headline": items[0].sentence if items else None,
        "more": [item.sentence for item in items[1:]],
        "moreLabel": say("goals-more", count=len(items[1:])),
        "streak": joined(said, " ") if (said := _streak(tx, game)) else None,
    }


def grade(tx: Transaction) -> NextStep | None:
    """Grade the finished game on the table. Returns the help to offer a beginner, if any."""
    if not _finished(tx) or not tx.shown.rules.has_coach:
        return None
    saved = grades.grade_now(tx, tx.shown)
    if saved.id in tx.changes["cache"]:
        # With its grade, the game may have more news.
        tx.refresh()
    is_costly = (summary.of(saved).loss or 0) > COSTLY_PER_ROUND * saved.rules.rounds
    is_new = other_games(tx, saved) < ladder.FEW_GAMES and not saved.rivals
    if not (is_costly and is_new) or tx.settings.get("learning") is True:
        return None
    return run("play-learning", say("ending-offer-learning"), "games.play_learning", icon="hint")


def celebrate(tx: Transaction, id: str) -> None:
    """Run once after the press that ends a game, so that opening its result again is quiet."""
    if tx.shown.id != id or not (game := _finished(tx)):
        return
    items, days_in_a_row = good_news.of(tx, tx.shown, game), _streak(tx, game)
    kinds = {item.kind for item in items}
    if "record" in kinds:
        points = say("goals-points", total=game.total)
        tx.emit(events.celebration("record", "count", say("goals-new-record"), points))
    elif len(days_in_a_row) > 1:
        tx.emit(events.celebration("record", "count", days_in_a_row[0], days_in_a_row[1]))
    elif kinds & {"first-record", "top", "daily", "feat"}:
        tx.emit(events.celebration("win", "count"))
    tx.emit(events.spoken(*[item.sentence for item in items[:1]], *days_in_a_row))


def _streak(tx: Transaction, game: IndexLine) -> list[Message]:
    """Of a game on a day's dice: any milestone that it passed, and the streak."""
    if not game.day:
        return []
    if policy.kind(game) != "daily":
        return [say("daily-not-counting")]
    before, after = streak.made_by(tx, tx.shown)
    passed = [mark for mark in MILESTONES if before < int(mark) <= after]
    said = [say_one("daily-milestone", mark, MILESTONES) for mark in passed[-1:]]
    return [*said, say("daily-streak-of", days=after)] if after else []


def _finished(tx: Transaction) -> IndexLine | None:
    """The line of the game on the table, if that is a finished game of one with our dice."""
    id_ = tx.shown.id
    return next((line for line in tx.lines if line.id == id_ and policy.is_graded(line)), None)
