"""The review of an ended game. It loads in parts, since some need the history or a large table.

Each operation takes the review's address, which names the game and may name a seat and a decision.
"""

from typing import TypedDict

from yacht.app.services.coaching import marks
from yacht.app.services.coaching.board import move_of
from yacht.app.services.records import ladder
from yacht.app.services.skill.skill import RECENT
from yacht.app.storage import links, policy
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.messages import Message, figure, say, say_one
from yacht.app.vocabulary.notices import Refused
from yacht.app.vocabulary.protocol import BoxId
from yacht.coach.reasons import TIE

from .chances import Chances, of_goal, of_winning
from .moves import reviewed
from .replay import ReplayView, replay
from .view import ReviewView, view

# In the order of a round's marks.
MARKS = ("best", "close", "mistake", "blunder")


class Rounds(TypedDict):
    marks: list[int]
    legend: list[Message]


class LossBar(TypedDict):
    hook: str
    value: float
    label: Message
    figure: Message
    # Of the longest bar.
    share: float
    style: str


def page(tx: Transaction, fragment: str) -> ReviewView:
    game = reviewed(*_game_and_seat(tx, fragment))
    _number(fragment, "decision", len(game.moves))
    # The usual loss is that of graded games, and the latest may still await their grades.
    tx.later("grading.resume")
    return view(game)


def move(
    tx: Transaction,
    fragment: str,
    at: int | None,
    tried: BoxId | list[int] | None,
    isGivenUp: bool,
) -> ReplayView | None:
    """The move with the number `at`, or else the one that the address names, or else the worst."""
    game = reviewed(*_game_and_seat(tx, fragment))
    if not game.moves:
        return None
    named = _number(fragment, "decision", len(game.moves))
    shown = next((number for number in (at, named, game.worst) if number is not None), 0)
    return replay(game, shown, None if tried is None else move_of(tried), isGivenUp)


def usual_loss(tx: Transaction, fragment: str) -> list[LossBar]:
    """This game's loss beside the mean of the player's other games under the same rules."""
    saved, seat = _game_and_seat(tx, fragment)
    game = reviewed(saved, seat)
    if seat or not game.is_whole:
        return []
    others = [line for line in tx.lines if line.id != saved.id and line.rules == saved.rules.id]
    losses = [line.loss for line in others if policy.shows_skill(line) and line.loss is not None]
    if not losses:
        return []
    usual = sum(losses[-RECENT:]) / len(losses[-RECENT:])
    longest = max(game.mistaken, usual, 1)

    def bar(hook: str, label: Message, loss: float, style: str = "") -> LossBar:
        shown, share = figure(loss if loss >= TIE else 0, 1), loss / longest
        return LossBar(hook=hook, value=loss, label=label, figure=shown, share=share, style=style)

    return [
        bar("this-loss", say("review-this-game"), game.mistaken),
        bar("usual-loss", say("review-usual"), usual, "faint"),
    ]


def chances(tx: Transaction, fragment: str) -> Chances | None:
    """The chance of winning, or in a solo game that of the record or challenge of the time."""
    saved, seat = _game_and_seat(tx, fragment)
    if not saved.rules.has_targets:
        return None
    if saved.seats > 1:
        return of_winning(saved, seat)
    goal = ladder.to_review(tx, saved)
    return of_goal(saved, goal, ladder.usual_losses(tx, saved)) if goal else None


def rounds(tx: Transaction, fragment: str) -> Rounds | None:
    """The squares that a shared game shows, each with its round and its meaning."""
    saved, seat = _game_and_seat(tx, fragment)
    if not policy.is_graded(saved):
        return None
    legend = [say_one("review-mark", mark, MARKS) for mark in MARKS]
    return {"marks": marks.of_rounds(saved, reviewed(saved, seat).sums), "legend": legend}


def _game_and_seat(tx: Transaction, fragment: str) -> tuple[Saved, int]:
    saved = tx.game(links.fields(fragment).get("review", ""))
    if not saved:
        raise Refused(say("notice-no_such_game"))
    if not policy.has_review(saved):
        is_playing = saved.status == "playing"
        raise Refused(say("notice-still_playing") if is_playing else say("notice-review_of_pad"))
    return saved, _number(fragment, "seat", saved.seats) or 0


def _number(fragment: str, name: str, count: int) -> int | None:
    """A field of the address that counts from 0, if it is there."""
    given = links.fields(fragment).get(name)
    if given is None:
        return None
    if (digits := links.unpunctuated(given)) not in map(str, range(count)):
        raise Refused(say("notice-review_bad_link"))
    return int(digits)
