"""Games made of random legal moves."""

import random

from yacht.game import Game, Roll
from yacht.rules import MAIN


def random_move(position, chooser):
    if not position.dice:
        return Roll()
    if position.rolls_left and chooser.random() < 0.7:
        return Roll(tuple(sorted(chooser.sample(range(5), chooser.randrange(5)))))
    return chooser.choice(list(position.options))


def random_game(seed, seats=1, rules=MAIN):
    chooser, game = random.Random(seed), Game.replay(str(seed), seats, rules=rules)
    while not game.position.is_over:
        game = game.play(random_move(game.position, chooser))
    return game
