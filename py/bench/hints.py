"""From a press to its answer on screen: hints and the review."""

from collections import defaultdict
from collections.abc import Iterator

from tasks.driving import Table
from tasks.pages import hosted
from tasks.samples import as_storage, many_games
from tasks.shell import DIST
from yacht import coach, tables

from .browser import Native, new_profile, percentile, timed_press
from .figure import Figure

GAMES = 5
REVIEWS = 10
LIMITS = {"hint": 50, "hint for a target": 50, "review": 1000}

Times = dict[str, list[float]]


def measure() -> Iterator[Figure]:
    times: Times = defaultdict(list)
    with hosted(DIST) as host, new_profile(host.url) as table:
        natives = {name: Native(table) for name in LIMITS}
        games = many_games(REVIEWS + 1)
        table.open().store(as_storage(*games))
        table.reload().snapshot_ready()
        table.from_menu("settings")
        # Otherwise the meter would have worked out each turn before the hint does.
        table["setting-meter"].click()
        table["close"].click()
        for name, aim in (("hint", "mean"), ("hint for a target", "target")):
            times[name] = list(_hints(table, aim, natives[name]))
        for game in games[1:]:
            _forget_turns()
            table.go("#rules")
            table.wait_for("[data-page=rules]")
            with natives["review"]:
                visit = "id => stopwatch.visit('#review=' + id, '[data-testid=luck]')"
                times["review"].append(table.page.evaluate(visit, game.id))

    for name, limit in LIMITS.items():
        value = percentile(times[name])
        baseline = (percentile(natives[name].times), "native Python")
        label = f"{name}, 95th percentile of {len(times[name])}"
        yield Figure(label, value, "ms", *baseline, f"< {limit} ms", value < limit)


def _hints(table: Table, aim: str, native: Native) -> Iterator[float]:
    """Each hint is the first of its turn, and is asked for as soon as the dice show."""
    _forget_turns()
    for _ in range(GAMES):
        table.roll()
        table["hint"].click()
        table["confirm"].click()
        table["aim"].select_option(aim)
        table.wait_for("[data-testid=advice]")
        table.score()
        while not table["result"].count():
            table.roll()
            with native:
                time = timed_press(table, "hint", "[data-testid=advice]")
            yield time
            table.score()
        _play_again(table)


def _play_again(table: Table) -> None:
    table["rematch"].click()
    table.wait_for("[data-round='1']")


def _forget_turns() -> None:
    tables.forget()
    coach.warm_up(chances=True)
