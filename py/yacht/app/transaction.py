"""One operation's view of the browser's storage, and the changes that it asks for.

The engine keeps nothing. A request brings the clock, fresh randomness and the few games that most
operations read. For any other, the engine names what it needs and is asked again.
"""

from typing import NotRequired, TypedDict

from ..errors import Refusal
from .protocol import Cause, Json, Slot
from .storage import codec, summary
from .storage.saved import Saved

ID_DIGITS = 12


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
    searches: list[str]
    # The game on this tab's table. One that was not begun is nowhere else.
    shown: str | None
    early: dict[str, EarlyPresses]
    # Whether the player has said yes to this operation's question.
    confirmed: bool
    # The tables that could not be downloaded.
    unavailable: list[str]


class Changes(TypedDict):
    save: dict[str, str]
    drop: list[str]
    slots: dict[Slot, str]
    settings: Json
    dropEarly: list[str]
    notices: list[Cause]


class Need(TypedDict):
    """A table's file, or a text whose stored games are wanted."""

    table: NotRequired[str]
    search: NotRequired[str]


class Needs(Exception):
    def __init__(self, need: Need) -> None:
        self.need = need


class Asks(Exception):
    """The changes so far are stored, and after a yes the operation runs again."""

    def __init__(self, question: Cause) -> None:
        self.question = question


class Transaction:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.now, self.today = context["now"], context["now"].partition("T")[0]
        self.new_id, self.new_seed = context["entropy"][:ID_DIGITS], context["entropy"][ID_DIGITS:]
        self.changes = Changes(save={}, drop=[], slots={}, settings={}, dropEarly=[], notices=[])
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
        if id_ not in self._games and id_ not in self.context["games"]:
            self.search(f'"{id_}"')
        return self.known(id_)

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

    def drop(self, id_: str) -> None:
        self._games[id_] = None
        self.changes["drop"].append(id_)

    def point(self, slot: Slot, saved: Saved) -> None:
        if self.context["slots"].get(slot) != saved.id:
            self.changes["slots"][slot] = saved.id

    def remember(self, /, **settings: object) -> None:
        known = self.settings
        self.changes["settings"] |= {k: v for k, v in settings.items() if known.get(k) != v}

    def notify(self, notice: Cause) -> None:
        self.changes["notices"].append(notice)

    def ask(self, question: Cause) -> None:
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
