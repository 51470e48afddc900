"""Grading in the background, in steps so short that no press has to wait."""

from collections.abc import Sequence

from yacht.app.services import seating
from yacht.app.services.skill import grades, schedule
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.coach.playbook import Split

# About one turn.
DECISIONS_A_STEP = 3


def advance(
    tx: Transaction,
    ids: Sequence[str] = (),
    found: Sequence[Split] = (),
    has_news: bool = False,
    before: float | None = None,
) -> None:
    """Take one step in the first of these games, and ask for the next step.

    `found` is what earlier steps found in that game. `has_news` is whether an earlier game of the
    batch got its grade. With no games, it chooses the next batch. That is no operation of its own,
    so that a page's request for the games that it awaits always replaces the pending one.
    """
    if not ids:
        schedule.resume(tx, before=before)
        return
    saved, found = tx.game(ids[0]), [*map(Split._make, found)]
    with tx.if_the_coach_can():
        if saved and _is_to_grade(saved):
            if more := grades.examine(saved.replay(), len(found), len(found) + DECISIONS_A_STEP):
                found += more
                tx.later("grading.advance", ids=ids, found=found, has_news=has_news, before=before)
                return
            tx.cache(grades.graded(saved, found))
            has_news = True
    if ids[1:]:
        tx.later("grading.advance", ids=ids[1:], has_news=has_news, before=before)
        return
    tx.later("grading.advance", before=before)
    if has_news:
        tx.refresh()


def _is_to_grade(saved: Saved) -> bool:
    """A damaged game must not hold up the others."""
    return saved.is_complete and grades.tallies_of(saved) is None and seating.is_sound(saved)
