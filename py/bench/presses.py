"""From a press to its answer on screen: moves, hints and the review."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from tasks.driving import Table
from tasks.pages import hosted
from tasks.samples import as_storage, many_games
from tasks.shell import DIST
from yacht import coach, tables

from .browser import Native, new_profile, percentile
from .figure import Figure

GAMES = 5
REVIEWS = 10
LIMITS = {"press": 50, "hint": 50, "hint for a target": 50, "review": 1000}

Times = dict[str, list[float]]


def measure() -> Iterator[Figure]:
    times: Times = defaultdict(list)
    with hosted(DIST) as host, new_profile(host.url) as table:
        natives = {name: Native(table) for name in LIMITS if name != "press"}
        games = many_games(REVIEWS + 1)
        # With a record to beat, the meter is at work during the presses.
        table.open().store(as_storage(*games))
        table.reload().offline_ready()
        for _ in range(GAMES):
            _play(table, times)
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
                visit = "id => stopwatch.visit('#review=' + id, '[data-testid=chase]')"
                times["review"].append(table.page.evaluate(visit, game.id))

    for name, limit in LIMITS.items():
        value = percentile(times[name])
        baseline = (
            (percentile(natives[name].times), "native Python")
            if name in natives
            else (percentile(times["idle"]), "a press on nothing")
        )
        label = f"{name}, 95th percentile of {len(times[name])}"
        yield Figure(label, value, "ms", *baseline, f"< {limit} ms", value < limit)


def _timed(table: Table, hook: str, answer: str) -> float:
    table.page.evaluate("selector => stopwatch.arm(selector)", answer)
    table[hook].click()
    return float(table.page.evaluate("() => stopwatch.lap"))


def _play(table: Table, times: Times) -> None:
    timed = partial(_timed, table)
    while not table["result"].count():
        times["idle"].append(timed("prompt", "body"))
        for rolls_left in (2, 1):
            times["press"].append(timed("roll", f"[data-rolls-left='{rolls_left}']"))
            die = f"die-{rolls_left}"
            times["press"].append(timed(die, f"[data-testid={die}][aria-pressed=true]"))
        box = table.page.locator("[data-highest]").first.get_attribute("data-testid") or ""
        times["press"].append(timed(box, f"[data-testid={box}][data-state=filled]"))
    _play_again(table)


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
                time = _timed(table, "hint", "[data-testid=advice]")
            yield time
            table.score()
        _play_again(table)


def _play_again(table: Table) -> None:
    table["rematch"].click()
    table.wait_for("[data-round='1']")


def _forget_turns() -> None:
    tables.forget()
    coach.warm_up(chances=True)
