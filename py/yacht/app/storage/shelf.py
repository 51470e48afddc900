"""The stored games as one history, wherever each is: loose under its own key, or in a pack.

Two tabs, or a tab of an earlier release, may leave a game in several places. Its copies are merged
whenever it is read, so nothing depends on who wrote last.
"""

from collections.abc import Collection, Mapping
from functools import cached_property, reduce
from itertools import starmap
from operator import attrgetter
from typing import NamedTuple

from yacht.errors import Refusal

from . import codec, history, merge, packs, summary
from .history import IndexLine
from .saved import Saved

# Once so many games are loose, all but the newest are packed.
MOST_LOOSE, NEWEST_LOOSE = 300, 100
# What imports and caches leave free, in characters: some 150 loose games.
ROOM_FOR_PLAY = 100_000


class Contents(NamedTuple):
    """What one stored text holds."""

    text: str
    lines: tuple[IndexLine, ...] = ()
    # The code of why it cannot be read.
    problem: str | None = None


# By key. Reading thousands of games takes far longer than a press may, so it is done once.
_contents: dict[str, Contents] = {}


def contents(key: str, text: str) -> Contents:
    if key not in _contents or _contents[key].text != text:
        try:
            _contents[key] = Contents(text, tuple(starmap(history.line_of, _read(key, text))))
        except Refusal as refusal:
            _contents[key] = Contents(text, problem=codec.problem(refusal))
    return _contents[key]


class Shelf:
    def __init__(self, texts: Mapping[str, str]) -> None:
        # By a game's id or a pack's name. Only `lines` and `tidy` need all that are stored.
        self.texts = dict(texts)

    def game(self, id_: str) -> Saved | None:
        """Deleted or not. None if there is none, or its loose text cannot be read."""
        try:
            copies = [_loose(id_, self.texts[id_])] if id_ in self.texts else []
        except Refusal:
            return None
        # Whoever wrote the latest version has seen the packs, and may have taken something back.
        if not self._is_latest_version(id_):
            for name in self._packs_by_id.get(id_, ()):
                copies += packs.games(name, self.texts[name], id_)
        return reduce(merge.merged, copies) if copies else None

    def lines_with(self, part: str) -> list[IndexLine]:
        """Of the loose games with this in their text, and of all the games in such packs."""
        keys = [key for key, text in self.texts.items() if part in text]
        return [line for key in keys for line in self._lines_of(key)]

    def put(self, saved: Saved) -> str:
        """Store a game loose, over any packed copy. Returns its text."""
        is_over_a_pack = saved.id in self._packs_by_id or self._is_latest_version(saved.id)
        self.texts[saved.id] = codec.write(saved, codec.VERSION if is_over_a_pack else None)
        return self.texts[saved.id]

    def lines(self) -> list[IndexLine]:
        """A line for each readable game, oldest first, with those deleted or not yet begun."""
        for key in _contents.keys() - self.texts.keys():
            del _contents[key]
        lines = {line.id: line for item in self.texts.items() for line in contents(*item).lines}
        for id_ in self._copied():
            del lines[id_]
            if saved := self.game(id_):
                lines[id_] = history.line_of(saved, summary.of(saved))
        return history.with_repeats_marked(sorted(lines.values(), key=attrgetter("began", "id")))

    def problems(self) -> dict[str, str]:
        """By key, why a text cannot be read."""
        found = {key: contents(key, text).problem for key, text in self.texts.items()}
        return {key: problem for key, problem in found.items() if problem}

    def tidy(self, in_use: Collection[str], most: int | None = None) -> None:
        """Pack old games, and those that an earlier release could not read or has copied."""
        ended = [
            line.id
            for line in self.lines()
            if line.is_deleted or not (line.status == "playing" or line.id in in_use)
        ]
        loose, copied = [id_ for id_ in ended if id_ in self.texts], self._copied()
        moving = [id_ for id_ in ended if id_ in copied or self._is_latest_version(id_)]
        if len(loose) >= MOST_LOOSE:
            moving += loose[:-NEWEST_LOOSE]
        if moving:
            self._pack(moving[:most])

    def _pack(self, ids: list[str]) -> None:
        sizes = {name: len(self._lines_of(name)) for name in self.texts if packs.is_pack(name)}
        with_room = sorted(name for name, size in sizes.items() if 0 < size < packs.GAMES)
        opened = {*with_room, *[name for id_ in ids for name in self._packs_by_id.get(id_, ())]}
        by_id: dict[str, Saved] = {}
        for saved in [saved for name in opened for saved in packs.games(name, self.texts[name])]:
            by_id[saved.id] = merge.merged(by_id.get(saved.id, saved), saved)
        by_id |= {game.id: game for game in map(self.game, ids) if game}
        games = sorted(by_id.values(), key=attrgetter("moment", "id"))
        for key in {*opened, *ids} & self.texts.keys():
            del self.texts[key]
        for start in range(0, len(games), packs.GAMES):
            self.texts.update([packs.write(games[start : start + packs.GAMES])])
        del self._packs_by_id

    @cached_property
    def _packs_by_id(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for name in filter(packs.is_pack, self.texts):
            for line in self._lines_of(name):
                found.setdefault(line.id, []).append(name)
        return found

    def _copied(self) -> set[str]:
        """The ids of the games that are in more than one place."""
        return {id_ for id_, names in self._packs_by_id.items() if names[1:] or id_ in self.texts}

    def _lines_of(self, key: str) -> tuple[IndexLine, ...]:
        return contents(key, self.texts[key]).lines

    def _is_latest_version(self, id_: str) -> bool:
        return self.texts.get(id_, "").startswith(f'{{"version":{codec.VERSION},')


def _loose(id_: str, text: str) -> Saved:
    saved = codec.read(text)
    if saved.id != id_:
        raise Refusal("damaged_data", "the game is stored under another game's key")
    # An ended game is vouched for by its summary, and any other by a replay.
    return saved if saved.status != "playing" and summary.is_cached(saved) else saved.checked()


def _read(key: str, text: str) -> list[tuple[Saved, summary.Summary]]:
    if packs.is_pack(key):
        return packs.read(key, text)
    saved = _loose(key, text)
    return [(saved, summary.of(saved))]
