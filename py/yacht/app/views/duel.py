"""A finished game beside its rivals' games on the same dice."""

from itertools import accumulate
from typing import Literal, TypedDict

from ... import review
from ...game import Game
from ..storage import summary
from ..storage.saved import Saved

Side = Literal["player", "rival", "even"]

# Luck or loss that differs by less, in points, is called even.
EVEN = 1


class Outcome(TypedDict):
    """Against the latest rival."""

    rival: str
    total: int
    winner: Side


class Contender(TypedDict):
    # Which of the table's rivals, or None for the player.
    rival: int | None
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


class Verdicts(TypedDict):
    winner: Side
    luckier: Side
    decidedBetter: Side
    parting: Parting | None


class Comparison(TypedDict):
    # Highest total first.
    ranking: list[Contender]
    # For each rival in turn, against the player.
    verdicts: list[Verdicts]


def outcome(saved: Saved) -> Outcome | None:
    if not saved.rivals or not saved.is_complete:
        return None
    rival, total = saved.rivals[-1], summary.of(saved).totals[0]
    return {"rival": rival.name, "total": rival.total, "winner": _side(total - rival.total)}


def comparison(saved: Saved) -> Comparison:
    games = [saved.replay(), *map(saved.rivals_game, saved.rivals)]
    totals = [game.position.cards[0].total for game in games]
    own, *rivals = contenders = [
        Contender(
            rival=number - 1 if number else None,
            place=1 + sum(other > total for other in totals),
            total=total,
            luck=result.luck,
            loss=result.loss,
        )
        for number, (total, result) in enumerate(
            zip(totals, map(review.review, games), strict=True)
        )
    ]
    return {
        "ranking": sorted(contenders, key=lambda contender: contender["place"]),
        "verdicts": [
            {
                "winner": _side(own["total"] - rival["total"]),
                "luckier": _side(own["luck"] - rival["luck"]),
                "decidedBetter": _side(rival["loss"] - own["loss"]),
                "parting": _parting(games[0], game),
            }
            for rival, game in zip(rivals, games[1:], strict=True)
        ],
    }


def _side(lead: float) -> Side:
    return "even" if abs(lead) < EVEN else "player" if lead > 0 else "rival"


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
