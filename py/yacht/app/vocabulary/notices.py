"""Notices, refusals and questions: what the app tells or asks the player, beside any view."""

from typing import Annotated, NotRequired, TypedDict

from yacht.errors import Refusal
from yacht.rules import MAIN, Rules, find

from .messages import Message, say, say_one
from .names import box_name
from .protocol import Json
from .steps import NextStep

# The engine's refusals that a player can meet. Any other means that a press came too late.
_EXPLAINED = (
    *("table_missing", "table_damaged", "unknown_rules", "damaged_data", "newer_data"),
    *("bad_bonuses", "game_over"),
)
_ABOUT_A_BOX = ("bad_points", "entry_depends")


class Notice(TypedDict):
    """A warning above the page, or news. A later one with the same code takes its place."""

    code: str
    message: Message
    isNews: NotRequired[bool]
    remedy: NotRequired[NextStep | None]
    # The box at fault, for a form to point at.
    box: NotRequired[str]


class Question(TypedDict):
    code: str
    title: Message
    body: list[Message]
    yes: Message
    # In place of "Cancel".
    no: NotRequired[Message]
    # Whether the no is the main button.
    prefersNo: NotRequired[bool]
    # A third button, which answers no and then takes this step.
    offer: NotRequired[NextStep]
    # The coach's reason, under the body.
    why: NotRequired[Annotated[Json, "Why"]]


class Refused(Refusal):
    """The app's no, with the message `notice-CODE` that tells the player why."""

    def __init__(self, message: Message, **details: str) -> None:
        super().__init__(_code(message), message["id"], **details)
        self.message = message


def notice(message: Message, is_news: bool = False, remedy: NextStep | None = None) -> Notice:
    return {"code": _code(message), "message": message, "isNews": is_news, "remedy": remedy}


def notice_of(refusal: Refusal, rules: Rules = MAIN) -> Notice:
    """`rules` name the box of a refusal that does not say which rules it is about."""
    told = Notice(code=refusal.code, message=_reason(refusal, rules))
    if "box" in refusal.details:
        told["box"] = str(refusal.details["box"])
    return told


def _reason(refusal: Refusal, rules: Rules) -> Message:
    if isinstance(refusal, Refused):
        return refusal.message
    if refusal.code == "table_missing" and refusal.details["table"] == "chances":
        # The coach can still advise for the mean.
        return say("notice-chances_missing")
    if refusal.code in _EXPLAINED:
        return say_one("notice", refusal.code, _EXPLAINED)
    if refusal.code in _ABOUT_A_BOX:
        box = box_name(find(refusal.details.get("rules", rules)), str(refusal.details["box"]))
        return say_one("notice", refusal.code, _ABOUT_A_BOX, box=box)
    return say("notice-refused")


def _code(message: Message) -> str:
    return str(message["id"]).removeprefix("notice-")
