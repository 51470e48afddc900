"""Whether grading old games in the background delays a press."""

from collections.abc import Iterator
from time import perf_counter

from tasks.driving import Table
from tasks.pages import hosted
from tasks.samples import as_storage, many_games
from tasks.shell import DIST
from yacht.app.storage import summary

from .browser import new_profile, percentile, timed_press
from .figure import Figure

GAMES = 1000
TURNS = 12
LIMIT = 50
GRADED = "() => Object.values(localStorage).filter((text) => text.includes('\"grade\"')).length"


def measure() -> Iterator[Figure]:
    graded = many_games(GAMES)
    ungraded = [summary.refreshed(game._replace(summary=None)) for game in graded]
    times = {}
    for name, games in (("rest", graded), ("grading", ungraded)):
        with hosted(DIST) as host, new_profile(host.url) as table:
            table.open().store(as_storage(*games))
            table.reload().snapshot_ready()
            start = perf_counter()
            table.go("#progress")
            table.wait_for("[data-testid=lesson-0][data-value]")
            until_lessons = perf_counter() - start
            table.go("#")
            before = table.page.evaluate(GRADED)
            times[name] = list(_presses(table))
            after = table.page.evaluate(GRADED)
    if not before < after < GAMES:
        raise RuntimeError("the presses were not made while games were being graded")
    yield Figure(f"{GAMES} games to grade, until skill and lessons are final", until_lessons, "s")
    value, at_rest = percentile(times["grading"]), percentile(times["rest"])
    name = f"press while grading, 95th percentile of {len(times['grading'])}"
    yield Figure(name, value, "ms", at_rest, "at rest", f"< {LIMIT} ms", value < LIMIT)


def _presses(table: Table) -> Iterator[float]:
    for _ in range(TURNS):
        for rolls_left in (2, 1, 0):
            yield timed_press(table, "roll", f"[data-rolls-left='{rolls_left}']")
        box = table.page.locator("[data-highest]").first.get_attribute("data-testid") or ""
        yield timed_press(table, box, f"[data-testid={box}][data-state=filled]")
