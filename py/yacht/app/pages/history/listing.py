"""The history as a list. It is filtered and sorted by the index, and only its rows are read."""

from collections.abc import Callable, Mapping
from typing import TypedDict

from yacht.app.services.skill import schedule
from yacht.app.storage import history, policy, summary
from yacht.app.storage.history import Entry, IndexLine
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.messages import Message, say, say_one
from yacht.app.vocabulary.names import rules_name
from yacht.rules import find, in_order

from .rows import HistoryRow, row

ALL = "all"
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
    lines = [*_waiting(tx), *tx.lines]
    pickers = _pickers(lines, query)
    kind, rules, order = (picker["chosen"] for picker in pickers)
    found = [line for line in filter(FILTERS[kind], lines) if rules in (ALL, line.rules)]
    shown = _sorted(found, order)[: query["pages"] * ROWS_A_PAGE]
    if ungraded := [line.id for line in shown if _awaits_its_loss(line)]:
        schedule.resume(tx, first=ungraded)
    ids = [line.id for line in shown]
    firsts = policy.first_tries(tx.lines)
    rows = [row(saved, policy.kind(saved, firsts)) for saved in tx.games(ids)]
    return {
        "count": _count(len(found), len(lines)),
        "pickers": [picker for picker in pickers if lines[1:] and picker["options"][1:]],
        "rows": rows,
        "hasMore": len(found) > len(ids),
    }


def _awaits_its_loss(line: IndexLine) -> bool:
    return line.loss is None and policy.is_graded(line) and find(line.rules).has_coach


def _waiting(tx: Transaction) -> list[IndexLine]:
    """Duels without a move, which the index leaves out."""
    waiting = [saved for saved in tx.search('"moves":""') if saved.is_waiting]
    return [history.line_of(Entry(saved, summary.of(saved))) for saved in waiting]


def _pickers(lines: list[IndexLine], query: HistoryQuery) -> list[Picker]:
    """They offer only the kinds and the rules that would leave some games out and some in."""
    kinds = [
        (kind, say_one("history-filter", kind, FILTERS))
        for kind, fits in FILTERS.items()
        if kind == ALL or (any(map(fits, lines)) and not all(map(fits, lines)))
    ]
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


def _count(found: int, stored: int) -> Message:
    if not stored:
        return say("history-empty")
    if found == stored:
        return say("history-count", count=stored)
    return say("history-count-of", found=found, count=stored)
