"""Whether the meter's chances come true, for simulated players from a beginner to perfect.

The meter learns each player's losses from games of their own. Then, in other games, it is asked
about many targets at one roll of each round.
"""

from collections import defaultdict
from collections.abc import Iterator
from multiprocessing import get_context
from statistics import fmean

from yacht.coach import odds
from yacht.rules import find

from .figure import Figure
from .meter_games import Player, questions, usual_losses

# The last two are kinds of player that the meter was not fitted to.
PLAYERS = (
    *(Player((skill,)) for skill in (1, "easy", "good", 12, "perfect")),
    Player((3, "easy")),
    Player((2, "perfect"), find("generala")),
)
GAMES_BEFORE, GAMES = 200, 2000
FIFTHS = 5
# A fifth that fewer games fall in is too uncertain to judge: 3 points either way.
FEWEST_GAMES = 300
AIM = 5

# By round and fifth of the chance shown, and then by game: each chance less 1 if it came true.
Cells = dict[tuple[int, int], dict[int, list[float]]]


def measure() -> Iterator[Figure]:
    with get_context("spawn").Pool() as pool:
        for player, (loss, errors) in zip(PLAYERS, pool.imap(judged, PLAYERS), strict=True):
            worst = max(errors.values())
            yield Figure(f"{player}: loss", loss, "points a game")
            yield Figure(f"{player}: mean error", fmean(errors.values()), "%")
            within = sum(error <= AIM for error in errors.values())
            yield Figure(f"{player}: within {AIM} points", within, f"of {len(errors)} fifths")
            yield Figure(f"{player}: worst error", worst, "%", target=f"≤ {AIM}", met=worst <= AIM)


def judged(player: Player) -> tuple[float, dict[tuple[int, int], float]]:
    """The player's mean loss, and by round and fifth the meter's error in percentage points."""
    earlier = [player.round_losses(f"earlier/{n}") for n in range(GAMES_BEFORE)]
    cells: Cells = defaultdict(lambda: defaultdict(list))
    for number in range(GAMES):
        game = player.game(f"judged/{player}/{number}")
        losses, total = usual_losses(earlier, game.seed), game.position.card.total
        for so_far, target in questions(game):
            shown = odds.at_last_roll(so_far, target, losses)
            errors = cells[so_far.position.round, int(shown * FIFTHS)][number]
            errors.append(shown - (total >= target))
    return fmean(map(sum, earlier)), {
        cell: 100 * abs(fmean([error for errors in games.values() for error in errors]))
        for cell, games in cells.items()
        if len(games) >= FEWEST_GAMES
    }
