"""Games played by the computer, and positions taken from them, for the coach's benchmarks."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from yacht import Card, computer, expected, tables
from yacht.coach import verdict
from yacht.computer.player import best_for_the_mean
from yacht.dice import DICE, FACES, Dice
from yacht.game import Game, Move, Position, Roll
from yacht.rules import MAIN, ROLLS, YACHT, Rules

Player = Callable[[Position], Move]


class Chase(NamedTuple):
    card: Card
    dice: Dice
    rolls_left: int
    target: int


def at_level(level: str) -> Player:
    return lambda position: computer.choose(position, level)


def for_the_mean(position: Position) -> Move:
    """Perfect play that never looks at the other cards."""
    if not position.dice:
        return Roll()
    return best_for_the_mean(position)


def played_out(game: Game, players: Sequence[Player]) -> Game:
    while not game.position.is_over:
        game = game.play(players[game.position.seat](game.position))
    return game


def solo_game(seed: str, level: str, rules: Rules = MAIN) -> Game:
    return played_out(Game.replay(seed, rules=rules), [at_level(level)])


def solo_total(rules: Rules, level: str, number: int) -> int:
    return solo_game(f"level/{number}", level, rules).position.card.total


def chases(seed: str, rules: Rules) -> Iterator[Chase]:
    """Endless positions whose target is still open, the only ones in which a sketch can be wrong.

    Three in four come from games at each level, and the fourth from a card filled at random. Half
    of the targets are likely records, and half lie around what the card can expect.
    """
    chooser = Random(seed)
    while True:
        for level in computer.LEVELS:
            steps = solo_game(f"{seed}/{chooser.random()}", level, rules).steps
            for step in chooser.sample([step for step in steps if step.before.dice], 6):
                seen = step.before
                yield from _if_open(seen.card, seen.dice, seen.rolls_left, chooser)
        for _ in range(6):
            dice = tuple(chooser.choices(FACES, k=DICE))
            yield from _if_open(
                _random_card(chooser, rules), dice, chooser.randrange(ROLLS), chooser
            )


def _random_card(chooser: Random, rules: Rules) -> Card:
    filled = chooser.sample(rules.boxes, chooser.randrange(rules.rounds))
    boxes = {box: chooser.choice(sorted(rules.possible_points(box))) for box in filled}
    locked = {box: 0 for box in rules.after_yacht if box in boxes and not boxes.get(YACHT)}
    return Card(boxes | locked, rules=rules)


def _if_open(card: Card, dice: Dice, rolls_left: int, chooser: Random) -> Iterator[Chase]:
    near = round(expected(card) + chooser.gauss(10, 30))
    perfect = tables.facts("perfect_play", card.rules)
    record = round(perfect["mean"] + perfect["deviation"] * chooser.uniform(-1, 4))
    target = chooser.choice([near, record])
    if verdict(card, dice, rolls_left, target) == "open":
        yield Chase(card, dice, rolls_left, target)
