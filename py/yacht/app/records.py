"""The figures of the records page."""

from collections.abc import Sequence
from itertools import combinations

from ..game import leaders
from . import Json, fairness, history, spread
from .history import Entry
from .stored import Player

TOP = 10
CHART_POINTS = 60


def records(games: dict[str, str], today: str) -> Json:
    entries, unreadable = history.read_all(games)
    dailies = history.counted_dailies(entries)
    counted_ids = {entry.saved.id for entry in dailies.values()}
    # Linked and daily dice can be played again and again, which would count them twice.
    faces = [entry.summary.faces for entry in entries if entry.saved.origin == "drawn"]
    return {
        "uncoached": _solo_figures(entries, coached=False),
        "coached": _solo_figures(entries, coached=True),
        "perfect": spread.perfect_play(),
        "daily": {
            "streak": history.streak(dailies, today),
            "days": len(dailies),
            "today": dailies[today].total if today in dailies else None,
        },
        "rivalries": _rivalries(entries),
        "fairness": fairness.judge([sum(counts) for counts in zip(*faces, strict=True)]),
        "history": [_row(entry, entry.saved.id in counted_ids) for entry in reversed(entries)],
        "ungraded": [entry.saved.id for entry in entries if entry.awaits_grading],
        "unreadable": unreadable,
    }


def _solo_figures(entries: list[Entry], coached: bool) -> Json:
    own = [e for e in entries if e.saved.kind == "solo" and e.saved.coached == coached]
    counting = [entry for entry in own if entry.counts]
    losses = [entry.summary.loss for entry in counting if entry.summary.loss is not None]
    best = history.ranked(counting, coached)[:TOP]
    return {
        "games": len(counting),
        "abandoned": sum(entry.saved.status == "abandoned" for entry in own),
        "top": [{"id": e.saved.id, "day": e.saved.day_played, "total": e.total} for e in best],
        "scores": _series([entry.total for entry in counting]),
        "losses": _series(losses),
        "play": spread.describe([entry.summary.cards[0] for entry in counting]),
    }


def _series(values: Sequence[float]) -> list[Json]:
    """The values in order of play, averaged in equal runs when there are too many to draw."""
    size = -(-len(values) // CHART_POINTS) or 1
    runs = ((start, values[start : start + size]) for start in range(0, len(values), size))
    return [
        {"first": start + 1, "last": start + len(run), "value": sum(run) / len(run)}
        for start, run in runs
    ]


def _rivalries(entries: list[Entry]) -> list[Json]:
    """Wins, losses and draws for each pair, by their totals in every game that they shared."""
    tallies: dict[tuple[tuple[str, ...], ...], Json] = {}
    for saved, summary in entries:
        if saved.is_solo or not saved.is_complete:
            continue
        seats = sorted(enumerate(saved.players), key=lambda seated: _identity(*seated))
        for pair in combinations(seats, 2):
            key = tuple(_identity(*seated) for seated in pair)
            if key[0] == key[1]:
                continue
            players = [player.as_json() | {"seat": seat} for seat, player in pair]
            tally = tallies.setdefault(key, {"players": players, "wins": [0, 0], "draws": 0})
            match leaders([summary.totals[seat] for seat, _ in pair]):
                case (winner,):
                    tally["wins"][winner] += 1
                case _:
                    tally["draws"] += 1
    return sorted(tallies.values(), key=lambda tally: -sum(tally["wins"]) - tally["draws"])


def _identity(seat: int, player: Player) -> tuple[str, ...]:
    """The same across games: a name in any case, a computer's level, or an unnamed seat."""
    unnamed_person = not player.name and not player.computer
    return player.computer or "", player.name.casefold(), str(seat) if unnamed_person else ""


def _row(entry: Entry, is_counted_daily: bool) -> Json:
    saved = entry.saved
    is_practice = saved.kind == "daily" and saved.is_complete and not is_counted_daily
    return {
        "id": saved.id,
        "day": saved.day_played,
        "kind": "practice" if is_practice else saved.kind,
        "status": saved.status,
        "coached": saved.coached,
        "players": [player.as_json() for player in saved.players] if not saved.is_solo else [],
        "totals": entry.summary.totals,
    }
