"""The one part of the help that depends on the player: a count of their own dice."""

from typing import TypedDict

from yacht.app.storage import policy
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.messages import Message, chance, figure, say
from yacht.dice import FACES

from . import fairness


class DiceCount(TypedDict):
    # Of each face. Empty until the player has rolled.
    counts: list[int]
    sentences: list[Message]


def dice_count(tx: Transaction) -> DiceCount:
    games = [entry.summary.faces for entry in tx.all_games() if policy.has_fresh_dice(entry.saved)]
    counts = [sum(times) for times in zip(*games, strict=True)]
    if not counts:
        return {"counts": [], "sentences": [say("fairness-none")]}
    rolled = say("fairness-rolled", dice=sum(counts), even=figure(sum(counts) / len(FACES)))
    return {"counts": counts, "sentences": [rolled, _verdict(counts)]}


def _verdict(counts: list[int]) -> Message:
    if sum(counts) < fairness.ENOUGH_DICE:
        return say("fairness-too-few")
    as_uneven = fairness.chance_of_as_uneven(counts)
    if as_uneven >= fairness.UNUSUAL:
        return say("fairness-fair", chance=chance(as_uneven))
    if as_uneven >= fairness.SUSPECT:
        return say("fairness-unusual", players=figure(1 / as_uneven))
    return say("fairness-suspect", players=figure(1 / fairness.SUSPECT))
