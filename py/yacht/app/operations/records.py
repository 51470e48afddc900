"""The figures of the records page."""

from collections.abc import Sequence
from itertools import combinations

from ... import profile
from ...game import leaders
from ...rules import MAIN
from .. import days, players, policy
from ..protocol import Json, Kind
from ..storage import history
from ..storage.history import Entry
from ..views import fairness

TOP = 10
CHART_POINTS = 60


def of(games: dict[str, str], today: str) -> Json:
    entries, unreadable = history.read_all(games)
    dailies = policy.counted_dailies(entry.saved for entry in entries)
    firsts = policy.first_tries(entry.saved for entry in entries)
    faces = [entry.summary.faces for entry in entries if policy.has_fresh_dice(entry.saved)]
    return {
        "uncoached": _solo_figures(entries, coached=False),
        "coached": _solo_figures(entries, coached=True),
        "perfect": profile.perfect(MAIN),
        "daily": {
            "streak": days.streak(dailies, today),
            "days": len(dailies),
            "today": dailies[today].position.cards[0].total if today in dailies else None,
        },
        "rivalries": _rivalries(entries),
        "fairness": fairness.judge([sum(counts) for counts in zip(*faces, strict=True)]),
        "history": [_row(entry, policy.kind(entry.saved, firsts)) for entry in reversed(entries)],
        "ungraded": [
            s.id for s, summary in entries if policy.is_graded(s) and summary.loss is None
        ],
        "unreadable": unreadable,
    }


def _solo_figures(entries: list[Entry], coached: bool) -> Json:
    own = [e for e in entries if e.saved.rules is MAIN and e.saved.coached == coached]
    counting = [entry for entry in own if policy.counts_for_records(entry.saved)]
    losses = [entry.summary.loss for entry in counting if entry.summary.loss is not None]
    best = sorted(counting, key=lambda entry: -entry.total)[:TOP]
    return {
        "games": len(counting),
        "abandoned": sum(policy.counts_as_abandoned(entry.saved) for entry in own),
        "top": [{"id": e.saved.id, "day": e.saved.day_begun, "total": e.total} for e in best],
        "scores": _series([entry.total for entry in counting]),
        "losses": _series(losses),
        "play": profile.of(MAIN, [entry.summary.cards[0] for entry in counting]),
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
    tallies: dict[tuple[object, ...], Json] = {}
    for saved, summary in entries:
        if not policy.counts_for_people(saved):
            continue
        seats = sorted(enumerate(saved.players), key=lambda seated: str(players.identity(*seated)))
        for pair in combinations(seats, 2):
            key = tuple(players.identity(*seated) for seated in pair)
            if key[0] == key[1]:
                continue
            pair_of = [{**player.as_json(), "seat": seat} for seat, player in pair]
            tally = tallies.setdefault(key, {"players": pair_of, "wins": [0, 0], "draws": 0})
            match leaders([summary.totals[seat] for seat, _ in pair]):
                case (winner,):
                    tally["wins"][winner] += 1
                case _:
                    tally["draws"] += 1
    return sorted(tallies.values(), key=lambda tally: -sum(tally["wins"]) - tally["draws"])


def _row(entry: Entry, kind: Kind) -> Json:
    saved = entry.saved
    return {
        "id": saved.id,
        "day": saved.day_begun,
        "kind": kind,
        "status": saved.status,
        "coached": saved.coached,
        "players": [player.as_json() for player in saved.players] if saved.seats > 1 else [],
        "totals": entry.summary.totals,
    }
