"""The records page. It reads only the index, so it opens quickly however long the history is."""

from collections.abc import Sequence
from typing import TypedDict

from yacht.app.services.practice import runs
from yacht.app.services.records import bests, logbook
from yacht.app.services.skill.skill import RECENT
from yacht.app.storage import links, policy
from yacht.app.storage.history import IndexLine
from yacht.app.storage.settings import last_setup, own_name
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.messages import Message, day, figure, joined, say, say_one
from yacht.app.vocabulary.names import rules_name
from yacht.app.vocabulary.protocol import RulesId
from yacht.app.vocabulary.tabs import RuleSetTab, rule_set_tabs
from yacht.app.vocabulary.tiles import Tile, tile
from yacht.rules import Rules, find

from .people import Person, people

PERIODS = ("month", "week", "today")
# The folded logbook shows this many of the latest feats, and as many of the next.
FEATS_IN_VIEW = 3


class BestRow(TypedDict):
    """A best, which links to its game."""

    hook: str
    label: Message
    # When it was set.
    note: Message
    value: float
    shown: Message
    href: str


class TopGame(TypedDict):
    total: int
    day: Message
    href: str


class Scores(TypedDict):
    """Of the coached or of the uncoached games that count."""

    tiles: list[Tile]
    top: list[TopGame]


class FeatRow(TypedDict):
    id: str
    name: Message
    rarity: Message | None
    # The day and the address of the game that first achieved it, and how many games have.
    first: Message | None
    times: Message | None
    href: str | None


class Logbook(TypedDict):
    progress: Message
    about: Message
    # The latest feats and the next few, and then all the others, which are folded away.
    feats: list[FeatRow]
    others: list[FeatRow]


class Records(TypedDict):
    # One for each rule set in which a game has ended. The one that opens comes first.
    tabs: list[RuleSetTab]
    title: Message
    uncoached: Scores | None
    coached: Scores | None
    # In place of `uncoached`: how to set a first record.
    invitation: Message | None
    bests: list[BestRow]
    logbook: Logbook
    people: list[Person]
    # Whoever only plays with others finds them first.
    arePeopleFirst: bool


def page(tx: Transaction, rules: RulesId | None = None) -> Records:
    """Without `rules`, it opens on a rule set that has records."""
    # Read first, since an operation starts over whenever it finds that it needs more.
    best_runs = runs.bests(runs.load(tx).by_id.values())
    ended = [line for line in tx.lines if line.status != "playing"]
    played = {line.rules for line in ended}
    opening = _opening_rules(tx, ended)
    shown = find(rules if rules in played else opening)
    own = [line for line in ended if line.rules == shown.id]
    best = bests.of(own, shown.id, tx.today, tx.device)
    uncoached = _scores(best.ranked, own, is_coached=False)
    coached = _scores(bests.ranked(own, shown.id, coached=True), own, is_coached=True)
    invitation = say("records-first-uncoached") if coached else say("records-first")
    persons = people(own, own_name(tx.settings))
    return {
        "tabs": rule_set_tabs(map(find, played), shown, first=find(opening)),
        "title": rules_name(shown),
        "uncoached": uncoached,
        "coached": coached,
        "invitation": None if uncoached else invitation,
        "bests": [*_other_bests(best), *_best_runs(best_runs, shown, played)],
        "logbook": _logbook(shown, best.ranked),
        "people": persons,
        "arePeopleFirst": bool(persons) and not (uncoached or coached),
    }


def _opening_rules(tx: Transaction, ended: Sequence[IndexLine]) -> str:
    """Those of the latest game with the best claim: one that counts, a coached one, or any."""

    def claim(line: IndexLine) -> tuple[bool, ...]:
        counts = policy.counts_for_records(line)
        is_past = line.day_begun <= tx.today
        return counts and not line.coached, counts, policy.is_complete(line), is_past

    latest = max(reversed(ended), key=claim, default=None)
    return latest.rules if latest else last_setup(tx.settings)["rules"]


def _scores(
    ranked: Sequence[IndexLine], ended: Sequence[IndexLine], is_coached: bool
) -> Scores | None:
    if not ranked:
        return None
    abandoned = sum([policy.counts_as_abandoned(g) for g in ended if g.coached == is_coached])
    prefix = "coached-" if is_coached else ""
    record = say("records-coached-best") if is_coached else say("records-record")
    average = tile(f"{prefix}average", say("records-average"), bests.average(ranked), 1)
    if abandoned:
        average["note"] = say("records-abandoned", games=abandoned)
    latest = sorted(ranked, key=lambda game: game.began)[-RECENT:]
    lately = tile(f"{prefix}recent", say("records-recent", games=RECENT), bests.average(latest), 1)
    return {
        "tiles": [
            tile(f"{prefix}best", record, ranked[0].total),
            average,
            *([lately] if len(ranked) > RECENT else []),
            tile(f"{prefix}games", say("records-games"), len(ranked)),
        ],
        "top": [
            {"total": game.total, "day": day(game.day_begun), "href": links.to_game(game.id)}
            for game in ranked[: bests.TOP]
        ],
    }


def _other_bests(best: bests.Bests) -> list[BestRow]:
    """A game is listed once, for the greatest total that it holds, and the record is above."""
    totals: list[tuple[str, Message, IndexLine | None]] = [
        ("daily", say("records-best-daily"), best.daily),
        *[(key, say_one("records-best", key, PERIODS), game) for key, game in best.periods.items()],
    ]
    rows, listed = [], best.ranked[:1]
    for kind, label, game in totals:
        if game and game not in listed:
            listed.append(game)
            rows.append(_row(kind, label, game, game.total))
    if best.run:
        row = _row("run", say("records-best-run"), best.run[-1], bests.average(best.run), 1)
        rows.append({**row, "note": joined([game.total for game in best.run])})
    if game := best.cleanest:
        rows.append(_row("cleanest", say("records-best-cleanest"), game, game.loss or 0, 1))
    return rows


def _best_runs(best: dict[Rules, runs.Run], shown: Rules, tabs: set[RulesId]) -> list[BestRow]:
    """Of the puzzles of the game that is shown, and of any game that has no tab of its own."""
    return [
        {
            "hook": f"best-puzzles-{rules.id}",
            "label": say("run-record"),
            "note": joined([rules_name(rules), day(run.day)]),
            "value": run.score,
            "shown": figure(run.score),
            "href": f"#{run.fragment}",
        }
        for rules, run in best.items()
        if rules == shown.base or rules.id not in tabs
    ]


def _row(kind: str, label: Message, game: IndexLine, value: float, decimals: int = 0) -> BestRow:
    return {
        "hook": f"best-{kind}",
        "label": label,
        "note": day(game.day_begun),
        "value": value,
        "shown": figure(value, decimals),
        "href": links.to_game(game.id),
    }


def _logbook(rules: Rules, games: Sequence[IndexLine]) -> Logbook:
    entries = logbook.entries(rules, games)
    easiest = sorted(entries, key=lambda entry: logbook.ease(rules, entry.feat), reverse=True)
    done = sorted([e for e in easiest if e.first], key=lambda e: e.first.ended if e.first else 0)
    to_come = [entry for entry in easiest if not entry.first]
    in_view = [*done[::-1][:FEATS_IN_VIEW], *to_come[:FEATS_IN_VIEW]]
    about = say("records-logbook-house") if rules.amendments else say("records-logbook-about")
    return {
        "progress": say("records-logbook-progress", done=len(done), feats=len(entries)),
        "about": about,
        "feats": [_feat(rules, entry) for entry in in_view],
        "others": [_feat(rules, entry) for entry in entries if entry not in in_view],
    }


def _feat(rules: Rules, entry: logbook.LogEntry) -> FeatRow:
    feat, first, times = entry
    return {
        "id": feat.id,
        "name": logbook.name(rules, feat),
        "rarity": logbook.rarity(rules, feat),
        "first": first and day(first.day_begun),
        "times": say("records-times", times=times) if times > 1 else None,
        "href": first and links.to_game(first.id),
    }
