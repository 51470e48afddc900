"""Solving the coach of house rules in the browser, and what that costs a press."""

from collections.abc import Iterator
from itertools import cycle
from time import perf_counter, process_time

from tasks.driving import CONFIRMED, Table
from tasks.pages import hosted
from tasks.shell import DIST
from yacht.coach.solving import Solution
from yacht.rules import find

from .browser import new_profile, percentile, timed_press
from .figure import Figure

# A common preset, and the rules that take longest.
RULES = ("generala:yacht=60", "yatzy:upper_bonus=0")
SOLVING = "[data-testid=solving]"
HOLDS = 40


def measure() -> Iterator[Figure]:
    with hosted(DIST) as host, new_profile(host.url) as table:
        table.open().snapshot_ready()
        for rules in RULES:
            seconds = _seconds_in_the_browser(table, rules)
            native = _native_seconds(rules)
            yield Figure(f"{rules}: solved in the browser", seconds, "s", native, "native Python")
        stored = len(table.storage()["yacht:coaches"])
        yield Figure("both, stored", stored, "characters")

        table.go("seed=bench&rules=yatzy:upper_bonus=0,yacht=60")
        table.wait_for(SOLVING)
        table.roll()
        meanwhile = percentile(_holds(table))
        if not table["solving"].count():
            raise RuntimeError("the coach was solved before the presses ended")
        table.open(f"?again#seed=bench&rules={RULES[1]}").roll()
        name = f"a hold while the coach is solved, 95th percentile of {HOLDS}"
        yield Figure(name, meanwhile, "ms", percentile(_holds(table)), "at other times")


def _seconds_in_the_browser(table: Table, rules: str) -> float:
    start = perf_counter()
    table.go(f"seed=bench&rules={rules}")
    table.wait_for(SOLVING)
    table.page.wait_for_selector(SOLVING, state="detached", timeout=600_000)
    return perf_counter() - start


def _native_seconds(rules: str) -> float:
    solution, start = Solution(find(rules)), process_time()
    solution.advance(solution.rows)
    return process_time() - start


def _holds(table: Table) -> list[float]:
    states = cycle(("true", "false"))
    answers = [f"[data-testid=die-0][aria-pressed={next(states)}]" for _ in range(HOLDS)]
    return [timed_press(table, "die-0", answer + CONFIRMED) for answer in answers]
