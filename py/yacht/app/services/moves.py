"""A press on the dice or the card, as a change to a saved game."""

from yacht import notation
from yacht.app.storage.saved import Saved
from yacht.errors import IllegalMove
from yacht.game import Game, Move, Roll, check_choice, check_hold


def check_persons_turn(saved: Saved) -> Saved:
    if saved.status != "playing":
        raise IllegalMove("game_over", "the game is over")
    if saved.computer_to_move:
        raise IllegalMove("computers_turn", "it is the computer's turn")
    return saved


def toggled(saved: Saved, place: int) -> Saved:
    check_hold(saved.replay().position, (place,))
    return holding(saved, tuple({*saved.held} ^ {place}))


def holding(saved: Saved, places: tuple[int, ...]) -> Saved:
    check_choice(saved.position)
    check_hold(saved.position, places)
    return saved._replace(held=tuple(sorted(places)))


def roll_of(saved: Saved) -> Roll:
    # After a box the held dice stay stored, for an undo to bring back.
    return Roll(saved.held if saved.position.dice else ())


def played(saved: Saved, move: Move, now: str) -> Saved:
    if isinstance(move, Roll):
        saved = saved._replace(held=move.held)
    position = saved.replay().play(move).position
    return saved.moved(saved.moves + notation.write([move], saved.rules), position, now)


def with_moves_of(saved: Saved, game: Game, now: str) -> Saved:
    return saved.moved(notation.write(game.moves, saved.rules), game.position, now)
