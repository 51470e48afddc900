"""Games played by a program, and what its decisions are worth."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from .card import Card
from .dice import Dice, places_of, whole_number
from .errors import IllegalMove, Refusal, brief
from .estimate import mean_of
from .game import Game, Move, Position, Roll
from .review import review
from .rules import MAIN, Rules, find

# It is given the card, the dice and the rolls left, and returns a box or the faces to hold.
Bot = Callable[[Card, Dice, int], str | Iterable[int]]


class Report(NamedTuple):
    """Each game's total and loss, in order. A standard error is infinite after a single game."""

    totals: tuple[int, ...]
    losses: tuple[float, ...]
    perfect: float
    """The mean total with best play."""

    @property
    def mean(self) -> float:
        return mean_of(self.totals).value

    @property
    def mean_error(self) -> float:
        """The standard error of `mean`."""
        return mean_of(self.totals).error

    @property
    def loss(self) -> float:
        """The mean points a game lost to mistakes."""
        return mean_of(self.losses).value

    @property
    def loss_error(self) -> float:
        """The standard error of `loss`, and so of `skill`."""
        return mean_of(self.losses).error

    @property
    def skill(self) -> float:
        """The bot's true mean, estimated with luck taken out."""
        return self.perfect - self.loss

    def __repr__(self) -> str:
        return (
            f"<Report: games {len(self.totals)}, mean {self.mean:.1f} ± {self.mean_error:.1f}, "
            f"loss {self.loss:.1f} ± {self.loss_error:.1f}, skill {self.skill:.1f}>"
        )


def simulate(bot: Bot, games: int = 1000, seed: str = "s", rules: Rules | str = MAIN) -> Report:
    """Let `bot` play solo games, and grade each decision. Game n, from 0, has the seed `seed-n`."""
    if not callable(bot):
        raise Refusal("bad_bot", f"a bot is a function(card, dice, rolls_left), not {brief(bot)}")
    if (whole_number(games) or 0) < 1:
        raise Refusal("bad_games", f"games is a whole number from 1 up, not {brief(games)}")
    if not isinstance(seed, str):
        raise Refusal("bad_seed", f"a seed is a text, not {brief(seed)}")
    rules = find(rules)
    totals, losses = [], []
    for number in range(games):
        game = play(bot, f"{seed}-{number}", rules, f"game {number}")
        graded = review(game)
        totals.append(game.position.cards[0].total)
        losses.append(graded.loss)
    return Report(tuple(totals), tuple(losses), graded.par)


def play(bot: Bot, seed: str, rules: Rules = MAIN, name: str = "the game") -> Game:
    """One solo game. An error in it says where it happened."""
    game = Game.replay(seed, rules=rules)
    while not (position := game.position).is_over:
        if not position.dice:
            game = game.play(Roll())
            continue
        try:
            answer = bot(position.card, position.dice, position.rolls_left)
        except Exception as error:
            error.add_note(f"The bot was playing {_where(name, seed, position)}.")
            raise
        try:
            game = game.play(_as_move(answer, position.dice))
        except Refusal as refusal:
            message = f"the bot chose {brief(answer)} in {_where(name, seed, position)}: {refusal}"
            raise IllegalMove(refusal.code, message, **refusal.details) from None
    return game


def _as_move(answer: object, dice: Dice) -> Move:
    if isinstance(answer, str):
        return answer
    if not isinstance(answer, Iterable):
        raise Refusal("bad_move", "a move is a box, or a tuple of the faces to hold")
    faces = [whole_number(face) or 0 for face in answer]
    if Counter(faces) - Counter(dice):
        raise Refusal("bad_hold", "the dice do not show those faces")
    return Roll(places_of(faces, dice))


def _where(name: str, seed: str, position: Position) -> str:
    return (
        f"{name} (seed {seed!r}), round {position.round + 1}, with dice {position.dice}, "
        f"rolls_left={position.rolls_left} and {position.card!r}"
    )
