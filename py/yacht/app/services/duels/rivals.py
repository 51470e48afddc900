"""Who a game's rivals are, and how the player stands against one of them."""

from hashlib import sha256
from typing import Literal

from yacht.app.storage import summary
from yacht.app.storage.saved import Rival, Saved
from yacht.app.vocabulary import players
from yacht.app.vocabulary.messages import Message, joined, say, verbatim

Side = Literal["player", "rival", "even"]
SIDES: tuple[Side, ...] = ("player", "rival", "even")


def side(players_lead: int) -> Side:
    return "even" if not players_lead else "player" if players_lead > 0 else "rival"


def winner(saved: Saved, rival: Rival) -> Side:
    """Of a complete game."""
    return side(summary.of(saved).totals[0] - rival.total)


def name_in_words(name: str) -> Message:
    return verbatim(name) if name else say("duel-unnamed")


def name_of(saved: Saved, rival: Rival) -> Message:
    """Rivals who share a name are numbered, in a way that does not depend on which is shown."""
    namesakes = sorted(other.moves for other in saved.rivals if is_same(other.name, rival.name))
    name = name_in_words(rival.name)
    return joined([name, namesakes.index(rival.moves) + 1], " ") if namesakes[1:] else name


def names(saved: Saved) -> list[Message]:
    """Everyone in a duel but the player, including the friend whom a rematch awaits."""
    if saved.series and not saved.rivals:
        return [name_in_words(saved.series.rival)]
    return [name_of(saved, rival) for rival in saved.rivals]


def is_same(name: str, other: str) -> bool:
    return players.spelling(name) == players.spelling(other)


def is_rematch_with(saved: Saved, rival: Rival) -> bool:
    """Others may join a rematch too, and have no running score.

    The friend may answer from another browser, which does not know their name.
    """
    if not (series := saved.series):
        return False
    if any(is_same(series.rival, other.name) for other in saved.rivals):
        return is_same(series.rival, rival.name)
    return not (series.rival and rival.name)


def running_score(saved: Saved, rival: Rival) -> tuple[int, int]:
    """The duels won and lost against this rival, with this one if it is over."""
    series = saved.series if is_rematch_with(saved, rival) else None
    won, lost = (series.won, series.lost) if series else (0, 0)
    ahead = winner(saved, rival) if saved.is_complete else "even"
    return won + (ahead == "player"), lost + (ahead == "rival")


def fingerprint(seed: str, moves: str) -> str:
    """One player's half of a rematch's seed."""
    return sha256(f"{seed}/{moves}".encode()).hexdigest()[:10]


def rematch_seed(saved: Saved, rival: Rival) -> str:
    """Both friends get the same seed, so it does not matter who asks for the rematch."""
    return "".join(sorted(fingerprint(saved.seed, moves) for moves in (saved.moves, rival.moves)))
