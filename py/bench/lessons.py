"""Whether the lessons name a beginner's loss and teach one, and whether claims are real."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from math import inf
from random import Random
from statistics import mean, median

from bench.figure import Figure
from yacht import Card, computer, playbook, simulation
from yacht.app.pages.progress.chart import skill_history
from yacht.app.services.skill import grades, skill
from yacht.app.services.skill.grades import FINE_POINTS, Tallies
from yacht.app.services.skill.standings import cost_of, next_lesson, standings
from yacht.dice import Dice
from yacht.game import Position
from yacht.rules import MAIN, RULE_SETS, Rules

Bot = Callable[[Card, Dice, int], str | Dice]

SEED = "lessons"
MOST_GAMES_TO_LEARN = 300
# A history is drawn from so many graded games of one player, and looked at after every game.
POOL, HISTORIES, HISTORY = 150, 200, 100
GAIN, GAMES_BEFORE_THE_GAIN = 10, 30


def measure() -> Iterator[Figure]:
    for rules in RULE_SETS.values():
        yield from _named_shares(rules)
        yield _learner(rules)
    pools = {name: graded(bot, name, MAIN, POOL) for name, bot in _steady_players().items()}
    yield _false_claims(list(pools.values()))
    for name, pool in pools.items():
        yield _gain_seen(name, [loss_of(game) for game in pool])


def at_level(level: str) -> Bot:
    def bot(card: Card, dice: Dice, rolls_left: int) -> str | Dice:
        move = computer.choose(Position((card,), len(card.boxes), dice, rolls_left), level)
        return move if isinstance(move, str) else tuple(dice[place] for place in move.held)

    return bot


def graded(bot: Bot, name: str, rules: Rules, count: int) -> list[Tallies]:
    games = [simulation.play(bot, f"{SEED}/{name}/{number}", rules) for number in range(count)]
    return [grades.tally(grades.examine(game)) for game in games]


def loss_of(game: Tallies) -> float:
    return sum(tally.loss for tally in game.values())


def claims_a_change(games: Sequence[Tallies]) -> bool:
    """Whether the last game's ending, or the progress page after it, tells of any change."""
    losses = [loss_of(game) for game in games]
    found = standings(playbook(), skill.studied(games))
    return bool(_shown_gain(losses) or skill.new_rank(MAIN, losses) or any(s.gain for s in found))


def _shown_gain(losses: Sequence[float]) -> int:
    history = skill_history([-loss for loss in losses], 0)
    return history["gain"] if history else 0


def _steady_players() -> dict[str, Bot]:
    return {
        "the easy computer": at_level("easy"),
        "the good computer": at_level("good"),
        "a player of four lessons": playbook().knowing(4).choose,
    }


def _named_shares(rules: Rules) -> Iterator[Figure]:
    beginners = {
        "never rolls again": playbook(rules).knowing(0).choose,
        "only collects a face": playbook(rules).knowing(1).choose,
        "the easy computer": at_level("easy"),
    }
    for name, bot in beginners.items():
        games = graded(bot, name, rules, skill.RECENT)
        share = 100 - 100 * cost_of(FINE_POINTS, games) / mean(map(loss_of, games))
        name = f"{rules.id}: {name}: the lessons name"
        yield Figure(name, share, "% of the loss", target="at least 85", met=share >= 85)


def _learner(rules: Rules) -> Figure:
    """A beginner who knows nothing, and after each game takes up the lesson that is next."""
    book, known, games = playbook(rules), set[str](), list[Tallies]()
    while len(known) < len(book.lessons) and len(games) < MOST_GAMES_TO_LEARN:
        games += graded(book.knowing(known).choose, f"learner/{len(games)}", rules, 1)
        known.update(filter(None, [next_lesson(standings(book, skill.studied(games)))]))
    # The mean is exact only up to the first lesson that was skipped.
    reached = book.knowing(len([*takewhile(lambda lesson: lesson.id in known, book.lessons)])).mean
    name = f"{rules.id}: a learner's mean after {len(games)} games"
    return Figure(name, reached, "points", book.mean, "the playbook", "1", reached == book.mean)


def _false_claims(pools: Sequence[list[Tallies]]) -> Figure:
    chooser, claimed = Random(SEED), 0
    for number in range(HISTORIES):
        games = chooser.choices(pools[number % len(pools)], k=HISTORY)
        claimed += any(claims_a_change(games[:played]) for played in range(1, HISTORY + 1))
    share = 100 * claimed / HISTORIES
    name = f"{HISTORIES} unchanged histories of {HISTORY} games: a change is ever claimed in"
    return Figure(name, share, "%", target="at most 5", met=share <= 5)


def _gain_seen(name: str, pool: list[float]) -> Figure:
    chooser, waits = Random(SEED), list[float]()
    for _ in range(HISTORIES):
        before = chooser.choices(pool, k=GAMES_BEFORE_THE_GAIN)
        after = [loss - GAIN for loss in chooser.choices(pool, k=HISTORY)]
        seen = (n for n in range(1, HISTORY + 1) if _shown_gain(before + after[:n]) > 0)
        waits.append(next(seen, inf))
    what = f"{name} gains {GAIN} points after {GAMES_BEFORE_THE_GAIN} games: it is seen after"
    return Figure(what, median(waits), "games (median)")
