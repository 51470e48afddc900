"""Which games are in progress: one in each slot, so that no kind displaces another.

A request brings the slots' stored texts, the clock and fresh randomness. Its answer lists what
the page must store, so the engine itself keeps nothing.
"""

from ..errors import Refusal
from . import Json, links, stored, summary, table
from .links import Link
from .stored import Player, Saved

# An earlier day's game has a slot of its own, so that it cannot cost today's one try.
SLOTS = ("solo", "group", "daily", "past", "link")
_ID_DIGITS = 12


class Desk:
    def __init__(self, slots: dict[str, str | None], now: str, entropy: str) -> None:
        self.now, self.today = now, now.partition("T")[0]
        self._texts, self._entropy = slots, entropy
        self._games: dict[str, Saved | None] = {}
        self._changes: Json = {"save": {}, "drop": [], "slots": {}, "notices": []}

    def game_in(self, slot: str) -> Saved | None:
        """None if the slot is empty or unreadable. An unreadable game is reported, not touched."""
        if slot not in self._games:
            self._games[slot] = None
            if (text := self._texts.get(slot)) is not None:
                try:
                    saved = stored.read(text)
                    saved.replay()
                except Refusal as refusal:
                    self.report(stored.as_storage_problem(refusal))
                else:
                    self._games[slot] = None if saved.status == "abandoned" else saved
        return self._games[slot]

    def started(self, slot: str) -> Saved | None:
        """The slot's game, if it is under way and so would be missed."""
        saved = self.game_in(slot)
        return saved if saved and saved.status == "playing" and saved.moves else None

    def slot_for(self, saved: Saved) -> str:
        is_past = saved.origin == "daily" and links.day_of(saved.seed) != self.today
        return "past" if is_past else saved.kind

    def new_game(self, players: tuple[Player, ...], link: Link | None = None) -> Saved:
        id_, drawn_seed = self._entropy[:_ID_DIGITS], self._entropy[_ID_DIGITS:]
        origin, seed, beat = link or Link("drawn", drawn_seed)
        return Saved(id_, seed, origin, self.now, players, beat=beat)

    def put(self, saved: Saved) -> str:
        """Seat a game in its slot, ending the one that was there. Returns the slot."""
        slot = self.slot_for(saved)
        displaced = self.game_in(slot)
        if displaced and not displaced.moves:
            self._changes["drop"].append(displaced.id)
        elif displaced and displaced.status == "playing":
            # Yesterday's daily game, caught by midnight, can still be finished.
            if self.slot_for(displaced) != slot and not self.started("past"):
                self.put(displaced)
            else:
                self.save(slot, displaced._replace(status="abandoned", held=()))
        self.close(slot)
        self.save(slot, saved)
        self._changes["slots"][slot] = saved.id
        return slot

    def close(self, slot: str) -> None:
        """End the chance to undo a finished game's last box."""
        if (saved := self.game_in(slot)) and saved.status == "finished":
            self.save(slot, saved._replace(status="closed", held=()))

    def save(self, slot: str, saved: Saved) -> None:
        self._games[slot] = saved = summary.refreshed(saved)
        self._changes["save"][saved.id] = saved.as_text()

    def report(self, refusal: Refusal) -> None:
        self._changes["notices"].append({"code": refusal.code, **refusal.details})

    def answer(self, slot: str, **more: object) -> Json:
        """The changes to store, and the table with the slot's game on it."""
        saved = self.game_in(slot)
        return self._changes | {"slot": slot, "view": saved and table.view(saved)} | more
