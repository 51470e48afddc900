"""What each move of a game was played for."""

from ...review import Aim
from ..storage.saved import Saved


def in_force(saved: Saved, moves_made: int) -> Aim:
    """The aim of whoever was to move then: the last that they chose, or the mean."""
    game = saved.replay()
    seats = [step.before.seat for step in game.steps] + [game.position.seat]
    seat = seats[moves_made]
    if saved.players[seat].computer == "perfect":
        return "win"
    own = [aim for since, aim in saved.aims if 0 <= since <= moves_made and seats[since] == seat]
    return own[-1] if own else None


def of_decisions(saved: Saved, seat: int) -> list[Aim]:
    """One for each of `review.decisions`."""
    return [
        in_force(saved, number)
        for number, (before, _, _) in enumerate(saved.replay().steps)
        if before.seat == seat and before.dice
    ]


def target_now(saved: Saved) -> int | None:
    aim = in_force(saved, len(saved.replay().steps))
    return aim if isinstance(aim, int) else None


def with_target(saved: Saved, target: int | None) -> Saved:
    """For the player to move, from this decision on."""
    now = len(saved.replay().steps)
    earlier = saved._replace(aims=tuple([entry for entry in saved.aims if entry[0] < now]))
    if target_now(earlier) == target:
        return earlier
    return earlier._replace(aims=(*earlier.aims, (now, target)))
