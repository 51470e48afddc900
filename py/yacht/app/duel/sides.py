"""Who is ahead in a duel."""

from typing import Literal

Side = Literal["player", "rival", "even"]

# Luck or loss that differs by less, in points, is called even.
EVEN = 1


def side(players_lead: float) -> Side:
    return "even" if abs(players_lead) < EVEN else "player" if players_lead > 0 else "rival"
