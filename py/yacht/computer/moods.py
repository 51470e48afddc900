"""The ways in which the weaker levels play. Each decision is made in one of a level's moods."""

from hashlib import sha256

from ..game import Position
from .thumb import Mood, collect_alike, keep_a_kicker, settle_early

CAREFUL = Mood()
FORGETS_THE_BONUS = Mood(patience=0.6, bonus_care=0.2)
BURNS_CHANCE = Mood(chance_thrift=0.5)
CHASES_YACHTS = Mood(yacht_lure=2, temptations=(collect_alike,))
HOARDS = Mood(temptations=(keep_a_kicker,))

GREEDY = Mood(patience=0.1, bonus_care=0)
GREEDY_FOR_YACHTS = GREEDY._replace(yacht_lure=2, temptations=(collect_alike,))
GREEDY_HOARDER = GREEDY._replace(temptations=(keep_a_kicker, collect_alike))
GREEDY_AND_HASTY = GREEDY._replace(temptations=(settle_early, keep_a_kicker, collect_alike))

MOODS = {
    "easy": [GREEDY_FOR_YACHTS] + [GREEDY_HOARDER] * 2 + [GREEDY_AND_HASTY] * 7,
    "good": [CAREFUL] * 2 + [FORGETS_THE_BONUS, BURNS_CHANCE, CHASES_YACHTS, GREEDY] + [HOARDS] * 3,
}


def mood_in(position: Position, level: str) -> Mood:
    """One of the level's moods, drawn evenly by a hash of what the player sees."""
    seen = f"{position.turn}/{position.card.total}/{position.dice}/{position.rolls_left}"
    return MOODS[level][int.from_bytes(sha256(seen.encode()).digest()) % len(MOODS[level])]
