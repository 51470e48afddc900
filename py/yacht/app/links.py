"""Fragments: the pages, and links to a game with a score to beat or a rival's whole game."""

import re
from typing import Literal, NamedTuple
from urllib.parse import parse_qsl, quote

from ..errors import Refusal, brief
from ..rules import MAIN, Rules, find
from . import days, players, policy
from .storage import codec
from .storage.saved import Rival, Saved, replayed

Page = Literal[
    "records", "progress", "history", "review", "analysis", "rules", "practice", "calendar"
]
# With either of these a fragment leads to a game, and `rules` names its rules and not the page.
GAME_KEYS = ("seed", "daily")

# Ample for the longest seed, name and game, all escaped.
MAX_FRAGMENT = 4000
# A link that needs more than this release knows says so with a higher `v`.
VERSION = 1

# What a sentence in a chat leaves at the end of a link.
_PUNCTUATION = ".,;:!?¡¿…)]}>»\"'’”*_~ "


class Link(NamedTuple):
    seed: str
    rules: Rules = MAIN
    beat: int | None = None
    rival: Rival | None = None

    @property
    def day(self) -> str | None:
        """The day whose daily game this is."""
        return days.day_of(self.seed) if self.rules is MAIN else None


def fields(fragment: str) -> dict[str, str]:
    """As `URLSearchParams` reads it."""
    if len(fragment) > MAX_FRAGMENT:
        raise Refusal("link_too_long", f"a link has at most {MAX_FRAGMENT} characters after its #")
    if "=" not in fragment:
        fragment = _bare(fragment)
    return dict(parse_qsl(fragment, keep_blank_values=True))


def read(fragment: str, today: str) -> Link:
    given = fields(fragment)
    if sum(key in given for key in GAME_KEYS) != 1:
        raise Refusal("bad_link", "a link to a game has either a seed or a day")
    if _bare(given.get("v", str(VERSION))) != str(VERSION):
        raise Refusal("newer_link", f"the link has the newer format {brief(given['v'])}")
    rules = find(_bare(given.get("rules", MAIN.id)))
    seed = _seed(given["seed"]) if "seed" in given else _days_seed(given["daily"], rules, today)
    beat = _score(given["beat"], rules) if "beat" in given else None
    if "moves" not in given:
        return Link(seed, rules, beat)
    rival = _rival(given, seed, rules)
    if beat not in (None, rival.total):
        raise Refusal("bad_duel", f"the link's moves make {rival.total}, not {beat}")
    return Link(seed, rules, rival=rival)


def write(link: Link, today: str) -> str:
    """The fragment, without its `#`. It ends in a number wherever it has one."""
    # Only a link with its seed leads to the dice of a day that is not open yet.
    day = link.day if link.day and policy.is_open(link.day, today) else None
    given = {"daily": day} if day else {"seed": link.seed, "rules": link.rules.id}
    if rival := link.rival:
        given |= {"moves": rival.moves, "by": rival.name, "coached": "1" * rival.coached}
    if beat := rival.total if rival else link.beat:
        given["beat"] = str(beat)
    return "&".join(f"{key}={_escaped(value)}" for key, value in given.items() if value)


def to_dice_of(saved: Saved, today: str) -> str:
    """The fragment that opens a game's dice, with its score to beat."""
    return write(Link(saved.seed, saved.rules, saved.beat), today)


def pasted(text: str) -> str:
    """The fragment of the link in a pasted message."""
    found = re.search(rf"#((?:{'|'.join(GAME_KEYS)})\b\S*)", text[: 2 * MAX_FRAGMENT])
    if not found:
        raise Refusal("no_link_pasted", "the text has no link to a game")
    return found[1]


def _escaped(text: str) -> str:
    """Chat apps take `_` and `~` for formatting, and a `.` for the link's end."""
    return re.sub(r"[_.~]", lambda mark: f"%{ord(mark[0]):X}", quote(text, safe=""))


def _bare(text: str) -> str:
    return text.rstrip(_PUNCTUATION)


def _seed(text: str) -> str:
    if not codec.is_seed(text):
        most = codec.MAX_SEED
        raise Refusal("bad_seed", f"a seed is 1 to {most} characters of text", most=most)
    day = days.day_of(_bare(text))
    return days.seed_of(day) if day else text


def _days_seed(text: str, rules: Rules, today: str) -> str:
    day = _bare(text) or today
    if rules is not MAIN:
        raise Refusal("bad_link", f"the daily game is played by the rules {MAIN.id}")
    if not days.is_day(day):
        raise Refusal("bad_day", f"{brief(text)} is not a date written YYYY-MM-DD")
    if not policy.is_open(day, today):
        raise Refusal("future_day", f"the daily game of {day} is not open yet")
    return days.seed_of(day)


def _score(text: str, rules: Rules) -> int:
    digits = _bare(text)
    if not re.fullmatch(r"[0-9]{1,4}", digits) or not codec.is_total(int(digits), rules):
        limits = f"{rules.lowest_total} to {rules.highest_total}"
        raise Refusal("bad_score", f"a score to beat is {limits}, not {brief(text)}")
    return int(digits)


def _rival(given: dict[str, str], seed: str, rules: Rules) -> Rival:
    moves = _bare(given["moves"])
    try:
        position = replayed(seed, 1, moves, rules).position
    except Refusal as refusal:
        raise Refusal("bad_duel", f"the link's moves are impossible: {refusal}") from None
    if not position.is_over:
        raise Refusal("bad_duel", "the link's moves stop before the game's end")
    is_coached = _bare(given.get("coached", "")) == "1"
    return Rival(players.tidy(given.get("by", "")), moves, position.cards[0].total, is_coached)
