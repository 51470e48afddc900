"""Whether the meter's chances come true, for simulated players from a beginner to perfect.

The meter learns each player's losses from games of their own. Then, in other games, it is asked
about many targets at one roll of each round.
"""

from collections import defaultdict
from collections.abc import Iterator
from multiprocessing import get_context
from random import Random
from statistics import fmean

from tasks.samples import saved_game
from yacht import expected, notation, playbook, simulation
from yacht.app.services.skill import grades
from yacht.app.services.skill.skill import RECENT
from yacht.app.storage import summary
from yacht.app.storage.saved import Saved
from yacht.coach import odds
from yacht.game import Game
from yacht.rules import MAIN

from .figure import Figure
from .games import solo_game

# A number is a player who knows so many lessons of the playbook.
PLAYERS: tuple[int | str, ...] = (1, "easy", "good", len(playbook().lessons), "perfect")
GAMES_BEFORE, GAMES = 200, 2000
# Targets are this far apart, and lie this near to what the card can expect.
STEP, NEAR = 15, range(-120, 90)
FIFTHS = 5
# A fifth that fewer games fall in is too uncertain to judge: 3 points either way.
FEWEST_GAMES = 300
AIM = 5

# By round and fifth of the chance shown: for each game, each chance and whether it came true.
Cells = dict[tuple[int, int], list[list[tuple[float, bool]]]]


def measure() -> Iterator[Figure]:
    with get_context("spawn").Pool() as pool:
        for player, (loss, errors) in zip(PLAYERS, pool.imap(judged, PLAYERS), strict=True):
            name = f"{player} lessons" if isinstance(player, int) else player
            worst = max(errors.values())
            yield Figure(f"{name}, loss", loss, "points a game")
            yield Figure(f"{name}, mean error in {len(errors)} fifths", fmean(errors.values()), "%")
            within = sum(error <= AIM for error in errors.values())
            yield Figure(f"{name}, within {AIM} points", within, f"of {len(errors)} fifths")
            yield Figure(f"{name}, worst error", worst, "%", target=f"≤ {AIM}", met=worst <= AIM)


def judged(player: int | str) -> tuple[float, dict[tuple[int, int], float]]:
    """The player's mean loss, and by round and fifth the meter's error in percentage points."""
    before = [grades.graded(_stored(player, f"earlier/{n}")) for n in range(GAMES_BEFORE)]
    by_round = [summary.of(saved).round_losses or [] for saved in before]
    cells: Cells = defaultdict(list)
    for number in range(GAMES):
        # Like the meter, it knows only so many games.
        losses = list(map(fmean, zip(*Random(number).sample(by_round, RECENT), strict=True)))
        for cell, asked in _asked(_game(player, f"judged/{player}/{number}"), losses).items():
            cells[cell].append(asked)
    return fmean(map(sum, by_round)), {
        cell: 100 * abs(fmean([shown - is_true for game in games for shown, is_true in game]))
        for cell, games in cells.items()
        if len(games) >= FEWEST_GAMES
    }


def _game(player: int | str, seed: str) -> Game:
    if isinstance(player, str):
        return solo_game(seed, player)
    return simulation.play(playbook().knowing(player).choose, seed)


def _stored(player: int | str, seed: str) -> Saved:
    moves = notation.write(_game(player, seed).moves)
    return saved_game(0, steps=0, seed=seed)._replace(moves=moves, status="closed")


def _asked(game: Game, losses: list[float]) -> dict[tuple[int, int], list[tuple[float, bool]]]:
    """Targets that are sure or out of reach are left out, since the meter is exact for them."""
    chooser, total, asked = Random(game.seed), game.position.card.total, defaultdict(list)
    for round_ in range(MAIN.rounds):
        rolls = [n for n, s in enumerate(game.steps) if s.after.dice and s.before.round == round_]
        made = chooser.choice([n for n in rolls if not game.steps[n].after.is_over])
        so_far = Game(game.seed, game.steps[made].after, game.steps[: made + 1])
        middle = round(expected(so_far.position.card)) + chooser.randrange(STEP)
        for target in [middle + offset for offset in NEAR[::STEP] if middle + offset > 0]:
            shown = odds.at_last_roll(so_far, target, losses)
            if 0 < shown < 1:
                asked[round_ + 1, int(shown * FIFTHS)].append((shown, total >= target))
    return asked
