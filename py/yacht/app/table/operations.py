"""A press on the table, or a step of the computer."""

from ... import pad
from ...errors import IllegalMove, Refusal
from ...game import Move, Position, Roll
from .. import policy, seating
from ..protocol import BoxId, cause
from ..storage.saved import Saved
from ..transaction import Transaction
from . import moves


def hold(tx: Transaction, place: int) -> None:
    seating.show(tx, moves.toggled(moves.check_persons_turn(tx.shown), place))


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
        sheet = saved.sheet().undo()
        seating.show(tx, saved.moved(pad.write(sheet), sheet.position, tx.now))
    else:
        seating.show(tx, moves.with_moves_of(saved, saved.replay().undo(), tx.now))


def computer(tx: Transaction, skip: bool) -> None:
    """One visible step of the computer's turn, or with `skip` all until a person is to move."""
    saved = tx.shown
    while level := saved.computer_to_move:
        position = saved.position
        move = _computers_move(tx, position, level)
        if isinstance(move, Roll) and position.dice and move.held != saved.held:
            saved = saved._replace(held=move.held)
        else:
            saved = moves.played(saved, move, tx.now)
        if not skip:
            break
    seating.show(tx, saved)


def _play(tx: Transaction, saved: Saved, move: Move) -> None:
    played = moves.played(saved, move, tx.now)
    if tx.settings.get("learning") is True and saved.position.dice:
        played = played._replace(coached=_supervise(tx, saved, move) or saved.coached)
    seating.show(tx, played)


def _supervise(tx: Transaction, saved: Saved, move: Move) -> bool:
    """Ask before a costly move. Returns whether the coach looked, since silence is advice too."""
    from ..hints.learning import objection

    try:
        question = objection(saved, move)
    except Refusal as refusal:
        if "file" not in refusal.details or not tx.gives_up_on(refusal):
            raise
        tx.notify(cause(refusal))
        return False
    if question:
        seating.show(tx, saved._replace(coached=True))
        tx.ask(question)
    return True


def _computers_move(tx: Transaction, position: Position, level: str) -> Move:
    """It waits for its tables. Only if one cannot be had does it play on without, and says so."""
    from ...computer import as_move, best_for_the_mean, choose
    from ...tables import TableError

    def for_the_mean(position: Position, level: str) -> Move:
        return as_move(best_for_the_mean(position), position.dice)

    for way in (choose, for_the_mean):
        try:
            return way(position, level)
        except TableError as error:
            if not tx.gives_up_on(error):
                raise
            tx.notify({"code": "computer_weakened"})
    return choose(position, "good")
