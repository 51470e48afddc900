"""The history as a list. It is filtered and sorted by the index, and only its rows are read."""

from collections.abc import Callable, Mapping
from typing import TypedDict

from yacht.app.services.skill import schedule
from yacht.app.storage import policy
from yacht.app.storage.history import IndexLine
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.messages import Message, say, say_one
from yacht.app.vocabulary.names import rules_name
from yacht.rules import find, in_order

from .rows import HistoryRow, row

ALL, DELETED = "all", "deleted"
ROWS_A_PAGE = 30

FILTERS: Mapping[str, Callable[[IndexLine], bool]] = {
    ALL: lambda line: True,
    "solo": lambda line: policy.mode(line) == "solo",
    "daily": lambda line: bool(line.day),
    "duel": lambda line: line.is_duel,
    "group": lambda line: policy.mode(line) == "group",
    "pad": lambda line: policy.mode(line) == "pad",
    "link": lambda line: not (policy.mode(line) or line.day or line.is_duel),
    "coached": lambda line: line.coached,
    "playing": lambda line: line.status == "playing",
    "abandoned": lambda line: line.status == "abandoned",
    DELETED: lambda line: line.is_deleted,
}


def _total(line: IndexLine) -> int | None:
    """A game of several players, or an unfinished one, has no one total to sort by."""
    return line.total if line.seats == 1 and policy.is_complete(line) else None


# Each order's figure, and whether the highest comes first. Games without the figure come last.
ORDERS: Mapping[str, tuple[Callable[[IndexLine], float | None], bool]] = {
    "newest": (lambda line: line.began, True),
    "oldest": (lambda line: line.began, False),
    "highest": (_total, True),
    "lowest": (_total, False),
    "cleanest": (lambda line: line.loss, False),
    "costliest": (lambda line: line.loss, True),
}


class HistoryQuery(TypedDict):
    """What the player has asked for. An empty or unknown choice stands for its first option."""

    kind: str
    rules: str
    order: str
    # One more for each press on "Show more".
    pages: int


class Picker(TypedDict):
    # The field of `HistoryQuery` that it sets.
    field: str
    label: Message
    chosen: str
    options: list[tuple[str, Message]]


class HistoryList(TypedDict):
    count: Message
    pickers: list[Picker]
    rows: list[HistoryRow]
    hasMore: bool


def listing(tx: Transaction, query: HistoryQuery) -> HistoryList:
    pickers = _pickers(tx.all_lines, query)
    kind, rules, order = (picker["chosen"] for picker in pickers)
    lines = [line for line in tx.all_lines if line.is_deleted == (kind == DELETED)]
    found = [line for line in filter(FILTERS[kind], lines) if rules in (ALL, line.rules)]
    shown = _sorted(found, order)[: query["pages"] * ROWS_A_PAGE]
    if ungraded := [line.id for line in shown if _awaits_its_loss(line)]:
        schedule.resume(tx, first=ungraded)
    games = [(tx.game_even_if_deleted(line.id), policy.kind(line)) for line in shown]
    has_choice = tx.all_lines[1:] or any(line.is_deleted for line in tx.all_lines)
    return {
        "count": _count(len(found), len(lines), kind),
        "pickers": [picker for picker in pickers if has_choice and picker["options"][1:]],
        "rows": [row(saved, its_kind) for saved, its_kind in games if saved],
        "hasMore": len(found) > len(shown),
    }


def _awaits_its_loss(line: IndexLine) -> bool:
    is_ungraded = line.loss is None and policy.is_graded(line) and not line.is_deleted
    return is_ungraded and find(line.rules).has_coach


def _pickers(lines: list[IndexLine], query: HistoryQuery) -> list[Picker]:
    """They offer only the kinds and the rules that would leave some games out and some in."""
    kept = [line for line in lines if not line.is_deleted]
    some = [k for k, fits in FILTERS.items() if any(map(fits, kept)) and not all(map(fits, kept))]
    offered = [ALL, *some, *[DELETED] * (len(kept) < len(lines))]
    kinds = [(kind, say_one("history-filter", kind, FILTERS)) for kind in offered]
    played = sorted(map(find, {line.rules for line in lines}), key=in_order)
    rule_sets = [(rules.id, rules_name(rules)) for rules in played if played[1:]]
    rule_sets.insert(0, (ALL, say("history-all-rules")))
    orders = [(order, say_one("history-order", order, ORDERS)) for order in ORDERS]
    return [
        _picker("kind", say("history-filter"), query["kind"], kinds),
        _picker("rules", say("history-rules"), query["rules"], rule_sets),
        _picker("order", say("history-order"), query["order"], orders),
    ]


def _picker(field: str, label: Message, asked: str, options: list[tuple[str, Message]]) -> Picker:
    chosen = asked if asked in dict(options) else options[0][0]
    return {"field": field, "label": label, "chosen": chosen, "options": options}


def _sorted(lines: list[IndexLine], order: str) -> list[IndexLine]:
    """Equal games come newest first."""
    figure, is_descending = ORDERS[order]
    newest_first = sorted(lines, key=lambda line: line.began, reverse=True)
    ranked = [line for line in newest_first if figure(line) is not None]
    ranked.sort(key=lambda line: figure(line) or 0, reverse=is_descending)
    return ranked + [line for line in newest_first if figure(line) is None]


def _count(found: int, stored: int, kind: str) -> Message:
    if kind == DELETED:
        return say("history-count-deleted", count=found)
    if not stored:
        return say("history-empty")
    if found == stored:
        return say("history-count", count=stored)
    return say("history-count-of", found=found, count=stored)
