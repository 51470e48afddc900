"""Making room in storage, by removing old games that are safe in a backup."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from yacht.app.services import deletion
from yacht.app.storage import policy
from yacht.app.storage.history import IndexLine
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.messages import Message, day, figure, say
from yacht.app.vocabulary.names import rules_name
from yacht.app.vocabulary.notices import Question
from yacht.rules import find

from .holders import must_stay


def removable(tx: Transaction, among: Collection[str] | None = None) -> list[IndexLine]:
    """The ended games of the history's older half, or `among` these, that hold no best or feat."""
    old = tx.lines[: len(tx.lines) // 2] if among is None else tx.lines
    ids = {line.id for line in old if line.status != "playing"} - {*tx.context["slots"].values()}
    if among is not None:
        ids &= {*among}
    ids -= must_stay(tx, ids)
    return [line for line in old if line.id in ids]


def remove(tx: Transaction, backed_up: Collection[str], file_name: str) -> None:
    """Ask, saying what it changes, and remove them. The history may have changed since."""
    if not (going := removable(tx, backed_up)):
        tx.notify(say("notice-nothing_to_prune"), is_news=True)
        return
    first, last = day(going[0].day_begun), day(going[-1].day_begun)
    body = [
        say("prune-saved", file=file_name),
        say("prune-which", games=len(going), first=first, last=last),
        *_what_changes(tx.lines, going),
    ]
    yes = say("prune-yes", games=len(going))
    tx.ask(Question(code="prune", title=say("prune-title"), body=body, yes=yes))
    tx.need_all_games()
    deletion.drop(tx, tx.games(line.id for line in going))
    tx.notify(say("notice-pruned", games=len(going), file=file_name), is_news=True)


def _what_changes(lines: Sequence[IndexLine], going: Sequence[IndexLine]) -> Iterator[Message]:
    ids = {line.id for line in going}
    solo = [line for line in lines if policy.counts_for_records(line) and not line.coached]
    for rules, _ in Counter(line.rules for line in solo if line.id in ids).most_common(1):
        before = [line.total for line in solo if line.rules == rules]
        # Never empty, since the best games stay.
        after = [line.total for line in solo if line.rules == rules and line.id not in ids]
        yield say(
            "prune-average",
            rules=rules_name(find(rules)),
            before=figure(sum(before) / len(before), 1),
            after=figure(sum(after) / len(after), 1),
            games=len(after),
        )
    if any(line.day for line in going):
        yield say("prune-calendar")
    if any(map(policy.counts_for_people, going)):
        yield say("prune-people")
