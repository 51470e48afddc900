"""Which games are graded in the background, and in what order."""

from collections.abc import Sequence

from yacht.app.storage import policy
from yacht.app.storage.transaction import Transaction
from yacht.rules import find

# The open page loads again after each batch, which is short while the page is waiting for it.
BATCH = 100
AWAITED_BATCH = 10


def resume(tx: Transaction, first: Sequence[str] = (), before: float | None = None) -> None:
    """Grade the games with the ids `first`, and then every game with no loss, newest first.

    `before` is when the oldest game of the last batch began. Going on from there means that a
    game which cannot be graded is tried once.
    """
    if first:
        tx.later("grading.advance", ids=first[:AWAITED_BATCH])
        return
    lines = [line for line in reversed(tx.lines) if line.loss is None and policy.is_graded(line)]
    older = [line for line in lines if before is None or line.began < before]
    batch = [line for line in older if find(line.rules).has_coach][:BATCH]
    if batch:
        tx.later("grading.advance", ids=[line.id for line in batch], before=batch[-1].began)
