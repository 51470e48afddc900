"""How often there is something to chase, for the good computer with a history behind it."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import cast

from yacht import notation, review
from yacht.app.pages.goals.news import Comparison
from yacht.app.services.records import ladder
from yacht.app.storage import history, summary
from yacht.app.storage.history import Entry, IndexLine
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Context, Transaction
from yacht.app.vocabulary.players import Player
from yacht.game import Game

from .figure import Figure
from .games import solo_game

PLAYERS = 12
GAMES_BEFORE = 150
GAMES_MEASURED = 30
# Nearer goals depend on how many games share a day, a week and a month.
GAMES_A_DAY = (1, 3, 10)
AIM = 85


def measure() -> Iterator[Figure]:
    careers = [_career(player) for player in range(PLAYERS)]
    for pace in GAMES_A_DAY:
        count = Counter[str]()
        for player, career in enumerate(careers):
            count.update(_observed(_dated(career, pace, first_day=1 + 3 * player)))
        name, turns, endings = f"{pace} a day", count["turn"] / 100, count["ending"] / 100
        share = count["goal"] / turns
        yield Figure(
            f"{name}, turns with a goal",
            *(share, "%", count["record in reach"] / turns, "the record alone"),
            *(f"≥ {AIM}", share >= AIM),
        )
        yield Figure(f"{name}, endings with a best or a feat", count["announced"] / endings, "%")
        yield Figure(f"{name}, or above the average", count["good news"] / endings, "%")


def _career(player: int) -> list[Saved]:
    games = []
    for number in range(GAMES_BEFORE + GAMES_MEASURED):
        game = solo_game(f"goals/{player}/{number}", "good")
        moves = notation.write(game.moves)
        saved = Saved(str(number), game.seed, "drawn", "", (Player(),), moves, "closed")
        games.append(summary.graded(saved, review.review(game).loss))
    return games


def _dated(games: list[Saved], pace: int, first_day: int) -> list[Saved]:
    start = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(first_day)
    moments = [start + timedelta(days=n // pace, hours=n % pace) for n in range(len(games))]
    return [g._replace(began=at.isoformat()) for g, at in zip(games, moments, strict=True)]


def _observed(games: list[Saved]) -> Iterator[str]:
    """A word for each thing that is counted. A turn is judged after its first roll."""
    lines = [history.line_of(Entry(saved, summary.of(saved))) for saved in games]
    for number, saved in list(enumerate(games))[GAMES_BEFORE:]:
        tx, game = _transaction(lines[: number + 1], saved.began), saved.replay()
        goals = ladder.of(tx, saved)
        for made, step in enumerate(game.steps, 1):
            if not step.before.dice:
                shown = ladder.within_reach(goals, Game(game.seed, step.after, game.steps[:made]))
                yield "turn"
                if shown:
                    yield "goal"
                if shown and shown[0]["kind"] == "record":
                    yield "record in reach"
        yield "ending"
        is_announced = Comparison(tx, saved).achievements().has_any
        if is_announced:
            yield "announced"
        if is_announced or lines[number].total * number > sum(one.total for one in lines[:number]):
            yield "good news"


def _transaction(lines: list[IndexLine], now: str) -> Transaction:
    device = {"locale": "en-GB", "firstWeekday": 1}
    context = {"now": now, "entropy": "", "settings": {}, "games": {}, "device": device}
    tx = Transaction(cast(Context, context))
    tx.lines = lines
    return tx
