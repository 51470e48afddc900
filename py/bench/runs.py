"""Whether a better player gets a clearly longer run of puzzles."""

from collections.abc import Iterator

from bench.figure import Figure
from bench.lessons import Bot, at_level
from yacht import advise, playbook, puzzles
from yacht.estimate import mean_of
from yacht.review.grades import NEAR_ENOUGH
from yacht.rules import RULE_SETS, Rules

RUNS = 40


def measure() -> Iterator[Figure]:
    for rules in RULE_SETS.values():
        to_beat = 0.0
        for name, bot in players(rules).items():
            scores = [score(bot, rules, f"runs/{number}") for number in range(RUNS)]
            found, puzzles_in_all = mean_of(scores), len(puzzles.run(rules, "any"))
            is_met = found.value - found.margin > to_beat and max(scores) < puzzles_in_all / 2
            unit = f"± {found.margin:.1f} right, at most {max(scores)}"
            target = "clearly above the last, and it ends"
            yield Figure(f"{rules.id}: {name}", found.value, unit, target=target, met=is_met)
            to_beat = found.value + found.margin


def players(rules: Rules) -> dict[str, Bot]:
    """The weakest first."""
    return {
        "the easy computer": at_level("easy"),
        "the good computer": at_level("good"),
        "the playbook": playbook(rules).choose,
    }


def score(bot: Bot, rules: Rules, seed: str) -> int:
    right = wrong = 0
    for position in map(puzzles.position_of, puzzles.run(rules, seed)):
        situation = position.card, position.dice, position.rolls_left
        given, choices = bot(*situation), advise(*situation)
        move = given if isinstance(given, str) else tuple(sorted(given))
        chosen = next(choice for choice in choices if move in (choice.box, choice.keep))
        if choices[0].expected - chosen.expected <= NEAR_ENOUGH:
            right += 1
        elif (wrong := wrong + 1) == puzzles.LIVES:
            break
    return right
