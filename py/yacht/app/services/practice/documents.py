"""Reading the versioned texts that practice and the runs store."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from yacht.app.storage.transaction import Transaction
from yacht.errors import Refusal

MOST_CHARACTERS = 200_000
MOST_IN_A_NAME = 60
# Deeper nesting than this could overflow the browser's stack while it is parsed.
MOST_BRACKETS = 700

Content = TypeVar("Content")


def load(tx: Transaction, key: str, read: Callable[[str | None], Content]) -> Content:
    """A text that cannot be read is moved whole to another key, and the player is told."""
    text = tx.document(key)
    try:
        return read(text)
    except Refusal as refusal:
        tx.store_document(f"kept:{key}:{tx.milliseconds}", text)
        tx.store_document(key, None)
        tx.report(refusal)
        return read(None)


@contextmanager
def reading(text: str, version: int, name: str) -> Iterator[Any]:
    """Give a text's JSON. Whatever goes wrong in using it becomes a refusal that says why."""
    try:
        if len(text) > MOST_CHARACTERS or text.count("[") + text.count("{") > MOST_BRACKETS:
            raise ValueError("it is too large")
        data = json.loads(text)
        if count(data["version"]) > version:
            raise Refusal("newer_data", "")
        yield data
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        if getattr(error, "code", "") in ("newer_data", "unknown_rules"):
            raise Refusal("newer_data", f"{name} is from a newer version") from None
        raise Refusal("damaged_data", f"{name} is damaged: {error}") from None


def count(value: object) -> int:
    if type(value) is not int or value < 0:
        raise ValueError("a count is not a whole number")
    return value


def name(value: object) -> str | None:
    if value is not None and (type(value) is not str or len(value) > MOST_IN_A_NAME):
        raise ValueError("a name is not a short text")
    return value
