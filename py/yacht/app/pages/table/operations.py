"""A press on the table, a step of the computer, and what the table is asked about."""

from functools import partial

from yacht.app.services import moves, seating
from yacht.app.services.coaching import learning
from yacht.app.services.pad import changes, news
from yacht.app.services.telling import happenings, speech
from yacht.app.services.telling.viewer import viewer_of
from yacht.app.storage import policy
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.events import spoken
from yacht.app.vocabulary.messages import say
from yacht.app.vocabulary.protocol import BoxId, RulesId
from yacht.computer.player import best_for_the_mean, choose
from yacht.errors import IllegalMove
from yacht.game import Move, Position, Roll
from yacht.rules import find

from .explanations import RULES, Explanation, explanation, of_every_row


def hold(tx: Transaction, place: int) -> None:
    """Hold one die, or release it."""
    saved = moves.check_persons_turn(tx.shown)
    _show_move(tx, saved, moves.toggled(saved, place))


def set_held(tx: Transaction, places: list[int]) -> None:
    """Hold these dice, and release the others."""
    saved = moves.check_persons_turn(tx.shown)
    _show_move(tx, saved, moves.holding(saved, tuple(places)))


def roll(tx: Transaction) -> None:
    drawn = moves.check_persons_turn(tx.shown)
    saved = seating.caught_up(tx, drawn)
    if saved.moves != drawn.moves or policy.kind(saved) != policy.kind(drawn):
        # The press was meant for a game that has been begun elsewhere, or no longer counts.
        seating.switch_to(tx, saved)
    else:
        _play(tx, saved, moves.roll_of(saved))


def score(tx: Transaction, box: BoxId) -> None:
    _play(tx, moves.check_persons_turn(tx.shown), box)


def undo(tx: Transaction) -> None:
    saved = tx.shown
    if not saved.can_undo:
        raise IllegalMove("no_undo", "only a person's last box can be undone, until the next roll")
    if saved.origin == "real":
        changes.undo(tx)
        news.read_out(tx)
    else:
        seating.show(tx, moves.with_moves_of(saved, saved.replay().undo(), tx.now))
        happenings.tell_of_undo(tx, tx.shown)


def computer(tx: Transaction, skip: bool) -> None:
    """One visible step of the computer's turn, or with `skip` all until a person is to move."""
    saved = before = tx.shown
    while level := saved.computer_to_move:
        position = saved.position
        move = _computers_move(tx, position, level)
        if isinstance(move, Roll) and position.dice and move.held != saved.held:
            saved = saved._replace(held=move.held)
        else:
            saved = moves.played(saved, move, tx.now)
        if not skip:
            break
    if saved != before:
        _show_move(tx, before, saved)


def read_out(tx: Transaction) -> None:
    """Tell a screen reader the whole position."""
    saved = tx.shown
    tx.emit(spoken(*speech.whole_position(saved, viewer_of(tx, saved))))


def explain(rules: RulesId, row: str) -> Explanation:
    return explanation(find(rules), row)


def house_rules(tx: Transaction) -> list[Explanation]:
    """For the help, whose own text has the usual points: what differs, and then every row."""
    rules = tx.shown.rules
    return [explanation(rules, RULES), *of_every_row(rules).values()] if rules.amendments else []


def _show_move(tx: Transaction, before: Saved, after: Saved) -> None:
    seating.show(tx, after)
    happenings.tell(tx, before, after)


def _play(tx: Transaction, saved: Saved, move: Move) -> None:
    played = moves.played(saved, move, tx.now)
    if tx.settings.get("learning") is True and saved.position.dice:
        played = played._replace(coached=learning.check(tx, saved, move) or saved.coached)
    _show_move(tx, saved, played)


def _computers_move(tx: Transaction, position: Position, level: str) -> Move:
    """It waits for its tables. Only if one cannot be had does it play on without, and says so."""
    for way in (partial(choose, level=level), best_for_the_mean):
        with tx.if_the_coach_can():
            return way(position)
        tx.notify(say("notice-computer_weakened"))
    return choose(position, "good")
