"""Whether the habits fit human styles of play, find a planted flaw, and give good rules."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bench import games
from bench.figure import Figure
from bench.flaws import FLAWS, with_flaw
from bench.styles import HELD_OUT, TUNED_ON, Style
from yacht import review, simulation
from yacht.coach.habits import findings
from yacht.coach.habits.catalogue import HABITS, HabitId
from yacht.game import Game
from yacht.rules import MAIN, RULE_SETS, Rules

# The habits were tuned on games from other seeds.
SEED = "habits"
LEVELS = ("easy", "good")
GAMES_A_LEVEL = 100
# As many as the progress page looks at.
GAMES_A_STYLE = 30
GAMES_A_FLAW = 10
PLAYERS_A_FLAW = 5
HABITS_SHOWN = 3


class Diagnosis(NamedTuple):
    """What a player is told."""

    first: HabitId | None
    explained: float
    """The percentage of their loss that the habits shown account for."""


def measure() -> Iterator[Figure]:
    for rules in RULE_SETS.values():
        for figure in _of_rules(rules):
            yield figure._replace(name=f"{rules.id}: {figure.name}")
    yield from _of_styles("tuned on", TUNED_ON, MAIN)
    yield from _of_planted_flaws()


def diagnose(played: list[Game]) -> Diagnosis:
    decisions = [review.decisions(game, 0) for game in played]
    loss = sum(decision.cost for game in decisions for decision in game) / len(played)
    prices = findings.prices(map(findings.of_game, decisions))
    shown = list(prices.values())[:HABITS_SHOWN]
    return Diagnosis(next(iter(prices), None), 100 * sum(shown) / loss if shown else 0)


def games_of(bot: simulation.Bot, name: str, rules: Rules, count: int) -> list[Game]:
    return [simulation.play(bot, f"{SEED}/{name}/{number}", rules) for number in range(count)]


def rule_verdicts(played: list[Game]) -> dict[HabitId, list[bool]]:
    """Wherever a rule of thumb speaks, whether its move is a right answer."""
    verdicts = defaultdict(list)
    for decision in (made for game in played for made in review.decisions(game, 0)):
        seen, costs = findings.situation_of(decision.position), findings.costs_of(decision.choices)
        for habit, fork_of in HABITS.items():
            if (fork := fork_of(seen)).tempting and fork.instead is not None:
                verdicts[habit].append(costs[fork.instead] <= findings.NEAR_ENOUGH)
    return {habit: verdicts[habit] for habit in HABITS if habit in verdicts}


def named_first(habit: HabitId, rules: Rules, players: int) -> Counter[HabitId]:
    """What is named first for players with this flaw. One whom it cost nothing is left out."""
    bot = with_flaw(FLAWS[habit])
    told = [diagnose(games_of(bot, f"{habit}/{n}", rules, GAMES_A_FLAW)) for n in range(players)]
    return Counter(diagnosis.first for diagnosis in told if diagnosis.first)


def _of_rules(rules: Rules) -> Iterator[Figure]:
    yield from _of_styles("held out", HELD_OUT, rules)
    seeds = [(f"{SEED}/{level}/{n}", level) for level in LEVELS for n in range(GAMES_A_LEVEL)]
    played = [games.solo_game(seed, level, rules) for seed, level in seeds]
    for habit, right in rule_verdicts(played).items():
        unit = f"% of {len(right)} positions"
        yield Figure(f"rule of {habit} is a right answer", 100 * sum(right) / len(right), unit)


def _of_styles(group: str, styles: Mapping[str, Style], rules: Rules) -> Iterator[Figure]:
    for name, style in styles.items():
        first, explained = diagnose(games_of(style, name, rules, GAMES_A_STYLE))
        yield Figure(
            f"{group}, {name}: told {first} first; the top three explain",
            explained,
            "% of the loss",
            target="at least 70, and a habit of the style's first",
            met=explained >= 70 and first in style.habits,
        )


def _of_planted_flaws() -> Iterator[Figure]:
    named = {habit: named_first(habit, MAIN, PLAYERS_A_FLAW) for habit in FLAWS}
    for habit, names in named.items():
        yield Figure(f"{habit} named first", names[habit], f"of {dict(names)}")
    players = sum(names.total() for names in named.values())
    share = 100 * sum(names[habit] for habit, names in named.items()) / players
    unit = f"% of {players} players"
    yield Figure("planted flaw named first", share, unit, target="at least 90", met=share >= 90)
