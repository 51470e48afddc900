"""What the player can do next: a button's label, and what a press on it does."""

from typing import NotRequired, TypedDict

from .device import Device
from .messages import Message, say
from .protocol import Json


class NextStep(TypedDict):
    """It has one of `op`, `href` and `action`."""

    # Its `data-testid`.
    hook: str
    label: Message
    icon: str | None
    op: NotRequired[str]
    href: NotRequired[str]
    action: NotRequired[str]
    args: NotRequired[Json]


def run(hook: str, label: Message, op: str, /, icon: str | None = None, **args: object) -> NextStep:
    """A step that runs an operation."""
    return {"hook": hook, "label": label, "icon": icon, "op": op, "args": args}


def link(hook: str, label: Message, href: str, /, icon: str | None = None) -> NextStep:
    return {"hook": hook, "label": label, "icon": icon, "href": href}


def on_page(
    hook: str, label: Message, action: str, /, icon: str | None = None, **args: object
) -> NextStep:
    """A step that only a browser can take, such as saving a file. The page offers it by name."""
    return {"hook": hook, "label": label, "icon": icon, "action": action, "args": args}


def share_step(label: Message, text: Message, href: str = "") -> NextStep:
    """Shows a text for a chat, with a link to this site."""
    return on_page("share", label, "shareText", icon="share", text=text, href=href)


def backup_step(hook: str, device: Device) -> NextStep:
    """On a phone it opens the share sheet, which can save a file and says if it was taken."""
    return on_page(hook, say("backup-export"), "saveBackup", "lock", isShared=device["isTouch"])
