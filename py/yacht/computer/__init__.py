"""The computer's move. It is handed only what everyone at the table can see, never the seed."""

from ..levels import LEVELS
from .for_the_win import ENDGAME, plays_for_the_win, ranked_for_the_win
from .moods import (
    BURNS_CHANCE,
    CAREFUL,
    CHASES_YACHTS,
    FORGETS_THE_BONUS,
    GREEDY,
    GREEDY_AND_HASTY,
    GREEDY_FOR_YACHTS,
    GREEDY_HOARDER,
    HOARDS,
    MOODS,
)
from .player import as_move, best_for_the_mean, choose

__all__ = [
    "BURNS_CHANCE",
    "CAREFUL",
    "CHASES_YACHTS",
    "ENDGAME",
    "FORGETS_THE_BONUS",
    "GREEDY",
    "GREEDY_AND_HASTY",
    "GREEDY_FOR_YACHTS",
    "GREEDY_HOARDER",
    "HOARDS",
    "LEVELS",
    "MOODS",
    "as_move",
    "best_for_the_mean",
    "choose",
    "plays_for_the_win",
    "ranked_for_the_win",
]
