"""A stored game: its setup and its moves. Everything else is found by replaying them."""

from datetime import datetime
from functools import lru_cache, reduce
from typing import Any, Literal, NamedTuple

from yacht import notation, pad
from yacht.app.vocabulary import days
from yacht.app.vocabulary.players import Player
from yacht.app.vocabulary.protocol import Origin, Status
from yacht.dice import as_places
from yacht.errors import Refusal
from yacht.game import Game, Position
from yacht.rules import MAIN, Rules

from . import policy


class Rival(NamedTuple):
    """Someone else's whole game on the same dice, from a duel link."""

    name: str
    moves: str
    total: int
    coached: bool = False
    # How often a link has changed the name, so that an old backup does not change it back.
    renamed: int = 0


class Series(NamedTuple):
    """What makes a duel a rematch: who it is against, and the running score before it."""

    rival: str
    # The seed of the duel that this one follows.
    after: str
    won: int
    lost: int


class Revision(NamedTuple):
    """The last time that something in a game was taken back. See `merge`."""

    # The furthest that the game had got.
    reach: int = 0
    at: int = 0


class Saved(NamedTuple):
    id: str
    # Empty for real dice.
    seed: str
    origin: Origin
    # The local time of the first move. Before that move, the time at which the game was opened.
    began: str
    players: tuple[Player, ...]
    moves: str = ""
    status: Status = "playing"
    coached: bool = False
    held: tuple[int, ...] = ()
    beat: int | None = None
    # Cached figures. Read them with `summary.of`, which replays the game if they are stale.
    summary: Any = None
    rules: Rules = MAIN
    # The table shows the last one.
    rivals: tuple[Rival, ...] = ()
    # Each change of the coach's aim: the moves made by then, and a total, "win" or None (the mean).
    aims: tuple[tuple[int, int | Literal["win"] | None], ...] = ()
    series: Series | None = None
    # No first try on its dice, though the other games do not show that.
    repeated: bool = False
    # When it was last deleted and last brought back, in milliseconds since 1970. 0 is never.
    deleted: int = 0
    restored: int = 0
    revised: Revision = Revision()
    # Seconds from the first move to the last box. 0 until then, and in earlier releases.
    took: int = 0

    @property
    def is_deleted(self) -> bool:
        return self.deleted > self.restored

    @property
    def seats(self) -> int:
        return len(self.players)

    @property
    def is_complete(self) -> bool:
        return policy.is_complete(self)

    @property
    def is_under_way(self) -> bool:
        """Begun and not ended."""
        return self.status == "playing" and bool(self.moves)

    @property
    def is_duel(self) -> bool:
        """A rival has joined it, or it is a rematch that awaits one."""
        return bool(self.rivals or self.series)

    @property
    def is_waiting(self) -> bool:
        """A duel in which the player has not rolled yet."""
        return self.is_duel and not self.moves

    @property
    def is_blank(self) -> bool:
        """It holds nothing that could be lost, so it need not be stored."""
        return not (self.moves or self.is_duel)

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
    def ended(self) -> float:
        """In seconds since 1970. Where that is not known, it is when the game began."""
        return self.moment.timestamp() + self.took

    @property
    def day_ended(self) -> str:
        return datetime.fromtimestamp(self.ended, self.moment.tzinfo).date().isoformat()

    @property
    def position(self) -> Position:
        """Where the moves lead, or a refusal if they or the status are impossible."""
        is_pad = self.origin == "real"
        position = self.sheet().position if is_pad else self.replay().position
        if position.is_over != self.is_complete:
            raise Refusal("damaged_data", f"these moves do not make a game that is {self.status}")
        if self.held and position.dice:
            as_places(self.held)
        for rival in self.rivals:
            end = self.rivals_game(rival).position
            if not end.is_over or end.cards[0].total != rival.total:
                raise Refusal("damaged_data", "a rival's moves do not end on the rival's total")
        return position

    def checked(self) -> "Saved":
        """This game, if its moves replay. Otherwise a refusal."""
        _ = self.position
        return self

    @property
    def computer_to_move(self) -> str | None:
        """Its level, if it is a computer's turn."""
        return self.players[self.position.seat].computer if self.status == "playing" else None

    @property
    def can_undo(self) -> bool:
        if self.origin == "real":
            return bool(self.moves) and self.status != "abandoned"
        if self.status not in ("playing", "finished") or not self.moves:
            return False
        # Writing a box reveals the rival's, so a duel has no undo.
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

    def with_rival(self, rival: Rival) -> "Saved":
        """With this rival last. A rival is known by their moves, and keeps the newest name."""
        for known in self.rivals:
            if known.moves == rival.moves:
                name, coached = rival.name or known.name, rival.coached or known.coached
                renamed = max(rival.renamed, known.renamed + (name != known.name))
                rival = rival._replace(name=name, coached=coached, renamed=renamed)
        others = [other for other in self.rivals if other.moves != rival.moves]
        return self._replace(rivals=(*others, rival))

    def moved(self, moves: str, position: Position, now: str) -> "Saved":
        """With other moves, which lead to `position`."""
        status: Status = "finished" if position.is_over else "playing"
        saved = self._replace(moves=moves, status=status, began=self.began if self.moves else now)
        if not position.is_over:
            return saved._replace(took=0)
        took = (datetime.fromisoformat(now) - saved.moment).total_seconds()
        return saved._replace(took=self.took or max(round(took), 0))


# The latest replay's moves and game, by its setup. A press only adds a move to them.
_latest: dict[tuple[str, int, Rules], tuple[str, Game]] = {}


@lru_cache(maxsize=48)
def replayed(seed: str, seats: int, moves: str, rules: Rules) -> Game:
    known, game = _latest.get((seed, seats, rules), ("", None))
    # A digit would belong to the last known roll.
    if game and moves.startswith(known) and moves[len(known) : len(known) + 1].isalpha():
        game = reduce(Game.play, notation.read(moves[len(known) :], rules), game)
    else:
        game = Game.replay(seed, seats, notation.read(moves, rules), rules)
    _latest.clear()
    _latest[seed, seats, rules] = moves, game
    return game


@lru_cache(maxsize=4)
def _sheet(seats: int, moves: str, rules: Rules) -> pad.Sheet:
    return pad.Sheet.of(rules, seats, pad.read(moves, rules))
