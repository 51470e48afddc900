"""What has just happened. The page's motion, sound and announcements follow these."""

from typing import Literal, NotRequired, TypedDict

from .messages import Message


class GameEvent(TypedDict):
    kind: Literal["said"]
    # For screen readers.
    speech: NotRequired[Message]
