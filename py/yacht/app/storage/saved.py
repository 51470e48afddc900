"""A game as it is kept: its setup and its moves. Everything else follows by replay."""

from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from ... import notation, pad
from ...errors import Refusal
from ...game import Game, Position, check_hold
from ...rules import MAIN, Rules
from .. import days, policy
from ..players import Player
from ..protocol import Origin, Status


class Rival(NamedTuple):
    """Someone else's whole game on the same dice, from a duel link."""

    name: str
    moves: str
    total: int
    coached: bool = False


class Saved(NamedTuple):
    id: str
    # Empty for real dice.
    seed: str
    origin: Origin
    # The local time of the first move, or until then of its coming to the table.
    began: str
    players: tuple[Player, ...]
    moves: str = ""
    status: Status = "playing"
    coached: bool = False
    held: tuple[int, ...] = ()
    beat: int | None = None
    # A cache: `summary.of` checks it, and replays the game when it does not hold.
    summary: Any = None
    rules: Rules = MAIN
    rivals: tuple[Rival, ...] = ()
    # Each change of the coach's aim: the moves made by then, and the target or None for the mean.
    aims: tuple[tuple[int, int | None], ...] = ()

    @property
    def seats(self) -> int:
        return len(self.players)

    @property
    def is_complete(self) -> bool:
        return policy.is_complete(self)

    @property
    def is_under_way(self) -> bool:
        """Begun and not ended, so that it would be missed."""
        return self.status == "playing" and bool(self.moves)

    @property
    def day(self) -> str | None:
        return days.day_of(self.seed)

    @property
    def day_begun(self) -> str:
        """By the player's own calendar, since `began` is in local time."""
        return self.began[: len("YYYY-MM-DD")]

    @property
    def moment(self) -> datetime:
        return datetime.fromisoformat(self.began)

    @property
    def position(self) -> Position:
        """Where the moves lead, or a refusal if they or the status are impossible."""
        is_pad = self.origin == "real"
        position = self.sheet().position if is_pad else self.replay().position
        if position.is_over != self.is_complete:
            raise Refusal("damaged_data", f"these moves do not make a game that is {self.status}")
        if self.held and position.dice:
            check_hold(position._replace(rolls_left=1), self.held)
        for rival in self.rivals:
            end = self.rivals_game(rival).position
            if not end.is_over or end.cards[0].total != rival.total:
                raise Refusal("damaged_data", "a rival's moves do not end on the rival's total")
        return position

    def checked(self) -> "Saved":
        """Itself, once its moves have been replayed."""
        _ = self.position
        return self

    @property
    def computer_to_move(self) -> str | None:
        """Its level, if it is a computer's turn."""
        return self.players[self.position.seat].computer if self.status == "playing" else None

    @property
    def can_undo(self) -> bool:
        if self.status not in ("playing", "finished") or not self.moves:
            return False
        if self.origin == "real":
            return True
        # A rival's box shows as soon as the player's is written.
        game = self.replay()
        is_persons = not self.players[game.steps[-1].before.seat].computer
        return game.can_undo and is_persons and not self.rivals

    def replay(self) -> Game:
        if self.origin == "real":
            raise Refusal("no_dice", "a game with real dice has no rolls to look at")
        return replayed(self.seed, self.seats, self.moves, self.rules)

    def sheet(self) -> pad.Sheet:
        return _sheet(self.seats, self.moves, self.rules)

    def rivals_game(self, rival: Rival) -> Game:
        return replayed(self.seed, 1, rival.moves, self.rules)

    def moved(self, moves: str, position: Position, now: str) -> "Saved":
        """With other moves, which lead to `position`."""
        status: Status = "finished" if position.is_over else "playing"
        return self._replace(moves=moves, status=status, began=self.began if self.moves else now)


@lru_cache(maxsize=48)
def replayed(seed: str, seats: int, moves: str, rules: Rules) -> Game:
    return Game.replay(seed, seats, notation.read(moves, rules), rules)


@lru_cache(maxsize=4)
def _sheet(seats: int, moves: str, rules: Rules) -> pad.Sheet:
    return pad.Sheet.of(rules, seats, pad.read(moves, rules))
