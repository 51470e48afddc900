"""A stored game in a few words, for a list or a question."""

from typing import get_args

from yacht.app.storage import policy, summary
from yacht.app.storage.saved import Saved
from yacht.app.vocabulary.messages import Message, day, joined, say, say_one
from yacht.app.vocabulary.names import rules_name, seat_name
from yacht.app.vocabulary.protocol import Kind
from yacht.rules import MAIN

from .duels import rivals

KINDS = get_args(Kind)
# Of more rivals than this, only the one shown is named.
NAMED_RIVALS = 3


def game_name(saved: Saved) -> Message:
    """Such as "Duel with Ana · Generala · 2 Jan 2026 · round 3 of 11"."""
    parts = [kind_name(saved, policy.kind(saved))]
    if saved.rules != MAIN:
        parts.append(rules_name(saved.rules))
    if saved.seats > 1:
        parts.append(joined([seat_name(saved.players, seat) for seat in range(saved.seats)], ", "))
    return joined([*parts, day(saved.day or saved.day_begun), how_far(saved)])


def kind_name(saved: Saved, kind: Kind) -> Message:
    name = say_one("history-kind", kind, KINDS)
    if not saved.is_duel:
        return name
    *others, shown = names = rivals.names(saved)
    if len(names) > NAMED_RIVALS:
        duel = say("history-duel-with-many", name=shown, others=len(others))
    else:
        duel = say("history-duel-with", names=names)
    return duel if kind == "link" else joined([name, duel])


def how_far(saved: Saved) -> Message:
    """The round of a game in progress, and the totals of any other."""
    if saved.is_waiting:
        return say("history-not-begun")
    if saved.status == "playing":
        return say("history-round", round=saved.position.round + 1, rounds=saved.rules.rounds)
    totals = summary.of(saved).totals
    return joined(totals, "–") if totals[1:] else say("history-points", total=totals[0])
