"""Games played by a program, and what its decisions are worth."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from heapq import nlargest
from typing import NamedTuple

from . import notation, review
from .arguments import as_seed, whole_number
from .card import Card
from .coach import Choice, expected
from .coach.playbook import playbook
from .coach.reasons.accounts import TIE
from .dice import Dice, places_of
from .errors import IllegalMove, Refusal, brief
from .estimate import mean_of
from .game import Game, Move, Position, Roll
from .rules import MAIN, Rules, find

# It is given the card, the dice and the rolls left. It returns a box, faces to hold or a `Choice`.
Bot = Callable[[Card, Dice, int], str | Iterable[int] | Choice]

# How many of the costliest decisions, and of the worst games, a report keeps.
WORST = 10


class Played(NamedTuple):
    """One of a bot's games. Its `loss` is None where the rules have no coach."""

    number: int
    seed: str
    rules: Rules
    moves: str
    total: int
    loss: float | None

    def replay(self) -> Game:
        return Game.replay(self.seed, 1, notation.read(self.moves, self.rules), self.rules)


class Mistake(NamedTuple):
    """A costly decision, and the number of the game that it was made in."""

    game: int
    decision: review.Decision

    @property
    def cost(self) -> float:
        return self.decision.cost

    def __repr__(self) -> str:
        position, (best, *_), chosen = self.decision
        return (
            f"<Mistake: game {self.game}, round {position.round + 1}, dice {position.dice}, "
            f"rolls_left={position.rolls_left}: {_in_words(chosen)} instead of "
            f"{_in_words(best)}, cost {self.cost:.1f}>"
        )


@dataclass(frozen=True, repr=False)
class Report:
    """A bot's games, in order. A standard error is infinite after a single game.

    Where the rules have no coach, `losses` is empty and `perfect` is None, and whatever else needs
    the coach is refused.
    """

    games: tuple[Played, ...]
    perfect: float | None
    """The mean total with best play."""
    _costliest: tuple[Mistake, ...]

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple([game.total for game in self.games])

    @property
    def losses(self) -> tuple[float, ...]:
        return tuple([game.loss for game in self.games if game.loss is not None])

    @property
    def is_graded(self) -> bool:
        return self.perfect is not None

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
        self._par("loss")
        return mean_of(self.losses).value

    @property
    def loss_error(self) -> float:
        """The standard error of `loss`, and so of `skill`."""
        self._par("loss_error")
        return mean_of(self.losses).error

    @property
    def skill(self) -> float:
        """The bot's true mean, estimated with luck taken out."""
        return self._par("skill") - self.loss

    @property
    def costliest(self) -> tuple[Mistake, ...]:
        """The ten decisions that cost most, worst first."""
        self._par("costliest")
        return self._costliest

    @property
    def worst_games(self) -> tuple[Played, ...]:
        """The ten games that lost most to mistakes, worst first: the ones to replay."""
        self._par("worst_games")
        flawed = [game for game in self.games if (game.loss or 0) >= TIE]
        return tuple(nlargest(WORST, flawed, key=lambda game: game.loss or 0))

    @cached_property
    def habits(self) -> dict[str, float]:
        """The points a game lost to breaking each lesson of the playbook, costliest first.

        The rest of the loss lies beyond the playbook. First use grades the games again.
        """
        self._par("habits")
        lost = defaultdict[str, float](float)
        for game in self.games:
            for decision in review.decisions(game.replay(), 0):
                lesson, saved, _ = playbook(game.rules).split(*decision)
                lost[lesson] += saved / len(self.games)
        return {id_: lost[id_] for id_ in sorted(lost, key=lambda id_: -lost[id_]) if lost[id_]}

    def _par(self, wanted: str) -> float:
        if self.perfect is None:
            message = f"these games were not graded, as their rules have no coach: no {wanted}"
            raise Refusal("no_coach", message)
        return self.perfect

    def __repr__(self) -> str:
        played = f"games {len(self.totals)}, mean {self.mean:.1f} ± {self.mean_error:.1f}"
        if not self.is_graded:
            return f"<Report: {played}, not graded>"
        loss = f"loss {self.loss:.1f} ± {self.loss_error:.1f}"
        return f"<Report: {played}, {loss}, skill {self.skill:.1f}>"


def simulate(bot: Bot, games: int = 1000, seed: str = "s", rules: Rules | str = MAIN) -> Report:
    """Let `bot` play solo games, and grade each decision. Game n, from 0, has the seed `seed-n`."""
    if not callable(bot):
        raise Refusal("bad_bot", f"a bot is a function(card, dice, rolls_left), not {brief(bot)}")
    if (whole_number(games) or 0) < 1:
        raise Refusal("bad_games", f"games is a whole number from 1 up, not {brief(games)}")
    seed, rules = as_seed(seed), find(rules)
    played, costliest = [], list[Mistake]()
    for number in range(games):
        game = play(bot, f"{seed}-{number}", rules, f"game {number}")
        decisions = review.decisions(game, 0) if rules.has_coach else []
        loss = sum([decision.cost for decision in decisions]) if rules.has_coach else None
        moves = notation.write(game.moves, rules)
        played.append(Played(number, game.seed, rules, moves, game.position.card.total, loss))
        mistakes = [Mistake(number, decision) for decision in decisions if decision.cost >= TIE]
        costliest = nlargest(WORST, costliest + mistakes, key=lambda mistake: mistake.cost)
    perfect = expected(Card(rules=rules)) if rules.has_coach else None
    return Report(tuple(played), perfect, tuple(costliest))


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
    if isinstance(answer, Choice):
        answer = answer.box or answer.keep
    if isinstance(answer, str):
        return answer
    if not isinstance(answer, Iterable):
        raise Refusal("bad_move", "a move is a box, a tuple of the faces to hold, or a Choice")
    return Roll(places_of(answer, dice))


def _in_words(choice: Choice) -> str:
    return str(choice.box or f"hold {choice.keep}")


def _where(name: str, seed: str, position: Position) -> str:
    return (
        f"{name} (seed {seed!r}), round {position.round + 1}, with dice {position.dice}, "
        f"rolls_left={position.rolls_left} and {position.card!r}"
    )
