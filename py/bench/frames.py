"""Frames dropped while the table moves, with the page's processor slowed four times."""

import json
from collections import Counter
from collections.abc import Callable, Iterator

from tasks.driving import Table
from tasks.pages import hosted
from tasks.shell import DIST

from .browser import new_profile
from .figure import Figure

SLOWDOWN = 4
TURNS = 6
MOST_DROPPED_IN_A_ROLL = 5
# Its first roll is five alike.
YACHT_SEED = "577"
# The least that can move: it shows how many frames this machine drops whatever the page does.
ONE_SQUARE = """() => document.querySelector("[data-testid=roll]")
  .animate({ transform: ["none", "translateX(40px)"] }, 3000).finished.then(() => {})"""


def measure() -> Iterator[Figure]:
    with hosted(DIST) as host, new_profile(host.url) as table:
        table.open(f"#seed={YACHT_SEED}").snapshot_ready()
        device = table.page.context.new_cdp_session(table.page)
        device.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})

        def settle() -> None:
            table.page.evaluate("stopwatch.still()")

        def roll() -> None:
            table.roll()
            settle()

        def score() -> None:
            table.score()
            settle()

        floor = _dropped(table, lambda: table.page.evaluate(ONE_SQUARE))
        frames = {"a Yacht": _dropped(table, roll), "scores": Counter(), "rolls": Counter()}
        for _ in range(TURNS):
            frames["scores"] += _dropped(table, score)
            frames["rolls"] += _dropped(table, roll)
            frames["rolls"] += _dropped(table, roll)
    frames["rolls and scores"] = frames["rolls"] + frames["scores"]
    for name, counts in {**frames, "one sliding button": floor}.items():
        share = 100 * counts["dropped"] / counts["due"]
        figure = Figure(f"dropped of {counts['due']} frames in {name}", share, "%")
        if name == "rolls":
            limit = MOST_DROPPED_IN_A_ROLL
            figure = figure._replace(target=f"≤ {limit}%", met=share <= limit)
        yield figure


def _dropped(table: Table, motion: Callable[[], object]) -> Counter[str]:
    """The frames that were `due`, and those `dropped`, by the compositor's own account."""
    browser = table.page.context.browser
    assert browser
    browser.start_tracing(categories=["disabled-by-default-devtools.timeline.frame"])
    motion()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    reports = (event.get("args", {}).get("frame_reporter") for event in events)
    # A frame that the page was late for is reported a second time, as a fork.
    states = Counter(one["state"] for one in reports if one and one.get("frame_type") != "FORKED")
    due = states.total() - states["STATE_NO_UPDATE_DESIRED"]
    return Counter(due=due, dropped=states["STATE_DROPPED"])
