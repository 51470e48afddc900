"""Numbers as a player types them."""

import re

from ..errors import Refusal, brief
from ..rules import Rules


def number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"\s*[0-9]{1,9}\s*", text) else None


def target(text: str | None, rules: Rules) -> int | None:
    if text is None:
        return None
    total, most = number(text), rules.highest_total
    if total is None or not 1 <= total <= most:
        raise Refusal("bad_target", f"a target is 1 to {most}, not {brief(text)}", most=most)
    return total
