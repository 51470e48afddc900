"""Links to a game: `#seed=TEXT` and `#daily[=YYYY-MM-DD]`, each with a score to `beat` or not."""

import re
from datetime import date
from typing import NamedTuple
from urllib.parse import urlencode

from ..errors import Refusal, brief
from ..rules import HIGHEST_TOTAL, LOWEST_TOTAL, RULES_ID
from .stored import MAX_SEED, Saved, is_seed, is_total, unknown_rules

_DAILY = "daily-"


class Link(NamedTuple):
    origin: str
    seed: str
    beat: int | None = None


def read(params: dict[str, str], today: str) -> Link:
    if ("seed" in params) == ("daily" in params):
        raise Refusal("bad_link", "a link to a game has either a seed or a day")
    if params.get("rules", RULES_ID) != RULES_ID:
        raise unknown_rules(params["rules"])
    beat = _score(params["beat"]) if "beat" in params else None
    if "daily" in params:
        return Link("daily", _DAILY + _past_day(params["daily"] or today, today), beat)
    if not is_seed(params["seed"]):
        raise Refusal("bad_seed", f"a seed is 1 to {MAX_SEED} characters of text", most=MAX_SEED)
    return Link("link", params["seed"], beat)


def write(link: Link) -> str:
    """The fragment, without its `#`."""
    day = daily_day(link)
    params = {"daily": day} if day else {"seed": link.seed, "rules": RULES_ID}
    return urlencode(params | ({"beat": str(link.beat)} if link.beat else {}))


def day_of(seed: str) -> str | None:
    """The day whose daily game has this seed, if there is one."""
    day = seed.removeprefix(_DAILY)
    return day if day != seed and _is_day(day) else None


def daily_day(game: Link | Saved) -> str | None:
    """The day of a daily game. A link to the same dice has none."""
    return day_of(game.seed) if game.origin == "daily" else None


def _is_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def _past_day(text: str, today: str) -> str:
    if not _is_day(text):
        raise Refusal("bad_day", f"{brief(text)} is not a date written YYYY-MM-DD")
    if text > today:
        raise Refusal("future_day", f"the daily game of {text} is not open yet")
    return text


def _score(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", text) or not is_total(int(text)):
        message = f"a score to beat is {LOWEST_TOTAL} to {HIGHEST_TOTAL}, not {brief(text)}"
        raise Refusal("bad_score", message)
    return int(text)
