"""What playing for the win is worth, and how true the coach's chance of winning is."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from random import Random
from typing import NamedTuple

from bench import games
from bench.figure import Figure
from yacht import Card, computer, review
from yacht.coach import winning
from yacht.estimate import mean_of
from yacht.game import Game, Position, Roll, Step
from yacht.review import choices_for
from yacht.rules import MAIN, Rules

PAIRS = 1_500
LAST_ROUNDS = 5
SOLO_GAMES = 300
MATCHES = 1_500


class Result(NamedTuple):
    """One seat's share of a game's win, and how much of it the rolls of both seats gave."""

    share: float
    luck: float


def measure() -> Iterator[Figure]:
    with ProcessPoolExecutor() as pool:
        yield from gains(list(pool.map(paired_results, range(PAIRS), chunksize=50)))
    yield from calibration()


def gains(pairs: Sequence[tuple[Result, Result]]) -> Iterator[Figure]:
    """Two seats that both play for the mean win half each, so that is the baseline."""
    samples = {
        f"in the last {LAST_ROUNDS} rounds": [late.share - late.luck - 0.5 for late, _ in pairs],
        "from round 1, on top of that": [
            (early.share - early.luck) - (late.share - late.luck) for late, early in pairs
        ],
        "the same with luck left in": [early.share - late.share for late, early in pairs],
    }
    for name, sample in samples.items():
        gain = mean_of(sample)
        unit = f"± {100 * gain.error:.2f} percentage points over {len(pairs):,} pairs"
        yield Figure(f"more wins by playing for the win {name}", 100 * gain.value, unit)


def calibration(rules: Rules = MAIN) -> Iterator[Figure]:
    """The chance shown to a seat that plays for the mean, beside the share that it goes on to win.

    Neither seat looks at the other, so solo games can be matched at random.
    """
    chooser, own = Random("calibration"), _cards_by_round("perfect", "own", rules)
    for level in computer.LEVELS:
        rivals = _cards_by_round(level, "rival", rules)
        errors_by_fifth: dict[int, list[float]] = defaultdict(list)
        for _ in range(MATCHES):
            match = list(zip(chooser.choice(own), chooser.choice(rivals), strict=True))
            round_ = chooser.randrange(rules.rounds)
            shown = review.win_chance(Position(match[round_], 2 * round_), 0, (None, level))
            won = review.win_chance(Position(match[-1], 2 * rules.rounds))
            errors_by_fifth[min(int(5 * shown), 4)].append(shown - won)
        errors = sum([abs(sum(errors)) for errors in errors_by_fifth.values()])
        name = f"chance shown against {level}: mean distance from the share won, by fifths"
        yield Figure(name, 100 * errors / MATCHES, "percentage points")


def _cards_by_round(level: str, side: str, rules: Rules) -> list[list[Card]]:
    played = [games.solo_game(f"{side}/{number}", level, rules) for number in range(SOLO_GAMES)]
    return [
        [Card(rules=rules), *(after.card for _, _, after in game.steps if not after.dice)]
        for game in played
    ]


def paired_results(number: int) -> tuple[Result, Result]:
    """On one seed against play for the mean: for the win in the last rounds, and from round 1."""
    seat, start = number % 2, Game.replay(f"pair/{number}", seats=2)
    luck_of: dict[Step, float] = {}

    def result(first_round: int) -> Result:
        game, luck = start, 0.0
        while not (position := game.position).is_over:
            is_keen = position.seat == seat and position.round >= first_round
            game = game.play(
                (games.at_level("perfect") if is_keen else games.for_the_mean)(position)
            )
            if (step := game.steps[-1]) not in luck_of:
                luck_of[step] = _luck(step)
            luck += luck_of[step] if position.seat == seat else -luck_of[step]
        return Result(review.win_chance(position, seat), luck)

    return result(start.rules.rounds - LAST_ROUNDS), result(0)


def _luck(step: Step) -> float:
    """How far a roll moved the roller's chance of winning.

    Over all that the dice could have shown this averages exactly 0, whatever the errors of the
    chances. So taking it off a result removes most of the noise and adds no bias.
    """
    before, move, after = step
    if not isinstance(move, Roll):
        return 0.0
    keep = tuple(sorted(before.dice[place] for place in move.held))
    expected = winning.for_the_win(before).hold(keep, before.rolls_left)
    return (choices_for(after, "win")[0].probability or 0) - expected
