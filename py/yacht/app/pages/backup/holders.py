"""The games that must stay when old ones are removed to make room."""

from collections.abc import Collection, Iterator, Sequence

from yacht.app.services.records import bests, logbook
from yacht.app.storage import policy
from yacht.app.storage.history import IndexLine
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary import days
from yacht.rules import find


def must_stay(tx: Transaction, going: Collection[str]) -> set[str]:
    """Those of the games `going` without which a best, a feat or a streak would change."""
    leaving = set(going) - {line.id for line in _holders(tx)}
    # A later game on the same dice would pass for the first.
    firsts = {line.seed: line.id for line in reversed(tx.lines) if line.seed}
    leaving -= {firsts[line.seed] for line in tx.lines if line.seed and line.id not in leaving}
    for rules in {line.rules for line in tx.lines}:
        while spacer := _spacer(tx.lines, leaving, rules):
            leaving.remove(spacer.id)
    return set(going) - leaving


def _holders(tx: Transaction) -> Iterator[IndexLine]:
    for rules in {line.rules for line in tx.lines}:
        best = bests.of(tx, tx.lines, rules)
        log = logbook.entries(find(rules), logbook.counting(tx.lines, rules, tx.today))
        yield from [*best.ranked[: bests.TOP], *best.periods.values(), *best.run]
        yield from bests.ranked(tx.lines, rules, coached=True)[: bests.TOP]
        yield from filter(None, [best.daily, best.cleanest, *[entry.first for entry in log]])
    dailies = bests.counted_dailies(tx.lines, tx.today)
    for run in (days.current_run, days.longest_run):
        yield from [dailies[day] for day in run(dailies, tx.today)]


def _spacer(lines: Sequence[IndexLine], leaving: set[str], rules: str) -> IndexLine | None:
    """A game to keep because the good games on either side of it would form a false best run."""
    run = bests.best_run([line for line in lines if line.id not in leaving], rules)
    if not run:
        return None
    between = [
        line
        for line in lines[lines.index(run[0]) : lines.index(run[-1])]
        if line.id in leaving
        and line.rules == rules
        and (policy.counts_as_abandoned(line) or bests.counts_uncoached(line))
    ]
    return min(between, key=lambda line: line.total, default=None)
