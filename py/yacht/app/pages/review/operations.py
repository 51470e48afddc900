"""The review of an ended game. It loads in parts, since some need the history or a large table.

Each operation takes the review's address, which names the game and may name a seat and a decision.
"""

from yacht.app.services.records import ladder
from yacht.app.services.skill import skill
from yacht.app.storage import links, policy
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.messages import figure, say
from yacht.app.vocabulary.notices import Refused
from yacht.app.vocabulary.protocol import BoxId
from yacht.estimate import mean_of

from .chances import Chances, of_goal, of_winning
from .moves import reviewed
from .replay import ReplayView, replay
from .view import ReviewLine, ReviewView, line, view


def page(tx: Transaction, fragment: str) -> ReviewView:
    game = reviewed(*_game_and_seat(tx, fragment))
    _number(fragment, "decision", len(game.moves))
    # The usual loss is that of graded games, and the latest may still await their grades.
    tx.later("grading.advance")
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
    return replay(game, shown, tried, isGivenUp)


def usual_loss(tx: Transaction, fragment: str) -> ReviewLine | None:
    """Of the player's other games under the same rules, to compare this one's with."""
    saved, seat = _game_and_seat(tx, fragment)
    games = skill.games_by_rules(tx.lines).get(saved.rules, [])
    losses = [game.loss for game in games if game.id != saved.id and game.loss is not None]
    if seat or not losses or not saved.is_complete:
        return None
    usual = mean_of(losses[-skill.RECENT :]).value
    return line("usual-loss", usual, say("review-usual", points=figure(usual, 1)))


def chances(tx: Transaction, fragment: str) -> Chances | None:
    """The chance of winning, or in a solo game that of the record or challenge of the time."""
    saved, seat = _game_and_seat(tx, fragment)
    if not saved.rules.has_targets:
        return None
    if saved.seats > 1:
        return of_winning(saved, seat)
    goal = ladder.to_review(tx, saved)
    return of_goal(saved, goal, ladder.usual_losses(tx, saved)) if goal else None


def _game_and_seat(tx: Transaction, fragment: str) -> tuple[Saved, int]:
    saved = tx.game(links.fields(fragment).get("review", ""))
    if not saved:
        raise Refused(say("notice-no_such_game"))
    if not policy.has_review(saved):
        is_playing = saved.status == "playing"
        raise Refused(say("notice-still_playing") if is_playing else say("notice-review_of_pad"))
    return saved, _number(fragment, "seat", saved.seats) or 0


def _number(fragment: str, name: str, count: int) -> int | None:
    return links.number(fragment, name, range(count), say("notice-review_bad_link"))
