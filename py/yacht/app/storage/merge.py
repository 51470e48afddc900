"""Making one game of two copies, in a way that does not depend on which came first."""

from . import codec, summary
from .saved import Revision, Rival, Saved, Series

# Further than any game that is not complete.
COMPLETE = 9999
_STATUSES = ("playing", "abandoned", "finished", "closed")


def merged(one: Saved, other: Saved) -> Saved:
    """The copy that got further, with all that either knows. Of two grades, `one`'s stays."""
    if one == other:
        return one
    best = max(one, other, key=_rank)
    if (one.seed, one.rules, one.seats) != (other.seed, other.rules, other.seats):
        return best
    alike = [copy for copy in (one, other) if copy.moves == best.moves and copy.summary]
    graded = [copy for copy in alike if summary.of(copy).loss is not None]
    return best._replace(
        summary=graded[0].summary if graded and best.is_complete else best.summary,
        coached=one.coached or other.coached,
        repeated=one.repeated or other.repeated,
        rivals=_rivals(one.rivals, other.rivals),
        series=_series(one.series, other.series),
        deleted=max(one.deleted, other.deleted),
        restored=max(one.restored, other.restored),
    )


def succeeding(before: Saved, after: Saved, now: int) -> Saved:
    """`after`, marked where that is needed for it to win over any copy of `before`.

    Playing on needs no mark. Correcting a sheet does, and so does taking up an abandoned game.
    """
    is_rewritten = after.origin == "real" and after.moves != before.moves
    is_corrected = is_rewritten and _reach(after) <= _reach(before)
    revised = before.revised
    if is_corrected or (before.status, after.status) == ("abandoned", "playing"):
        # A clock that is behind must not date a change before the one that it follows.
        revised = Revision(max(revised.reach, _reach(before)), max(now, revised.at + 1))
    return after._replace(
        revised=revised,
        deleted=max(before.deleted, after.deleted),
        restored=max(before.restored, after.restored),
    )


def _reach(saved: Saved) -> int:
    if saved.is_complete:
        return COMPLETE
    return len(saved.sheet().turns if saved.origin == "real" else saved.moves)


def _rank(saved: Saved) -> tuple[int, int, int, str, int, int, str]:
    """After the first three, the order is arbitrary, and the same on every device."""
    reach = _reach(saved)
    rest = saved.origin, saved.beat, saved.aims, saved.held, saved.began, saved.players, saved.seed
    furthest, status = max(saved.revised.reach, reach), _STATUSES.index(saved.status)
    return furthest, saved.revised.at, reach, saved.moves, status, saved.took, repr(rest)


def _rivals(ours: tuple[Rival, ...], theirs: tuple[Rival, ...]) -> tuple[Rival, ...]:
    if ours == theirs:
        return ours
    by_moves: dict[str, Rival] = {}
    for rival in sorted([*ours, *theirs], key=lambda rival: (rival.renamed, rival.name)):
        is_coached = rival.coached or by_moves.get(rival.moves, rival).coached
        by_moves[rival.moves] = rival._replace(coached=is_coached)
    shown = by_moves.pop(max(rival.moves for rival in ours[-1:] + theirs[-1:]))
    # Two full games can join, and the result must still be short enough to be read back.
    others = sorted(by_moves)[: 2 * codec.MAX_RIVALS - 1]
    return (*[by_moves[moves] for moves in others], shown)


def _series(one: Series | None, other: Series | None) -> Series | None:
    return Series._make(map(max, one, other)) if one and other else one or other
