"""A finished game beside its rivals' games on the same dice."""

from itertools import accumulate
from typing import TypedDict

from ... import review
from ...game import Game
from ..storage import summary
from ..storage.saved import Saved
from .sides import Side, side


class Outcome(TypedDict):
    """Against the latest rival."""

    rival: str
    total: int
    winner: Side


class Contender(TypedDict):
    # None for the player.
    name: str | None
    coached: bool
    place: int
    total: int
    luck: float
    loss: float


class Parting(TypedDict):
    """The round in which the winner went ahead for good."""

    round: int
    # What each made in it, bonuses included.
    player: int
    rival: int


class Comparison(TypedDict):
    # Everyone on these dice, highest total first.
    ranking: list[Contender]
    # The rest is of the player and the latest rival.
    luckier: Side
    decidedBetter: Side
    parting: Parting | None


def outcome(saved: Saved) -> Outcome | None:
    if not saved.rivals or not saved.is_complete:
        return None
    rival, total = saved.rivals[-1], summary.of(saved).totals[0]
    return {"rival": rival.name, "total": rival.total, "winner": side(total - rival.total)}


def comparison(saved: Saved) -> Comparison:
    people = [(None, saved.coached), *((rival.name, rival.coached) for rival in saved.rivals)]
    games = [saved.replay(), *map(saved.rivals_game, saved.rivals)]
    totals = [game.position.cards[0].total for game in games]
    contenders: list[Contender] = [
        {
            "name": name,
            "coached": coached,
            "place": 1 + sum(other > total for other in totals),
            "total": total,
            "luck": result.luck,
            "loss": result.loss,
        }
        for (name, coached), total, result in zip(
            people, totals, map(review.review, games), strict=True
        )
    ]
    own, latest = contenders[0], contenders[-1]
    return {
        "ranking": sorted(contenders, key=lambda contender: contender["place"]),
        "luckier": side(own["luck"] - latest["luck"]),
        "decidedBetter": side(latest["loss"] - own["loss"]),
        "parting": _parting(games[0], games[-1]),
    }


def _parting(own: Game, rivals: Game) -> Parting | None:
    gains = list(zip(_gains(own), _gains(rivals), strict=True))
    leads = [0, *accumulate(ours - theirs for ours, theirs in gains)]
    if not leads[-1]:
        return None
    last_level = max(rounds for rounds, lead in enumerate(leads) if lead * leads[-1] <= 0)
    ours, theirs = gains[last_level]
    return {"round": last_level + 1, "player": ours, "rival": theirs}


def _gains(game: Game) -> list[int]:
    return [
        after.cards[0].total - before.cards[0].total
        for before, move, after in game.steps
        if isinstance(move, str)
    ]
