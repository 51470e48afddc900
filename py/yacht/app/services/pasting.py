"""Finding a link or a backup in a message, as chats and mail programs leave it."""

import re
from contextlib import suppress
from urllib.parse import unquote

from yacht.app.storage import links
from yacht.app.vocabulary.messages import say
from yacht.app.vocabulary.notices import Refused
from yacht.errors import Refusal

# Ample for a full storage wrapped at any usual column. More would take long to refuse.
MOST_LINES = 500_000

# What a line gains when it is quoted, or copied from a chat with its time and sender.
_TIME = r"\[[^\]\n\"]{0,20}\d:\d\d[^\]\n\"]{0,20}\]"
_MARGIN = re.compile(rf"(?m)^(?:{_TIME} [^:\n]{{1,40}}: |[^\n\"]{{1,40}}, {_TIME}:?\n|[> \t]+)")
_TYPESET = str.maketrans("“”„\xa0\u202f", '"""  ', "\r\xad\u200b\u200e\u2060\ufeff")
# The rest of the line after a `#`, and then each line's first word for as long as it is alone.
_WORDS_FROM_A_HASH = re.compile(r'#([^\s#<>"]*(?: ?\n[^\s#<>"/@]+(?![^\s<>"]))*)')
_START = re.compile(rf"({'|'.join([*links.GAME_KEYS, links.DUEL_MARK])})\b")
_LINK_SYNTAX = re.compile(r"=[\w%]|\w=$|&\w|\w&$|%[0-9A-F]{2}")
# The columns at which mail programs wrap.
_WRAPPED_LINE = range(64, 81)
_ENDS_INSIDE_A_NAME = re.compile(r'("(name|rival|sender)": ?"[^"]*|"seed": ?"[^"\d]+)[^"-]$')


def link(message: str, today: str) -> str:
    """The fragment of the longest link, since a message may have a hashtag like #daily too."""
    # A mail service may have put the link inside one of its own.
    text = _unquoted(message[: 2 * links.MAX_FRAGMENT])
    text = re.sub(r"(?<==)https?%3A[^\s&]+", lambda inner: unquote(inner[0]) + " ", text)
    found = [match for match in _WORDS_FROM_A_HASH.finditer(text) if _is_to_a_game(match[1])]
    if not found:
        raise Refused(say("notice-no_link_pasted"))
    best = max(found, key=lambda match: (match[1].count("="), len(match[1])))
    parts = best[1].replace(" ", "").split("\n")
    lines = text[text.rfind("\n", 0, best.start()) + 1 :].split("\n")

    # A line with the marks of a link belongs to it. A plain word does if the link needs it.
    sure = max((n for n, part in enumerate(parts) if _LINK_SYNTAX.search(part)), default=0)
    fragments = [links.unpunctuated("".join(parts[: n + 1])) for n in range(len(parts))]
    read = [None] * sure + [_read(fragment, today) for fragment in fragments[sure:]]
    last = next((n for n, each in enumerate(read) if each), sure)
    while read[last] and last + 1 < len(parts) and read[last + 1] not in (None, read[last]):
        if re.fullmatch(r"[\d-]+", links.unpunctuated(lines[last + 1].strip())):
            last += 1
        elif parts[last + 1][0].isdigit() or _is_full(lines[last], message):
            raise Refused(say("notice-link_wrapped", word=parts[last + 1]))
        else:
            break
    links.read(fragments[last], today)
    return fragments[last]


def backup(message: str) -> str:
    """The text from the backup's first brace on, in one line. It is empty if there is none."""
    text = _unquoted(message) if message.count("\n") <= MOST_LINES else ""
    start = re.search(r'\{\s*"', text)
    lines = text[start.start() :].split("\n") if start else []
    # A backup has no spaces, so no line break stands for one. An older one's names may.
    widest = max(map(len, lines), default=0) if re.search(r'": |"format":\n', text) else 0
    pieces, tail = [], ""
    for line in lines:
        tail = (tail + line.strip())[-200:]
        is_at_a_space = len(line) < widest or (widest and line.endswith(" "))
        pieces.append(line.strip() + " " * bool(is_at_a_space and _ENDS_INSIDE_A_NAME.search(tail)))
    return "".join(pieces)


def _unquoted(message: str) -> str:
    return _MARGIN.sub("", message.translate(_TYPESET))


def _is_to_a_game(words: str) -> bool:
    return bool(_START.match(words) or _START.match("".join(words.split())))


def _read(fragment: str, today: str) -> links.Link | None:
    with suppress(Refusal):
        return links.read(fragment, today)
    return None


def _is_full(line: str, message: str) -> bool:
    """Whether a mail program may have broken the line there."""
    widest = max(map(len, _unquoted(message).split("\n")))
    return len(line) == widest and widest in _WRAPPED_LINE
