"""A press on the table, or a step of the computer, as a change to the slot's game."""

from .. import notation
from ..card import as_box
from ..errors import IllegalMove, Refusal
from ..game import Game, Move, Position, Roll, check_hold
from . import Json
from .desk import Desk
from .stored import Saved

# The learning mode stops the player before a choice that costs more points than this.
TOLERATED_COST = 3


def hold(desk: Desk, slot: str, place: int) -> Json:
    saved = persons_turn(desk, slot)
    position = saved.replay().position
    check_hold(position, (place,))
    desk.save(slot, saved._replace(held=tuple(sorted({*saved.held} ^ {place}))))
    return desk.answer(slot)


def roll(desk: Desk, slot: str, learning: bool = False, confirmed: bool = False) -> Json:
    saved = persons_turn(desk, slot)
    move = Roll(saved.held if saved.replay().position.dice else ())
    return _play(desk, slot, saved, move, learning and not confirmed)


def score(desk: Desk, slot: str, box: str, learning: bool = False, confirmed: bool = False) -> Json:
    return _play(desk, slot, persons_turn(desk, slot), as_box(box), learning and not confirmed)


def undo(desk: Desk, slot: str) -> Json:
    saved = _game(desk, slot)
    if not saved.can_undo:
        raise IllegalMove("no_undo", "only a person's last box can be undone, until the next roll")
    desk.save(slot, _with_moves(saved, saved.replay().undo()))
    return desk.answer(slot)


def computer(desk: Desk, slot: str, skip: bool = False) -> Json:
    """One visible step of the computer's turn, or with `skip` all until a person is to move."""
    saved = _game(desk, slot)
    while level := saved.computer_to_move:
        position = saved.replay().position
        move = _computers_move(desk, position, level)
        if isinstance(move, Roll) and position.dice and move.held != saved.held:
            saved = saved._replace(held=move.held)
        else:
            saved = _after(saved, move, desk.now)
        desk.save(slot, saved)
        if not skip:
            break
    return desk.answer(slot)


def persons_turn(desk: Desk, slot: str) -> Saved:
    saved = _game(desk, slot)
    if saved.is_complete:
        raise IllegalMove("game_over", "the game is over")
    if saved.computer_to_move:
        raise IllegalMove("computers_turn", "it is the computer's turn")
    return saved


def _game(desk: Desk, slot: str) -> Saved:
    saved = desk.game_in(slot)
    if saved is None:
        raise Refusal("no_game", f"there is no {slot} game")
    return saved


def _play(desk: Desk, slot: str, saved: Saved, move: Move, check: bool) -> Json:
    position, played = saved.replay().position, _after(saved, move, desk.now)
    if check and position.dice and (cost := _cost(desk, position, move)) is not None:
        # Not being stopped is advice too.
        played = played._replace(coached=True)
        if cost > TOLERATED_COST:
            desk.save(slot, saved._replace(coached=True))
            return desk.answer(slot, ask={"code": "think", "cost": cost})
    desk.save(slot, played)
    return desk.answer(slot)


def _after(saved: Saved, move: Move, now: str) -> Saved:
    if not saved.moves:
        saved = saved._replace(began=now)
    if isinstance(move, Roll):
        saved = saved._replace(held=move.held)
    # After a box the held dice stay stored, for an undo to bring back.
    return _with_moves(saved, saved.replay().play(move))


def _with_moves(saved: Saved, game: Game) -> Saved:
    status = "finished" if game.position.is_over else "playing"
    return saved._replace(moves=notation.write(game.moves), status=status)


def _cost(desk: Desk, position: Position, move: Move) -> float | None:
    from ..review import judge
    from ..tables import TableError

    try:
        return judge(position, move).cost
    except TableError as error:
        desk.report(error)
        return None


def _computers_move(desk: Desk, position: Position, level: str) -> Move:
    from ..computer import choose
    from ..tables import TableError

    try:
        return choose(position, level)
    except TableError:
        desk.report(Refusal("computer_weakened", "without its table the computer plays easy"))
        return choose(position, "easy")
