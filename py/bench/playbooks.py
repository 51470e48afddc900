"""Each playbook's exact mean, beside perfect play and beside games that it really plays."""

from collections.abc import Iterator

from bench.figure import Figure
from yacht import Card, expected, playbook, simulate
from yacht.rules import RULE_SETS

GAMES = 300
LEAST_SHARE = 0.94
STANDARD_ERRORS = 3


def measure() -> Iterator[Figure]:
    for id_, rules in RULE_SETS.items():
        book, perfect = playbook(rules), expected(Card(rules=rules))
        name, is_met = f"{id_}: {len(book.lessons)} lessons", book.mean >= LEAST_SHARE * perfect
        yield Figure(name, book.mean, "points", perfect, "perfect", f"≥ {LEAST_SHARE}", is_met)
        report = simulate(book.choose, GAMES, "playbooks", rules)
        name, unit = f"{id_}: {GAMES} games, less their luck", f"± {report.loss_error:.2f}"
        agrees = abs(report.skill - book.mean) < STANDARD_ERRORS * report.loss_error
        yield Figure(name, report.skill, unit, target="the exact mean", met=agrees)
