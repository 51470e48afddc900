"""The games as CSV, a row for each player of each game."""

import csv
import io

from ..rules import BOXES
from . import Json, history, links

_CARD = (*BOXES, "upper_bonus", "yacht_bonus")
_COLUMNS = ("game", "date", "kind", "status", "coached", "player", "total", *_CARD, "loss", "link")


def export_csv(games: dict[str, str], words: Json, decimal: str) -> Json:
    """`words` translates the columns and codes. A decimal comma calls for semicolons between."""
    entries, _ = history.read_all(games)
    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if decimal == "," else ",")
    writer.writerow([words["columns"][column] for column in _COLUMNS])
    for number, (saved, summary) in enumerate(entries, 1):
        link = links.write(links.Link(saved.origin, saved.seed))
        for seat, player in enumerate(saved.players):
            default_name = words["computers"].get(player.computer) or words["seats"][seat]
            writer.writerow(
                [
                    number,
                    f"{saved.moment:%Y-%m-%d %H:%M}",
                    words["kinds"][saved.kind],
                    words["statuses"][saved.status],
                    words["yes" if saved.coached else "no"],
                    as_text(player.name or default_name),
                    summary.totals[seat],
                    *(summary.cards[seat] if summary.cards else [""] * len(_CARD)),
                    "" if summary.loss is None else str(summary.loss).replace(".", decimal),
                    # The seed of a game still in play would give its dice away.
                    "" if saved.status == "playing" else f"#{link}",
                ]
            )
    # Excel reads UTF-8 only after a byte-order mark.
    return {"text": "\ufeff" + file.getvalue()}


def as_text(name: str) -> str:
    """A name that no spreadsheet takes for a formula or a number, whichever way it splits."""
    guarded = name if name[0].isalpha() else f"'{name}"
    for separator in ",;":
        first, *rest = guarded.split(separator)
        risky = ("=", "+", "-", "@", '"')
        parts = [f"'{part}" if part.lstrip().startswith(risky) else part for part in rest]
        guarded = separator.join([first, *parts])
    return guarded
