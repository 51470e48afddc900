"""One stored game's page: its result, its whole card, and what can be done with it."""

from typing import TypedDict

from yacht.app.services.duels import rivals
from yacht.app.services.duels import table as duel
from yacht.app.storage import policy
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.differences import differences
from yacht.app.vocabulary.messages import Message, say
from yacht.app.vocabulary.names import box_name, short_name
from yacht.app.vocabulary.steps import NextStep, link, run
from yacht.card import Card

from .rows import HistoryRow, row


class SheetRow(TypedDict):
    name: Message
    # For each column. None is a free box.
    points: list[int | None]


class GamePage(TypedDict):
    row: HistoryRow
    # The running score of a rematch, and any house rules.
    notes: list[Message]
    # The likeliest first.
    steps: list[NextStep]
    delete: NextStep | None
    # The players, and the rival shown once the game is over.
    columns: list[Message]
    sheet: list[SheetRow]
    # The last figure of the sheet, if that is a rival's.
    rivalTotal: int | None


def game_page(tx: Transaction, saved: Saved) -> GamePage:
    cards = list(saved.position.cards)
    columns = [short_name(saved.players, seat) for seat in range(saved.seats)]
    if saved.rivals and saved.is_complete:
        cards += saved.rivals_game(saved.rivals[-1]).position.cards
        columns.append(rivals.name_of(saved, saved.rivals[-1]))
    same_day = tx.on_seed(saved.seed) if saved.day else []
    firsts = policy.first_tries(game for game in same_day if game.moves)
    remarks = duel.remarks(saved) if saved.is_complete and saved.series else []
    deleted = [say("history-is-deleted")] if saved.is_deleted else []
    delete = run("delete", say("history-delete"), "history.delete", "bin", id=saved.id)
    return {
        "row": row(saved, policy.kind(saved, firsts)),
        "notes": [*deleted, *remarks[1:], *differences(saved.rules)],
        "steps": _steps(saved),
        "delete": None if saved.is_deleted else delete,
        "columns": columns,
        "sheet": _sheet(cards) if saved.moves else [],
        "rivalTotal": cards[-1].total if cards[saved.seats :] else None,
    }


def _steps(saved: Saved) -> list[NextStep]:
    if saved.is_deleted:
        return [run("bring-back", say("history-bring-back"), "history.bring_back", id=saved.id)]
    if saved.status == "playing":
        label = say("history-play") if saved.is_waiting else say("history-resume")
        return [run("resume", label, "games.resume", id=saved.id)]
    if saved.origin == "real":
        label = say("history-correct") if saved.is_complete else say("history-resume")
        return [run("correct", label, "games.resume", "pad", id=saved.id)]
    steps = []
    if saved.rules.has_coach:
        steps.append(link("review", say("history-review"), f"#review={saved.id}", "learning"))
    if saved.is_complete and saved.seats == 1:
        steps += duel.steps(saved)
    same_dice = duel.same_dice(saved)
    return steps if same_dice in steps or saved.seats > 1 else [*steps, same_dice]


def _sheet(cards: list[Card]) -> list[SheetRow]:
    rules = cards[0].rules

    def of_box(box: str) -> SheetRow:
        return {"name": box_name(rules, box), "points": [card.boxes.get(box) for card in cards]}

    rows = [of_box(box) for box in rules.upper]
    if rules.upper_bonus:
        rows.append({"name": say("history-upper-bonus"), "points": [c.upper_bonus for c in cards]})
    rows += [of_box(box) for box in rules.lower]
    if any(card.yacht_bonus for card in cards):
        rows.append({"name": say("history-yacht-bonus"), "points": [c.yacht_bonus for c in cards]})
    return [*rows, {"name": say("history-total"), "points": [card.total for card in cards]}]
