"""One operation's view of the browser's storage, and the changes that it asks for.

The engine keeps nothing. A request brings the clock, fresh randomness and the few games that most
operations read. For any other, the engine names what it needs and is asked again.
"""

from collections.abc import Iterable
from functools import cached_property
from typing import NotRequired, TypedDict

from yacht.app.vocabulary.device import Device
from yacht.app.vocabulary.events import GameEvent
from yacht.app.vocabulary.messages import Message
from yacht.app.vocabulary.notices import Notice, Question, notice, notice_of
from yacht.app.vocabulary.protocol import Json, Slot
from yacht.app.vocabulary.steps import NextStep
from yacht.errors import Refusal

from . import codec, history, summary
from .history import Entry, IndexLine
from .saved import Saved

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
    # By id: the slots' games, the shown one, and all that the searches found.
    games: dict[str, str]
    # How many games are stored, counted no further than ten.
    storedGames: int
    searches: list[str]
    # The ids that were asked for, whether a game has them or not.
    ids: list[str]
    # A line for every game, once it has been asked for.
    index: list[IndexLine] | None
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
    save: dict[str, str]
    # Games with a new grade. They are stored only if that leaves room for play.
    cache: dict[str, str]
    drop: list[str]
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
    # The stored games that have this text in them.
    search: NotRequired[str]
    ids: NotRequired[list[str]]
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
            drop=[],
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
        self._games: dict[str, Saved | None] = {}

    @property
    def settings(self) -> Json:
        return self.context["settings"] | self.changes["settings"]

    @property
    def shown(self) -> Saved:
        """The game on this tab's table, as it is stored now."""
        if (text := self.context["shown"]) is None:
            raise Refusal("no_game", "there is no game on the table")
        drawn = codec.read(text)
        return self.known(drawn.id) or drawn

    def known(self, id_: str) -> Saved | None:
        """A game among those at hand. An unreadable one is None, and is left as it is."""
        if id_ not in self._games:
            self._games[id_] = None
            if (text := self.context["games"].get(id_)) is not None:
                self._games[id_] = self._read(id_, text)
        return self._games[id_]

    def game(self, id_: str) -> Saved | None:
        return next(iter(self.games([id_])), None)

    def games(self, ids: Iterable[str]) -> list[Saved]:
        """The readable games with these ids, in the same order."""
        ids, at_hand = list(ids), {*self._games, *self.context["games"], *self.context["ids"]}
        if missing := [id_ for id_ in ids if id_ not in at_hand]:
            raise Needs({"ids": missing})
        return [saved for id_ in ids if (saved := self.known(id_))]

    @cached_property
    def lines(self) -> list[IndexLine]:
        """The index of the history as it was before this operation, oldest first."""
        if self.context["index"] is None:
            raise Needs({"index": True})
        return history.in_order(self.context["index"])

    def all_games(self) -> list[Entry]:
        """Every readable game that was begun, oldest first. `lines` is far quicker."""
        self.need_all_games()
        return history.read_all(self.context["games"])[0]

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

    def search(self, text: str) -> list[Saved]:
        """The readable games whose stored form has this text in it, oldest first."""
        self._need(text)
        stored = self.context["games"] | self.changes["save"]
        found = (self.known(id_) for id_, game in stored.items() if text in game)
        return sorted(filter(None, found), key=lambda saved: saved.moment)

    def need_all_games(self) -> None:
        self._need("")

    def under_way(self) -> list[Saved]:
        return [saved for saved in self.search('"playing"') if saved.is_under_way]

    def save(self, saved: Saved) -> Saved:
        self._games[saved.id] = saved = summary.refreshed(saved)
        if (text := codec.write(saved)) != self.context["games"].get(saved.id):
            self.changes["save"][saved.id] = text
        else:
            self.changes["save"].pop(saved.id, None)
        return saved

    def cache(self, saved: Saved) -> Saved:
        """Store a game that differs only in its summary, if there is room to spare."""
        if saved.id in self.changes["save"]:
            return self.save(saved)
        self._games[saved.id] = saved
        self.changes["cache"][saved.id] = codec.write(saved)
        return saved

    def drop(self, id_: str) -> None:
        self._games[id_] = None
        self.changes["drop"].append(id_)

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

    def gives_up_on(self, missing_table: Refusal) -> bool:
        """Whether to go on without a table. Otherwise the error should pass, to have it fetched."""
        return missing_table.details["file"] in self.context["unavailable"]

    def _need(self, text: str) -> None:
        if not any(searched in text for searched in self.context["searches"]):
            raise Needs({"search": text})

    def _read(self, id_: str, text: str) -> Saved | None:
        try:
            saved = codec.read(text)
            # An ended game is vouched for by its summary, and any other by a replay.
            if saved.status == "playing" or not summary.is_cached(saved):
                saved.checked()
            return saved if saved.id == id_ else None
        except Refusal:
            return None
