"""Simulated players, and what the meter may be asked in their games."""

from collections.abc import Iterator
from functools import cache
from random import Random
from statistics import fmean
from typing import NamedTuple

from tasks.samples import saved_game
from yacht import computer, expected, notation, playbook
from yacht.app.services.skill import grades
from yacht.app.services.skill.skill import RECENT
from yacht.app.storage import summary
from yacht.coach import verdict
from yacht.coach.playbook import Playbook
from yacht.dice import places_of
from yacht.game import Game, Move, Position, Roll
from yacht.rules import MAIN, Rules

from .games import played_out

# Targets are this far apart, and lie this near to what the card can expect.
STEP, NEAR = 15, range(-120, 90)


class Player(NamedTuple):
    # Computers' levels, or numbers of the playbook's lessons. One is drawn for each turn.
    skills: tuple[int | str, ...]
    rules: Rules = MAIN

    def __str__(self) -> str:
        names = [each if isinstance(each, str) else f"{each} lessons" for each in self.skills]
        return f"{' or '.join(names)}, {self.rules.id}"

    def game(self, seed: str) -> Game:
        by_round = Random(f"skills/{seed}").choices(self.skills, k=self.rules.rounds)
        start = Game.replay(seed, rules=self.rules)
        return played_out(start, [lambda position: _move(by_round[position.round], position)])

    def round_losses(self, seed: str) -> list[float]:
        """Of one game, as they are stored for the meter."""
        moves = notation.write(self.game(seed).moves, self.rules)
        saved = saved_game(0, steps=0, seed=seed, rules=self.rules)
        graded = grades.graded(saved._replace(moves=moves, status="closed"))
        return summary.of(graded).round_losses or []


def _move(skill: int | str, at: Position) -> Move:
    if isinstance(skill, str):
        return computer.choose(at, skill)
    if not at.dice:
        return Roll()
    move = _book(at.rules, skill).choose(at.card, at.dice, at.rolls_left)
    return move if isinstance(move, str) else Roll(places_of(move, at.dice))


@cache
def _book(rules: Rules, lessons: int) -> Playbook:
    return playbook(rules).knowing(lessons)


def usual_losses(earlier: list[list[float]], seed: str) -> list[float]:
    """Like the meter, it knows only so many of the earlier games."""
    return list(map(fmean, zip(*Random(seed).sample(earlier, RECENT), strict=True)))


def questions(game: Game) -> Iterator[tuple[Game, int]]:
    """The game so far and a target: many of them at one roll of each round.

    Targets that are sure or out of reach are left out, since the meter is exact for them.
    """
    chooser, rules = Random(game.seed), game.position.rules
    moments = [[Game.replay(game.seed, rules=rules)], *([] for _ in range(rules.rounds - 1))]
    for made, (before, _, after) in enumerate(game.steps, 1):
        if after.dice and not after.is_over:
            moments[before.round].append(Game(game.seed, after, game.steps[:made]))
    for so_far in map(chooser.choice, filter(None, moments)):
        at = so_far.position
        middle = round(expected(at.card)) + chooser.randrange(STEP)
        for target in [middle + offset for offset in NEAR[::STEP] if middle + offset > 0]:
            if verdict(at.card, at.dice, at.rolls_left, target) == "open":
                yield so_far, target
