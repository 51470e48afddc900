"""Merging a backup's games with the stored ones, as far as storage has room."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from yacht.app.storage import codec, history, policy, summary
from yacht.app.storage.saved import Saved
from yacht.errors import Refusal

# What an import leaves free, in characters: some 150 more games.
ROOM_FOR_PLAY = 100_000
# What a game's key adds to its id and its text.
KEY_LENGTH = len("yacht:game:")
# So many games may go without their summary, and be replayed whenever the records are read.
MOST_WITHOUT_SUMMARY = 1000
# Where not all fit, the best of each rule set go before the newest.
BEST_KEPT = 10


class Plan(NamedTuple):
    # By id, most wanted first, and only those that fit.
    texts: dict[str, str]
    # Those of them whose stored copy is unreadable.
    replacing_unreadable: list[str]
    # How many are stored already, just as the backup has them.
    known: int
    without_room: int


def further(ours: Saved, theirs: Saved) -> Saved:
    """Of two copies of a game, the one that got further, with the rivals and flags of both."""
    best = max(ours, theirs, key=_progress)
    other = theirs if best is ours else ours
    known = {rival.moves for rival in best.rivals}
    same_dice = (best.seed, best.rules, best.seats) == (other.seed, other.rules, other.seats)
    more = [rival for rival in other.rivals if same_dice and rival.moves not in known]
    rivals = (*best.rivals, *more)[: codec.MAX_RIVALS]
    return best._replace(
        coached=ours.coached or theirs.coached,
        repeated=ours.repeated or theirs.repeated,
        rivals=rivals,
        series=best.series or (other.series if same_dice else None),
    )


def plan(stored: Mapping[str, str], incoming: Iterable[str], room: int) -> Plan:
    """`incoming` have been checked. `room` is the characters that storage can still take."""
    theirs: dict[str, Saved] = {}
    for saved in map(codec.read, incoming):
        theirs[saved.id] = further(theirs[saved.id], saved) if saved.id in theirs else saved
    ours = {id_: readable(id_, stored[id_]) for id_ in theirs if id_ in stored}
    merged = [_imported(own, s) if (own := ours.get(s.id)) else s for s in theirs.values()]
    wanted = _most_wanted_first([saved for saved in merged if saved != ours.get(saved.id)])

    def growth(id_: str, text: str) -> int:
        # An unreadable copy is kept aside, so it frees nothing.
        return len(text) + (-len(stored[id_]) if ours.get(id_) else KEY_LENGTH + len(id_))

    texts = {saved.id: codec.write(saved) for saved in wanted}
    room = max(room - ROOM_FOR_PLAY, 0)
    if sum(growth(*item) for item in texts.items()) > room:
        bare = {s.id: codec.write(s._replace(summary=None)) for s in wanted[-MOST_WITHOUT_SUMMARY:]}
        if sum(growth(*item) for item in (texts | bare).items()) <= room:
            texts |= bare
    fitting = {}
    for id_, text in texts.items():
        if growth(id_, text) <= room:
            fitting[id_] = text
            room -= growth(id_, text)
    damaged = [id_ for id_ in fitting if id_ in stored and not ours[id_]]
    return Plan(fitting, damaged, len(theirs) - len(wanted), len(wanted) - len(fitting))


def readable(id_: str, text: str) -> Saved | None:
    try:
        return history.read_one(id_, text).saved
    except Refusal:
        return None


def _imported(ours: Saved, theirs: Saved) -> Saved:
    """Like `further`, but a backup never abandons a game that is in progress here."""
    best = further(ours, theirs)
    if (ours.status, best.status) != ("playing", "abandoned"):
        return best
    return further(ours, theirs._replace(status="playing", summary=None))


def _progress(saved: Saved) -> tuple[bool, int, bool]:
    # Complete copies tie, so that of two different endings the stored one stays.
    length = 0 if saved.is_complete else len(saved.moves)
    return saved.is_complete, length, saved.status == "abandoned"


def _most_wanted_first(games: list[Saved]) -> list[Saved]:
    """Games in progress, the records and the daily games; then the rest, newest first."""
    contests: dict[tuple[str, bool], list[Saved]] = {}
    for saved in filter(policy.counts_for_records, games):
        contests.setdefault((saved.rules.id, saved.coached), []).append(saved)
    best = {
        saved.id
        for contest in contests.values()
        for saved in sorted(contest, key=lambda saved: summary.of(saved).totals)[-BEST_KEPT:]
    }
    return sorted(
        games,
        key=lambda s: (s.status == "playing", s.id in best, bool(s.day), s.moment),
        reverse=True,
    )
