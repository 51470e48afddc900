"""What each move of a game was played for."""

from yacht.app.storage.saved import Saved
from yacht.review import Aim, Levels


def in_force(saved: Saved, moves_made: int) -> Aim:
    """The aim of the player to move after so many moves: the last they chose, or the mean."""
    game = saved.replay()
    seats = [step.before.seat for step in game.steps] + [game.position.seat]
    seat = seats[moves_made]
    if saved.players[seat].computer == "perfect":
        return "win"
    own = [aim for since, aim in saved.aims if 0 <= since <= moves_made and seats[since] == seat]
    return own[-1] if own else None


def of_decisions(saved: Saved, seat: int) -> list[Aim]:
    """The aim of each of a seat's decisions, in the order of `review.decisions`."""
    return [
        in_force(saved, number)
        for number, (before, _, _) in enumerate(saved.replay().steps)
        if before.seat == seat and before.dice
    ]


def now(saved: Saved) -> Aim:
    """The aim of the player to move."""
    return in_force(saved, len(saved.replay().steps))


def with_aim(saved: Saved, aim: Aim) -> Saved:
    """Sets the aim of the player to move, from this decision on."""
    moves_made = len(saved.replay().steps)
    earlier = saved._replace(aims=tuple([entry for entry in saved.aims if entry[0] < moves_made]))
    if now(earlier) == aim:
        return earlier
    return earlier._replace(aims=(*earlier.aims, (moves_made, aim)))


def levels(saved: Saved) -> Levels:
    """The chance of winning depends on how well each computer plays."""
    return [player.computer for player in saved.players]
