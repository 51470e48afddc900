"""One operation's view of the browser's storage, and the changes that it asks for.

The engine keeps nothing. A request brings the clock, fresh randomness and the few games that most
operations read. For any other, the engine names what it needs and is asked again.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property
from typing import NotRequired, TypedDict

from yacht.app.vocabulary.device import Device
from yacht.app.vocabulary.events import GameEvent
from yacht.app.vocabulary.messages import Message
from yacht.app.vocabulary.notices import Notice, Question, notice, notice_of
from yacht.app.vocabulary.protocol import Json, Kind, Slot
from yacht.app.vocabulary.steps import NextStep
from yacht.errors import Refusal
from yacht.tables import TableError

from . import codec, merge, policy, summary
from .history import IndexLine
from .saved import Saved
from .shelf import Shelf

ID_DIGITS = 12
# For `go_to`: the page with the game on the table.
TABLE = "table"


class EarlyPresses(TypedDict):
    """What the page stored of a turn that was begun before Python had started."""

    # The game as it was then. A new one takes this id and seed.
    game: str
    id: str
    seed: str
    began: str
    # A die's place to hold or release, or None for a roll.
    presses: list[int | None]


class Context(TypedDict):
    now: str
    # Hexadecimal digits, for a new game's id and seed.
    entropy: str
    settings: Json
    slots: dict[Slot, str]
    # By id or name: the slots' games, the shown one, and the games and packs that searches found.
    games: dict[str, str]
    # How many games are stored, counted no further than ten.
    storedGames: int
    searches: list[str]
    # By key, those that were asked for.
    documents: dict[str, str | None]
    device: Device
    # The game on this tab's table. One that was not begun is nowhere else.
    shown: str | None
    early: dict[str, EarlyPresses]
    # Whether the player has said yes to this operation's question.
    confirmed: bool
    # The tables that could not be downloaded.
    unavailable: list[str]


class Work(TypedDict):
    op: str
    args: Json


class Changes(TypedDict):
    # None removes a game or a pack for good.
    save: dict[str, str | None]
    # Games with a new grade. They are stored only if that leaves room for play.
    cache: dict[str, str]
    # Games and packs to store, and with None to remove. Unless all of that leaves room for play,
    # none of these changes is made.
    exchange: dict[str, str | None]
    slots: dict[Slot, str]
    settings: Json
    dropEarly: list[str]
    documents: dict[str, str | None]
    notices: list[Notice]
    events: list[GameEvent]
    later: list[Work]
    goTo: NotRequired[str]
    refresh: NotRequired[bool]


class Need(TypedDict):
    """One thing that the page must supply before it asks again."""

    table: NotRequired[str]
    # What to say if that table cannot be downloaded.
    without: NotRequired[Notice]
    # The stored games and packs that have this text in them.
    search: NotRequired[str]
    # All of them, once the engine has had time to read them. That counts as a search for "".
    index: NotRequired[bool]
    document: NotRequired[str]


class Needs(Exception):
    def __init__(self, need: Need) -> None:
        self.need = need


class Asks(Exception):
    """The changes so far are stored, and after a yes the operation runs again."""

    def __init__(self, question: Question) -> None:
        self.question = question


class Transaction:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.now, self.today = context["now"], context["now"].partition("T")[0]
        self.new_id, self.new_seed = context["entropy"][:ID_DIGITS], context["entropy"][ID_DIGITS:]
        self.device = context["device"]
        self.changes = Changes(
            save={},
            cache={},
            exchange={},
            slots={},
            settings={},
            dropEarly=[],
            documents={},
            notices=[],
            events=[],
            later=[],
        )
        # The game to draw afterwards, if the table changes.
        self.to_show: Saved | None = None
        self.shelf = Shelf(context["games"])
        self._games: dict[str, Saved | None] = {}

    @property
    def settings(self) -> Json:
        return self.context["settings"] | self.changes["settings"]

    @property
    def milliseconds(self) -> int:
        return round(1000 * datetime.fromisoformat(self.now).timestamp())

    @property
    def shown(self) -> Saved:
        """The game on this tab's table, as it is stored now."""
        if (text := self.context["shown"]) is None:
            raise Refusal("no_game", "there is no game on the table")
        drawn = codec.read(text)
        return (self.known(drawn.id) if drawn.is_blank else self.game(drawn.id)) or drawn

    def known(self, id_: str) -> Saved | None:
        """A game among those at hand. A deleted or unreadable one is None."""
        saved = self._at_hand(id_)
        return None if saved and saved.is_deleted else saved

    def game(self, id_: str) -> Saved | None:
        return self.game_even_if_deleted(id_) and self.known(id_)

    def game_even_if_deleted(self, id_: str) -> Saved | None:
        if id_ not in self.shelf.texts:
            self._need(f'"{id_}"')
        return self._at_hand(id_)

    def games(self, ids: Iterable[str]) -> list[Saved]:
        """The readable games with these ids, in the same order."""
        self.need_all_games()
        return [saved for id_ in ids if (saved := self.known(id_))]

    @cached_property
    def all_lines(self) -> list[IndexLine]:
        """Like `lines`, but with the deleted games and the duels that are still to be begun."""
        self.need_all_games()
        return [line for line in self.shelf.lines() if line.is_begun or line.is_duel]

    @cached_property
    def lines(self) -> list[IndexLine]:
        """The index of the games that were begun and not deleted, oldest first."""
        return [line for line in self.all_lines if line.is_begun and not line.is_deleted]

    def kind_of(self, saved: Saved) -> Kind:
        return policy.kind(next((line for line in self.lines if line.id == saved.id), saved))

    def document(self, key: str) -> str | None:
        """A stored text other than a game. The feature that owns it gives it a version."""
        documents = self.context["documents"] | self.changes["documents"]
        if key not in documents:
            raise Needs({"document": key})
        return documents[key]

    def store_document(self, key: str, text: str | None) -> None:
        self.changes["documents"][key] = text

    def in_slot(self, slot: Slot) -> Saved | None:
        id_ = (self.context["slots"] | self.changes["slots"]).get(slot)
        return self.known(id_) if id_ else None

    def on_seed(self, seed: str) -> list[Saved]:
        """The games with this seed, under any rules and deleted or not, oldest first."""
        self._need(quoted := json.dumps(seed))
        return self._oldest_first(g for g in self.shelf.lines_with(quoted) if g.seed == seed)

    def in_progress(self) -> list[Saved]:
        """The games under way and the duels still to be begun, oldest first."""
        self._need('"playing"')
        found = self._oldest_first(self.shelf.lines_with('"playing"'))
        return [g for g in found if (g.is_under_way or g.is_waiting) and not g.is_deleted]

    def under_way(self) -> list[Saved]:
        return [saved for saved in self.in_progress() if saved.is_under_way]

    def need_all_games(self) -> None:
        if "" not in self.context["searches"]:
            raise Needs({"index": True})

    def save(self, saved: Saved) -> Saved:
        if before := self._at_hand(saved.id):
            saved = merge.succeeding(before, saved, self.milliseconds)
        saved = summary.refreshed(saved)
        if (text := self._put(saved)) != self.context["games"].get(saved.id):
            self.changes["save"][saved.id] = text
        else:
            self.changes["save"].pop(saved.id, None)
        return saved

    def cache(self, saved: Saved) -> Saved:
        """Store a game that differs only in its summary, if there is room to spare."""
        if saved.id in self.changes["save"]:
            return self.save(saved)
        self.changes["cache"][saved.id] = self._put(saved)
        return saved

    def drop(self, key: str) -> None:
        """Remove a loose game or a pack for good."""
        self._games[key] = None
        del self.shelf.texts[key]
        self.changes["save"][key] = None

    def tidy(self, most: int | None = None) -> None:
        """Pack what is due, and store the shelf as it then is, all of it or none."""
        self.need_all_games()
        in_use = {*self.context["slots"].values()}
        self.shelf.tidy(in_use | {self.shown.id} if self.context["shown"] else in_use, most)
        before, after = self.context["games"], self.shelf.texts
        written = {key: text for key, text in after.items() if text != before.get(key)}
        self.changes["exchange"] = written | dict.fromkeys(before.keys() - after.keys())

    def point(self, slot: Slot, saved: Saved) -> None:
        if self.context["slots"].get(slot) != saved.id:
            self.changes["slots"][slot] = saved.id

    def remember(self, /, **settings: object) -> None:
        known = self.settings
        self.changes["settings"] |= {k: v for k, v in settings.items() if known.get(k) != v}

    def notify(
        self, message: Message, is_news: bool = False, remedy: NextStep | None = None
    ) -> None:
        self.changes["notices"].append(notice(message, is_news, remedy))

    def report(self, refusal: Refusal) -> None:
        """Tell the player of a refusal that the operation goes on after."""
        self.changes["notices"].append(notice_of(refusal))

    def emit(self, event: GameEvent) -> None:
        self.changes["events"].append(event)

    def go_to(self, fragment: str) -> None:
        """Open a page afterwards: a fragment without its `#`, or `TABLE`."""
        self.changes["goTo"] = fragment

    def later(self, op: str, /, **args: object) -> None:
        """Run an operation when no press is waiting. Of several calls for one, the last holds."""
        self.changes["later"].append({"op": op, "args": args})

    def refresh(self) -> None:
        """Have the open page load its view again, as it does when the history changes."""
        self.changes["refresh"] = True

    def ask(self, question: Question) -> None:
        """Returns only once the player has said yes."""
        if not self.context["confirmed"]:
            raise Asks(question)

    @contextmanager
    def if_the_coach_can(self, is_told: bool = False) -> Iterator[None]:
        """Skip the rest of the block if a table that it needs has just failed to download."""
        try:
            yield
        except TableError as error:
            if error.details["file"] not in self.context["unavailable"]:
                raise
            if is_told:
                self.report(error)

    def _need(self, text: str) -> None:
        if not any(searched in text for searched in self.context["searches"]):
            raise Needs({"search": text})

    def _at_hand(self, id_: str) -> Saved | None:
        if id_ not in self._games:
            self._games[id_] = self.shelf.game(id_)
        return self._games[id_]

    def _oldest_first(self, lines: Iterable[IndexLine]) -> list[Saved]:
        found = filter(None, map(self._at_hand, {line.id for line in lines}))
        return sorted(found, key=lambda saved: (saved.moment, saved.id))

    def _put(self, saved: Saved) -> str:
        self._games[saved.id] = saved
        for index in ("lines", "all_lines"):
            vars(self).pop(index, None)
        return self.shelf.put(saved)
