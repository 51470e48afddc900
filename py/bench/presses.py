"""How soon the screen answers a roll, a hold and a box, and whether any task holds it up."""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle
from typing import Any

from tasks.driving import CONFIRMED, SNAPSHOT_BYTES, Table
from tasks.pages import hosted
from tasks.samples import as_storage, many_games
from tasks.shell import DIST
from yacht.rules import MAIN

from .browser import new_profile, percentile, timed_press
from .figure import Figure

GAMES = 2
SLOWDOWN = 4
TIMES_A_CLICK_ON_NOTHING = {"hold": 1.5, "roll": 1.5, "box": 2.5}
NOTHING = "a click on nothing"
FORGET_SNAPSHOT = "caches.delete('yacht-snapshot:' + location.pathname)"
# For the ending's news, its count and any celebration.
ENDING_MS = 3000


def measure() -> Iterator[Figure]:
    with hosted(DIST) as host, new_profile(host.url) as table:
        # With a record to beat, the meter is at work during the presses.
        table.open().store(as_storage(*many_games(10)))
        table.snapshot_ready().open().offline_ready()
        yield from _presses(table)
        yield _while_making_a_snapshot(table)
        yield from _long_tasks(table)


def _presses(table: Table) -> Iterator[Figure]:
    browser = table.page.context.browser
    assert browser
    browser.start_tracing(categories=["devtools.timeline"])
    presses = [press for game in range(GAMES) for press in _play(table, f"game-{game}")]
    durations = _event_timing(json.loads(browser.stop_tracing())["traceEvents"])
    first, whole = defaultdict(list), defaultdict(list)
    for (kind, answered), duration in zip(presses, durations, strict=True):
        first[kind].append(duration)
        whole[kind].append(answered)

    nothing = percentile(first[NOTHING])
    for kind, ratio in TIMES_A_CLICK_ON_NOTHING.items():
        name = f"a {kind} by Event Timing, 95th percentile of {len(first[kind])}"
        yield Figure.at_most(name, percentile(first[kind]), "ms", nothing, NOTHING, ratio)
    # Event Timing stops at the first frame, which does not yet have the engine's answer.
    for kind in TIMES_A_CLICK_ON_NOTHING:
        name = f"a {kind} until the engine's answer is drawn"
        yield Figure(name, percentile(whole[kind]), "ms", percentile(whole[NOTHING]), NOTHING)


def _event_timing(trace: list[dict[str, Any]]) -> list[float]:
    """Each press's longest event. A page is told these only from 16 ms, and in steps of 8."""
    longest: dict[int, float] = defaultdict(float)
    for event in trace:
        timing = event["args"].get("data", {}) if event["name"] == "EventTiming" else {}
        if press := timing.get("interactionId"):
            longest[press] = max(longest[press], timing["duration"])
    return [longest[press] for press in sorted(longest)]


def _long_tasks(table: Table) -> Iterator[Figure]:
    device = table.page.context.new_cdp_session(table.page)
    device.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    table.page.evaluate("stopwatch.noteLongTasks()")
    _play(table, "slowed")
    tasks = table.page.evaluate("stopwatch.longTasks")
    name = f"tasks over 50 ms in a whole game, slowed {SLOWDOWN} times"
    yield Figure(name, len(tasks), "", target="none", met=not tasks)
    if tasks:
        yield Figure("the longest", max(tasks), "ms")


def _play(table: Table, seed: str) -> list[tuple[str, float]]:
    """Each press of a whole game, with the milliseconds until its answer was drawn."""
    page, presses = table.page, []

    def press(kind: str, control: str, answer: str) -> None:
        # Not through a locator, whose own scripts would count as the page's work.
        page.mouse.click(*page.evaluate("both => stopwatch.aim(...both)", [control, answer]))
        presses.append((kind, page.evaluate("stopwatch.lap")))
        page.evaluate("stopwatch.still()")

    table.go(f"#seed={seed}")
    page.evaluate('stopwatch.until(\'[data-round="1"][data-rolls-left="3"]\')')
    for turn in range(1, MAIN.rounds + 1):
        for left in (2, 1):
            press(NOTHING, "[data-testid=prompt]", "body")
            press("roll", "[data-testid=roll]", f"[data-rolls-left='{left}']")
            die = f"[data-testid=die-{left}]"
            press("hold", die, f"{die}[aria-pressed=true]{CONFIRMED}")
        press("box", "[data-highest]", f"[data-round='{turn + 1}'], [data-testid=result]")
    page.wait_for_timeout(ENDING_MS)
    return presses


def _while_making_a_snapshot(table: Table) -> Figure:
    table.open().page.evaluate(FORGET_SNAPSHOT)
    table.reload().roll()
    table.offline_ready()
    times = []
    for place in cycle(range(5)):
        die, pressed = f"die-{place}", str(place not in table.held).lower()
        answer = f"[data-testid={die}][aria-pressed={pressed}]{CONFIRMED}"
        times.append(timed_press(table, die, answer))
        if table.page.evaluate(SNAPSHOT_BYTES):
            break
    name = f"a hold until its answer is drawn, while the snapshot is made, of {len(times)}"
    return Figure(name, percentile(times), "ms")
