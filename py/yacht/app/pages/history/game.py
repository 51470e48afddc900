"""One stored game's page: its result, its whole card, and what can be done with it."""

from typing import TypedDict

from yacht.app.services.duels import table as duel
from yacht.app.services.scorecard import Layout, NamedColumn, column, layout
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.messages import Message, say
from yacht.app.vocabulary.names import differences, seat_name
from yacht.app.vocabulary.steps import NextStep, link, run

from .rows import HistoryRow, row


class GamePage(TypedDict):
    row: HistoryRow
    # The running score of a rematch, and any house rules.
    notes: list[Message]
    # The likeliest first.
    steps: list[NextStep]
    delete: NextStep | None
    # The whole card. The rival shown is on it once the game is over.
    layout: Layout
    seats: list[NamedColumn]
    rival: NamedColumn | None


def game_page(tx: Transaction, saved: Saved) -> GamePage:
    seats: list[NamedColumn] = [
        {**column(card), "label": seat_name(saved.players, seat, is_short=True)}
        for seat, card in enumerate(saved.position.cards)
    ]
    rival = duel.rival_view(saved) if saved.is_complete else None
    remarks = duel.remarks(saved) if saved.is_complete and saved.series else []
    deleted = [say("history-is-deleted")] if saved.is_deleted else []
    delete = run("delete", say("history-delete"), "history.delete", "bin", id=saved.id)
    return {
        "row": row(saved, tx.kind_of(saved)),
        "notes": [*deleted, *remarks[1:], *differences(saved.rules)],
        "steps": _steps(saved),
        "delete": None if saved.is_deleted else delete,
        "layout": layout(saved.rules),
        "seats": seats,
        "rival": rival,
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
