"""The games as a spreadsheet, with a row for each player of each game."""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from yacht.app.services.duels import rivals
from yacht.app.services.naming import KINDS
from yacht.app.storage import links, policy, summary
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.messages import Message, joined, say, say_one
from yacht.app.vocabulary.names import box_name, differences, rules_name, seat_name
from yacht.app.vocabulary.protocol import Kind
from yacht.rules import Rules, find, in_order

_BEFORE_THE_BOXES = ("game", "date", "kind", "status", "coached", "player", "total")
_AFTER_THE_BOXES = (
    *("upper-bonus", "yacht-bonus", "loss", "link"),
    *("rules", "house-rules", "rival", "rival-total"),
)


class Moment(TypedDict):
    # As YYYY-MM-DDTHH:MM, by the clock of the place where the game was played.
    localTime: str


# The page words the messages, and writes the file.
Cell = Message | Moment | str | float | None


def rows(tx: Transaction) -> list[list[Cell]]:
    """The headings, then the players. Boxes of one id share a column across rule sets."""
    boxes: dict[str, Rules] = {}
    for rules in sorted(map(find, {line.rules for line in tx.lines}), key=in_order):
        boxes |= {box: rules for box in rules.boxes if box not in boxes}
    headings = [say_one("sheet", column, _BEFORE_THE_BOXES) for column in _BEFORE_THE_BOXES]
    headings += [box_name(rules, box) for box, rules in boxes.items()]
    headings += [say_one("sheet", column, _AFTER_THE_BOXES) for column in _AFTER_THE_BOXES]
    table: list[list[Cell]] = [[*headings]]
    games = tx.games(line.id for line in tx.lines)
    for number, (line, saved) in enumerate(zip(tx.lines, games, strict=True), 1):
        before = [number, *_when_and_what(saved, policy.kind(line))]
        after = [_link(saved, tx.device["site"], tx.today), *_rules(saved.rules), *_rivals(saved)]
        table += [[*before, *player, *after] for player in _players(saved, list(boxes))]
    return table


def _when_and_what(saved: Saved, kind: Kind) -> list[Cell]:
    unfinished = say("sheet-playing") if saved.status == "playing" else say("sheet-abandoned")
    return [
        Moment(localTime=f"{saved.moment:%Y-%m-%dT%H:%M}"),
        say_one("history-kind", kind, KINDS),
        say("sheet-finished") if saved.is_complete else unfinished,
        say("sheet-yes") if saved.coached else say("sheet-no"),
    ]


def _players(saved: Saved, boxes: Sequence[str]) -> Iterator[list[Cell]]:
    figures = summary.of(saved)
    for seat, player in enumerate(saved.players):
        *points, upper_bonus, yacht_bonus = figures.cards[seat] if figures.cards else (None, None)
        card = dict(zip(saved.rules.boxes, points, strict=False))
        yield [
            player.name or seat_name(saved.players, seat),
            figures.totals[seat],
            *(card.get(box) for box in boxes),
            *(upper_bonus, yacht_bonus, figures.loss),
        ]


def _link(saved: Saved, site: str, today: str) -> str | None:
    # The seed of a game still in play would give its dice away.
    dice = policy.has_review(saved) and links.to_dice_of(saved._replace(beat=None), today)
    return f"{site}#{dice}" if dice else None


def _rules(rules: Rules) -> list[Cell]:
    return [rules_name(rules.base), joined(differences(rules), " ") if rules.amendments else None]


def _rivals(saved: Saved) -> list[Cell]:
    """Their names and totals. A total stays hidden until the player's own game is complete."""
    names = [rivals.name_of(saved, rival) for rival in saved.rivals]
    totals = [rival.total for rival in saved.rivals if saved.is_complete]
    total = " · ".join(map(str, totals)) if totals[1:] else next(iter(totals), None)
    return [joined(names, " · ") if names else None, total]
