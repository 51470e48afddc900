"""The games as CSV, a row for each player of each game."""

import csv
import io
from collections.abc import Iterator, Sequence
from typing import TypedDict

from yacht.app.services.duels import rivals
from yacht.app.services.naming import KINDS
from yacht.app.storage import links, policy
from yacht.app.storage.history import Entry
from yacht.app.storage.saved import Saved
from yacht.app.vocabulary.differences import differences
from yacht.app.vocabulary.messages import Message, joined, say, say_one
from yacht.app.vocabulary.names import box_name, rules_name, seat_name
from yacht.app.vocabulary.protocol import Kind
from yacht.rules import Rules, in_order

# The page words the messages, and sends the rows back to be written.
Cell = Message | str | float

# Chrome reports one Spanish for all of Latin America, where these write a decimal comma.
_ANY_LATIN_AMERICAN = "es-419"
_COMMA_ZONES = (
    *("Argentina/", "Buenos_Aires", "Catamarca", "Cordoba", "Jujuy", "Mendoza"),
    *("Santiago", "Punta_Arenas", "Coyhaique", "Bogota", "Montevideo", "Asuncion"),
    *("La_Paz", "Guayaquil", "Caracas", "Costa_Rica"),
)


class Region(TypedDict):
    """How the device writes numbers, and so how its spreadsheet reads them."""

    locale: str
    # One and a half, as that locale writes it.
    example: str


def rows(entries: Sequence[Entry], site: str, today: str) -> list[list[Cell]]:
    """The headings, then the players. Boxes of one id share a column across rule sets."""
    boxes: dict[str, Rules] = {}
    for rules in sorted({entry.saved.rules for entry in entries}, key=in_order):
        boxes |= {box: rules for box in rules.boxes if box not in boxes}
    table: list[list[Cell]] = [
        [
            *(say("csv-game"), say("csv-date"), say("csv-kind"), say("csv-status")),
            *(say("csv-coached"), say("csv-player"), say("csv-total")),
            *(box_name(rules, box) for box, rules in boxes.items()),
            *(say("csv-upper-bonus"), say("csv-yacht-bonus"), say("csv-loss"), say("csv-link")),
            *(say("csv-rules"), say("csv-house-rules"), say("csv-rival"), say("csv-rival-total")),
        ]
    ]
    firsts = policy.first_tries(entry.saved for entry in entries)
    for number, entry in enumerate(entries, 1):
        saved = entry.saved
        before = [number, *_when_and_what(saved, policy.kind(saved, firsts))]
        after = [_link(saved, site, today), *_rules(saved.rules), *_rivals(saved)]
        table += [[*before, *player, *after] for player in _players(entry, list(boxes))]
    return table


def write(table: Sequence[Sequence[str | float]], region: Region, time_zone: str) -> str:
    """A decimal comma calls for semicolons between the cells."""
    decimal, file = decimal_mark(region, time_zone), io.StringIO()
    csv.writer(file, delimiter=";" if decimal == "," else ",").writerows(
        [str(cell).replace(".", decimal) if isinstance(cell, float) else cell for cell in row]
        for row in table
    )
    # Excel reads UTF-8 only after a byte-order mark.
    return "\ufeff" + file.getvalue()


def decimal_mark(region: Region, time_zone: str) -> str:
    is_southern = time_zone.removeprefix("America/").startswith(_COMMA_ZONES)
    has_comma = "," in region["example"] or (
        region["locale"] == _ANY_LATIN_AMERICAN and is_southern
    )
    return "," if has_comma else "."


def as_text(name: str) -> str:
    """A name that no spreadsheet takes for a formula or a number, whichever way it splits."""
    guarded = name if name[0].isalpha() else f"'{name}"
    for separator in ",;":
        first, *rest = guarded.split(separator)
        risky = ("=", "+", "-", "@", '"')
        parts = [f"'{part}" if part.lstrip().startswith(risky) else part for part in rest]
        guarded = separator.join([first, *parts])
    return guarded


def _when_and_what(saved: Saved, kind: Kind) -> list[Cell]:
    unfinished = say("csv-playing") if saved.status == "playing" else say("csv-abandoned")
    return [
        f"{saved.moment:%Y-%m-%d %H:%M}",
        say_one("history-kind", kind, KINDS),
        say("csv-finished") if saved.is_complete else unfinished,
        say("csv-yes") if saved.coached else say("csv-no"),
    ]


def _players(entry: Entry, boxes: Sequence[str]) -> Iterator[list[Cell]]:
    saved, summary = entry
    for seat, player in enumerate(saved.players):
        *points, upper_bonus, yacht_bonus = summary.cards[seat] if summary.cards else ("", "")
        card = dict(zip(saved.rules.boxes, points, strict=False))
        yield [
            as_text(player.name) if player.name else seat_name(saved.players, seat),
            summary.totals[seat],
            *(card.get(box, "") for box in boxes),
            *(upper_bonus, yacht_bonus, "" if summary.loss is None else summary.loss),
        ]


def _link(saved: Saved, site: str, today: str) -> str:
    # The seed of a game still in play would give its dice away.
    dice = policy.has_review(saved) and links.to_dice_of(saved._replace(beat=None), today)
    return f"{site}#{dice}" if dice else ""


def _rules(rules: Rules) -> list[Cell]:
    return [rules_name(rules.base), joined(differences(rules), " ") if rules.amendments else ""]


def _rivals(saved: Saved) -> list[Cell]:
    """Their names and totals. A total stays hidden until the player's own game is complete."""
    names = [
        as_text(rival.name) if rival.name else rivals.name_of(saved, rival)
        for rival in saved.rivals
    ]
    totals = [str(rival.total) for rival in saved.rivals if saved.is_complete]
    # No slash or comma, with which a spreadsheet would take two totals for a date or a number.
    return [joined(names, " · ") if names else "", " · ".join(totals)]
