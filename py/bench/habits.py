"""How much loss the habits explain, whether they find a flaw, and how good their rules are."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from bench import games
from bench.figure import Figure
from bench.flaws import FLAWS, with_flaw
from yacht import review, simulation
from yacht.app.grading import grades
from yacht.coach.habits import findings
from yacht.coach.habits.catalogue import HABITS, HabitId
from yacht.coach.habits.situation import Situation
from yacht.game import Game
from yacht.rules import MAIN, RULE_SETS, Rules

# The habits were found in games from other seeds.
SEED = "habits"
LEVELS = ("easy", "good")
GAMES = 200
GAMES_A_PLAYER = 10
PLAYERS = {rules: 20 if rules is MAIN else 5 for rules in RULE_SETS.values()}
# Ties differ by rounding alone.
EQUAL = 1e-9


def measure() -> Iterator[Figure]:
    for rules in RULE_SETS.values():
        yield from (f._replace(name=f"{rules.id}: {f.name}") for f in _of_rules(rules))


def _of_rules(rules: Rules) -> Iterator[Figure]:
    played = {
        level: [games.solo_game(f"{SEED}/{level}/{n}", level, rules) for n in range(GAMES)]
        for level in LEVELS
    }
    for level, own in played.items():
        shares = shares_of_loss(own)
        for habit, share in shares.items():
            yield Figure(f"loss of {level} to {habit}", share, "%")
        share = sum(shares.values())
        name = f"loss of {level} that habits explain"
        yield Figure(name, share, "%", target="at least 80", met=share >= 80)
    verdicts = rule_verdicts([game for own in played.values() for game in own])
    for habit, right in verdicts.items():
        unit = f"% of {len(right)} positions"
        yield Figure(f"rule of {habit} is right", 100 * sum(right) / len(right), unit)
    named = {habit: named_first(habit, rules, PLAYERS[rules]) for habit in verdicts}
    for habit, names in named.items():
        yield Figure(f"{habit} named first", names[habit], f"of {names.total()} players")
    players = sum(names.total() for names in named.values())
    share = 100 * sum(names[habit] for habit, names in named.items()) / players
    unit = f"% of {players} players"
    yield Figure("planted flaw named first", share, unit, target="at least 90", met=share >= 90)


def shares_of_loss(played: list[Game]) -> dict[HabitId, float]:
    """In percent, largest first."""
    found = [grades.examine(game) for game in played]
    loss = sum(finding.cost for game in found for finding in game) / len(played)
    prices = findings.prices(map(findings.tally, found))
    return {habit: 100 * price / loss for habit, price in prices.items()}


def rule_verdicts(played: list[Game]) -> dict[HabitId, list[bool]]:
    """Wherever a rule speaks, whether its move is as good as the best of those it warns against."""
    verdicts = defaultdict(list)
    for position, choices, _ in (made for game in played for made in review.decisions(game, 0)):
        seen = Situation(position.card, position.dice, position.rolls_left)
        costs = findings.costs_of(choices)
        for habit, fork_of in HABITS.items():
            if (lead := findings.lead_of_rule(fork_of(seen), costs)) is not None:
                verdicts[habit].append(lead > -EQUAL)
    return {habit: verdicts[habit] for habit in HABITS if habit in verdicts}


def named_first(habit: HabitId, rules: Rules, players: int) -> Counter[HabitId | None]:
    """What is named first for players with this flaw. One whom it cost nothing is left out."""
    bot, names = with_flaw(FLAWS[habit]), Counter[HabitId | None]()
    for player in range(players):
        seeds = [f"{SEED}/{habit}/{player}/{n}" for n in range(GAMES_A_PLAYER)]
        own = [findings.tally(grades.examine(simulation.play(bot, seed, rules))) for seed in seeds]
        if any(tally.slips for game in own for tally in game.values()):
            names[next(iter(findings.prices(own)), None)] += 1
    return names
