"""The large figures at the top of the records and of the calendar."""

from typing import TypedDict

from .messages import Message, figure


class Tile(TypedDict):
    hook: str
    label: Message
    value: float
    shown: Message
    note: Message | None


def tile(hook: str, label: Message, value: float, decimals: int = 0) -> Tile:
    shown = figure(value, decimals)
    return {"hook": hook, "label": label, "value": value, "shown": shown, "note": None}
