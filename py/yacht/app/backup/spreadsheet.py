"""The games as CSV, a row for each player of each game."""

import csv
import io
from collections.abc import Mapping
from typing import TypedDict

from ...rules import RULE_SETS
from .. import links, players, policy
from ..protocol import BoxId, Kind, Level, RulesId, Status
from ..storage import history

# Chrome reports one Spanish for all of Latin America, where these write a decimal comma.
_ANY_LATIN_AMERICAN = "es-419"
_COMMA_ZONES = (
    *("Argentina/", "Buenos_Aires", "Catamarca", "Cordoba", "Jujuy", "Mendoza"),
    *("Santiago", "Punta_Arenas", "Coyhaique", "Bogota", "Montevideo", "Asuncion"),
    *("La_Paz", "Guayaquil", "Caracas", "Costa_Rica"),
)


class Headings(TypedDict):
    game: str
    date: str
    rules: str
    kind: str
    status: str
    coached: str
    player: str
    total: str
    upperBonus: str
    yachtBonus: str
    loss: str
    link: str


class SheetWords(TypedDict):
    headings: Headings
    boxes: dict[BoxId, str]
    ruleSets: dict[RulesId, str]
    kinds: dict[Kind, str]
    statuses: dict[Status, str]
    computers: dict[Level, str]
    # The default name of each.
    seats: list[str]
    yes: str
    no: str


class Region(TypedDict):
    """What the browser tells of where its spreadsheet is."""

    locale: str
    decimal: str
    timeZone: str


def decimal_mark(region: Region) -> str:
    is_southern = region["timeZone"].removeprefix("America/").startswith(_COMMA_ZONES)
    return "," if region["locale"] == _ANY_LATIN_AMERICAN and is_southern else region["decimal"]


def write(
    games: Mapping[str, str], words: SheetWords, region: Region, site: str, today: str
) -> str:
    """A decimal comma calls for semicolons between the cells."""
    entries, _ = history.read_all(games)
    firsts = policy.first_tries(entry.saved for entry in entries)
    played = {entry.saved.rules.id for entry in entries}
    boxes = list({box: 0 for id_ in RULE_SETS if id_ in played for box in RULE_SETS[id_].boxes})
    decimal, head, file = decimal_mark(region), words["headings"], io.StringIO()
    writer = csv.writer(file, delimiter=";" if decimal == "," else ",")
    writer.writerow(
        [
            *(head["game"], head["date"], head["kind"], head["status"], head["coached"]),
            *(head["player"], head["total"], *(words["boxes"][box] for box in boxes)),
            *(head["upperBonus"], head["yachtBonus"], head["loss"], head["link"], head["rules"]),
        ]
    )
    for number, (saved, summary) in enumerate(entries, 1):
        # The seed of a game still in play would give its dice away.
        dice = policy.has_review(saved) and links.to_dice_of(saved._replace(beat=None), today)
        for seat, player in enumerate(players.named(saved.players)):
            level, ordinal = player.get("computer"), player["ordinal"]
            name = player["name"] or (words["computers"][level] if level else words["seats"][seat])
            *points, upper_bonus, yacht_bonus = summary.cards[seat] if summary.cards else ("", "")
            card = dict(zip(saved.rules.boxes, points, strict=False))
            writer.writerow(
                [
                    number,
                    f"{saved.moment:%Y-%m-%d %H:%M}",
                    words["kinds"][policy.kind(saved, firsts)],
                    words["statuses"][saved.status],
                    words["yes"] if saved.coached else words["no"],
                    as_text(f"{name} {ordinal}" if ordinal else name),
                    summary.totals[seat],
                    *(card.get(box, "") for box in boxes),
                    upper_bonus,
                    yacht_bonus,
                    "" if summary.loss is None else str(summary.loss).replace(".", decimal),
                    f"{site}#{dice}" if dice else "",
                    words["ruleSets"][saved.rules.id],
                ]
            )
    # Excel reads UTF-8 only after a byte-order mark.
    return "\ufeff" + file.getvalue()


def as_text(name: str) -> str:
    """A name that no spreadsheet takes for a formula or a number, whichever way it splits."""
    guarded = name if name[0].isalpha() else f"'{name}"
    for separator in ",;":
        first, *rest = guarded.split(separator)
        risky = ("=", "+", "-", "@", '"')
        parts = [f"'{part}" if part.lstrip().startswith(risky) else part for part in rest]
        guarded = separator.join([first, *parts])
    return guarded
