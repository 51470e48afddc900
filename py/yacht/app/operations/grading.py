"""Working out an ended game's loss once, to keep beside it."""

from ... import review
from ..storage import codec, summary


def grade(game: str) -> str:
    """The game's text with its loss cached."""
    saved = codec.read(game)
    return codec.write(summary.graded(saved, review.review(saved.replay()).loss))
