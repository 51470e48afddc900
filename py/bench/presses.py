"""From a press to its answer on screen: moves, hints and the review."""

import json
import time
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from tasks.driving import Table
from tasks.pages import hosted
from tasks.samples import as_storage, many_games
from tasks.shell import DIST
from yacht import coach, tables
from yacht.app import api

from .browser import new_profile, percentile
from .figure import Figure

GAMES = 5
REVIEWS = 10
TARGET = "300"

Times = dict[str, list[float]]


def measure() -> Iterator[Figure]:
    browser: Times = defaultdict(list)
    native: Times = defaultdict(list)
    with hosted(DIST) as host, new_profile(host.url) as table:
        games = many_games(REVIEWS + 1)
        # With a record to beat, the meter is at work during the presses.
        table.open().store(as_storage(*games))
        table.reload().offline_ready()
        for _ in range(GAMES):
            _play(table, browser)
        table["settings"].click()
        # Otherwise the meter would have worked out each turn before the hint does.
        table["setting-meter"].click()
        table["close"].click()
        for target in (None, TARGET):
            _ask_for_hints(table, target, browser, native)
        for game in games[1:]:
            visit = "id => stopwatch.visit('#review=' + id, '[data-testid=chase]')"
            browser["review"].append(table.page.evaluate(visit, game.id))
            _forget_turns()
            native["review"].append(
                _natively("seat_review", game=game.as_text(), seat=0)
                + _natively("record_chase", game=game.as_text(), target=int(TARGET))
            )

    idle = percentile(browser["idle"])
    for name, limit in (("press", 50), ("hint", 50), ("hint for a target", 50), ("review", 1000)):
        value = percentile(browser[name])
        baseline = (
            (percentile(native[name]), "native Python")
            if name in native
            else (idle, "a press on nothing")
        )
        label = f"{name}, 95th percentile of {len(browser[name])}"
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
    table["rematch"].click()
    table.wait_for("[data-round='1']")


def _ask_for_hints(table: Table, target: str | None, browser: Times, native: Times) -> None:
    """Each hint is the first of its turn, and is asked for as soon as the dice show."""
    name = "hint for a target" if target else "hint"
    _forget_turns()
    for _ in range(GAMES):
        table.roll()
        table["hint"].click()
        table["confirm"].click()
        table["aim"].select_option("target" if target else "mean")
        table.score()
        while not table["result"].count():
            table.roll()
            browser[name].append(_timed(table, "hint", "[data-testid=advice]"))
            game = json.loads(table.storage()["yacht:picture"])["game"]
            desk = {"slots": {"solo": game}, "now": "", "entropy": ""}
            native[name].append(_natively("hint", desk=desk, slot="solo", target=target))
            table.score()
        table["rematch"].click()
        table.wait_for("[data-round='1']")


def _forget_turns() -> None:
    tables.forget()
    coach.warm_up(chances=True)


def _natively(op: str, **arguments: object) -> float:
    request = json.dumps({"op": op, **arguments})
    start = time.perf_counter()
    answer = api.call(request)
    elapsed = 1000 * (time.perf_counter() - start)
    if "refusal" in json.loads(answer):
        raise RuntimeError(answer)
    return elapsed
