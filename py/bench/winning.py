"""What playing for the win is worth, and how true the coach's chance of winning is."""

from typing import NamedTuple

from bench import games
from yacht import computer, review
from yacht.coach import winning
from yacht.game import Game, Move, Position, Roll, Step

PAIRS = 1_500
LAST_ROUNDS = 5


class Result(NamedTuple):
    """One seat's share of a game's win, and how much of it the rolls of both seats gave."""

    share: float
    luck: float


def paired_results(number: int) -> tuple[Result, Result]:
    """On one seed against play for the mean: for the win in the last rounds, and from round 1."""
    seat, start = number % 2, Game.replay(f"pair/{number}", seats=2)
    luck_of: dict[Step, float] = {}

    def result(first_round: int) -> Result:
        game, luck = start, 0.0
        while not (position := game.position).is_over:
            is_keen = position.seat == seat and position.round >= first_round and position.dice
            game = game.play((_for_the_win if is_keen else games.for_the_mean)(position))
            if (step := game.steps[-1]) not in luck_of:
                luck_of[step] = _luck(step)
            luck += luck_of[step] if position.seat == seat else -luck_of[step]
        return Result(review.win_chance(position, seat), luck)

    return result(start.rules.rounds - LAST_ROUNDS), result(0)


def _for_the_win(position: Position) -> Move:
    return computer.as_move(computer.ranked_for_the_win(position)[0][0], position.dice)


def _luck(step: Step) -> float:
    """How far a roll moved the roller's chance of winning.

    Over all that the dice could have shown this averages exactly 0, whatever the errors of the
    chances. So taking it off a result removes most of the noise and adds no bias.
    """
    before, move, after = step
    if not isinstance(move, Roll):
        return 0.0
    keep = tuple(sorted(before.dice[place] for place in move.held))
    expected = winning.for_the_win(before).hold(keep, before.rolls_left)
    return computer.ranked_for_the_win(after)[0][1] - expected
