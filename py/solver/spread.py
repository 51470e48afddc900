"""How perfect play's cards are spread, from games that the coach plays on fixed seeds."""

import json
from collections.abc import Callable
from multiprocessing import get_context

from yacht.app import spread, summary
from yacht.review import perfect_card

GAMES = 10_000


def write(progress: Callable[[int], object]) -> None:
    cards = []
    # Fresh processes, which read the tables that were just written.
    with get_context("spawn").Pool() as pool:
        for card in pool.imap(_play, range(GAMES), chunksize=50):
            cards.append(card)
            progress(1)
    spread.PERFECT_PLAY.write_text(json.dumps(spread.describe(cards), indent=1) + "\n")


def _play(number: int) -> list[int]:
    return summary.card_row(perfect_card(f"perfect-{number}"))
