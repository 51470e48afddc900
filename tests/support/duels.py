"""Games on given dice, and the links that send them."""

from random import Random

from support.app import App
from tasks.samples import saved_game
from yacht import notation
from yacht.game import Game, Roll
from yacht.rules import find


def played(seed, number, rules="yacht13", **fields):
    """A finished game from a link. Each number fills the boxes in another order, without skill."""
    game, random = Game.replay(seed, 1, (), find(rules)), Random(number)
    while not game.position.is_over:
        game = game.play(Roll(()))
        game = game.play(random.choice(list(game.position.options)))
    moves = notation.write(game.moves, rules)
    return saved_game(number + 100, seed=seed, rules=rules, moves=moves, origin="link", **fields)


def total(game):
    return game.position.cards[0].total


def fragment(shared):
    return shared["link"].partition("#")[2]


def link_of(game, name="Ana"):
    return fragment(App(game).do("duel.share", id=game.id, name=name))


def send(app, name=None):
    """The link of the game on the table."""
    return fragment(app.do("duel.share", id=app.view["id"], name=name))
