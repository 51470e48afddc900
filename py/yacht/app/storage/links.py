"""Fragments: the pages, and links to a game with a score to beat or a rival's whole game."""

import re
from typing import Literal, NamedTuple
from urllib.parse import parse_qsl, quote, unquote

from yacht.app.vocabulary import days, players
from yacht.app.vocabulary.messages import Message, say
from yacht.app.vocabulary.notices import Refused
from yacht.errors import Refusal
from yacht.rules import MAIN, Rules, find
from yacht.rules.house import value_of

from . import codec, policy
from .saved import Rival, Saved, Series, replayed

# A fragment opens the first of these that it names, so a run's link can have `rules`.
Page = Literal[
    "records", "progress", "history", "review", "analysis", "run", "rules", "practice", "calendar"
]
# With either of these a fragment leads to a game, and `rules` names its rules and not the page.
GAME_KEYS = ("seed", "daily")
# A duel's link starts with this key and has its moves near the end. Wherever a chat cuts it, what
# is left is known to be part of a duel, and is not taken for a plain link to some dice.
DUEL_MARK = "duel"

# Ample for the longest seed, name and game, all escaped.
MAX_FRAGMENT = 4000
# A link that needs more than this release knows says so with a higher `v`.
VERSION = 1

# What a sentence in a chat leaves at the end of a link.
_PUNCTUATION = ".,;:!?¡¿…)]}>»\"'’”*_~ "
# They mean nothing without `moves`.
_KEYS_OF_A_DUEL = {DUEL_MARK, "by", "coached", "series"}
# A link that ends in a part of one of these was cut there.
_LATER_KEYS = ("rules", "moves", "by", "coached=", "beat")


class Link(NamedTuple):
    seed: str
    rules: Rules = MAIN
    beat: int | None = None
    rival: Rival | None = None
    # Of a rematch, as the sender sees it. A link does not carry its `rival`.
    series: Series | None = None

    @property
    def day(self) -> str | None:
        """The day whose daily game this is."""
        return days.day_of(self.seed) if self.rules == MAIN else None


def fields(fragment: str) -> dict[str, str]:
    """As `URLSearchParams` reads it."""
    if len(fragment) > MAX_FRAGMENT:
        raise Refused(say("notice-link_too_long"))
    if "=" not in fragment:
        fragment = unpunctuated(fragment)
    return dict(parse_qsl(fragment, keep_blank_values=True))


def number(fragment: str, name: str, allowed: range, refusal: Message) -> int | None:
    """A field that is a whole number, if the fragment has it."""
    if (given := fields(fragment).get(name)) is None:
        return None
    if (value := value_of(unpunctuated(given))) not in allowed:
        raise Refused(refusal)
    return int(value)


def read(fragment: str, today: str) -> Link:
    fragment = _unescaped(fragment)
    given = fields(fragment)
    _check_is_whole(fragment, given)
    if sum(key in given for key in GAME_KEYS) != 1:
        raise Refused(say("notice-bad_link"))
    if unpunctuated(given.get("v", str(VERSION))) != str(VERSION):
        raise Refused(say("notice-newer_link"))
    rules = find(unpunctuated(given.get("rules", MAIN.id)))
    seed = _seed(given["seed"]) if "seed" in given else _days_seed(given["daily"], rules, today)
    totals = range(rules.lowest_total, rules.highest_total + 1)
    beat = number(fragment, "beat", totals, say("notice-bad_score"))
    if "moves" not in given:
        return Link(seed, rules, beat)
    rival = _rival(given, seed, rules)
    if beat not in (None, rival.total):
        raise Refused(say("notice-bad_duel"))
    return Link(seed, rules, rival=rival, series=_series(given) if "series" in given else None)


def write(link: Link, today: str) -> str:
    """The fragment, without its `#`. A score comes last, since a chat may add to the end."""
    # `daily` is refused for a day that is not open yet, so such a link gives the seed.
    day = link.day if link.day and policy.is_open(link.day, today) else None
    given = {"daily": day} if day else {"seed": link.seed, "rules": link.rules.id}
    if rival := link.rival:
        given |= {"by": rival.name, "coached": "1" * rival.coached}
        if series := link.series:
            given |= {"series": f"{series.won}-{series.lost}", "after": series.after}
        given["moves"] = rival.moves
    if beat := rival.total if rival else link.beat:
        given["beat"] = str(beat)
    pairs = [f"{key}={_escaped(value)}" for key, value in given.items() if value]
    return "&".join([DUEL_MARK, *pairs] if rival else pairs)


def to_dice_of(saved: Saved, today: str) -> str:
    """The fragment that opens a game's dice, with its score to beat."""
    return write(Link(saved.seed, saved.rules, saved.beat), today)


def to_game(id_: str) -> str:
    """The address of a stored game's page in the history, with its `#`."""
    return f"#history={id_}"


def _escaped(text: str) -> str:
    """Chat apps take `_` and `~` for formatting, and a `.` for the link's end."""
    return re.sub(r"[_.~]", lambda mark: f"%{ord(mark[0]):X}", quote(text, safe=""))


def _unescaped(fragment: str) -> str:
    """Undo what mail and chat apps do to a link's `&`: they write it `%26` or `&amp;`."""
    if "&" not in fragment and re.search(r"%26(rules|moves|beat)(=|%3D)", fragment, re.IGNORECASE):
        fragment = unquote(fragment)
    return re.sub(r"&(amp(;|%3B))+", "&", fragment, flags=re.IGNORECASE)


def _check_is_whole(fragment: str, given: dict[str, str]) -> None:
    """Refuse what is left of a longer link, which would open as something less than it was."""
    # A seed may be any text, and one with its `rules` after it has not swallowed another key.
    rest = fragment.partition("&")[2] if [*given][:2] == ["seed", "rules"] else fragment
    has_traces_of_a_duel = _KEYS_OF_A_DUEL & given.keys() or "moves=" in unquote(rest).lower()
    if has_traces_of_a_duel and "moves" not in given:
        raise Refused(say("notice-bad_duel"))
    # Without the mark, as older releases wrote a duel, the name and the hints follow the moves.
    _, has_more, last = unpunctuated(fragment).rpartition("&")
    ends_in_a_key = any(key.startswith(last) for key in _LATER_KEYS)
    if has_more and ends_in_a_key and DUEL_MARK not in given:
        raise Refused(say("notice-cut_link"))


def unpunctuated(text: str) -> str:
    return text.rstrip(_PUNCTUATION)


def _seed(text: str) -> str:
    if not codec.is_seed(text):
        raise Refused(say("notice-bad_seed", most=codec.MAX_SEED))
    day = days.day_of(unpunctuated(text))
    return days.seed_of(day) if day else text


def _days_seed(text: str, rules: Rules, today: str) -> str:
    day = unpunctuated(text) or today
    if rules != MAIN:
        raise Refused(say("notice-bad_link"))
    if not days.is_day(day):
        raise Refused(say("notice-bad_day"))
    if not policy.is_open(day, today):
        raise Refused(say("notice-future_day"))
    return days.seed_of(day)


def _rival(given: dict[str, str], seed: str, rules: Rules) -> Rival:
    # A mail program may have wrapped the line.
    moves = "".join(unpunctuated(given["moves"]).split())
    try:
        position = replayed(seed, 1, moves, rules).position
    except Refusal:
        raise Refused(say("notice-bad_duel")) from None
    if not position.is_over:
        raise Refused(say("notice-bad_duel"))
    is_coached = unpunctuated(given.get("coached", "")) == "1"
    return Rival(players.tidy(given.get("by", "")), moves, position.cards[0].total, is_coached)


def _series(given: dict[str, str]) -> Series:
    score = re.fullmatch(r"([0-9]{1,4})-([0-9]{1,4})", given["series"])
    if not score or not codec.is_seed(after := given.get("after", "")):
        raise Refused(say("notice-bad_duel"))
    return Series("", after, int(score[1]), int(score[2]))


def review_link(id_: str, seat: int = 0, decision: int | None = None) -> str:
    """Seats and decisions count from 0. Without a decision it opens on the worst mistake."""
    link = f"#review={id_}&seat={seat}" if seat else f"#review={id_}"
    return link if decision is None else f"{link}&decision={decision}"
