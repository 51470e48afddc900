"""From a press to its answer on screen: rolling, holding and scoring."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle

from tasks.driving import SNAPSHOT_BYTES, Table
from tasks.earlier import LAST_RELEASE
from tasks.samples import as_storage, many_games

from .browser import new_profile, percentile, ready_hosts, releases, timed_press
from .figure import Figure

GAMES = 4
SNAPSHOTS = 3
OF_A_CLICK_ON_NOTHING = 2
FORGET_SNAPSHOT = "caches.delete('yacht-snapshot:' + location.pathname)"

Times = dict[str, list[float]]


def measure() -> Iterator[Figure]:
    times: dict[str, Times] = defaultdict(lambda: defaultdict(list))
    with ready_hosts(releases()) as hosts, new_profile("") as table:
        for name, host in hosts.items():
            table.url = host.url
            # With a record to beat, the meter is at work during the presses.
            table.open().store(as_storage(*many_games(10)))
            table.snapshot_ready() if name == "ours" else table.offline_ready()
        # The releases take turns, so that both meet the same noise.
        for _ in range(GAMES):
            for name, host in hosts.items():
                table.url = host.url
                _play(table.open().offline_ready(), times[name])
        table.url = hosts["ours"].url
        meanwhile = [time for _ in range(SNAPSHOTS) for time in _while_making_a_snapshot(table)]

    ours = times["ours"]
    presses = [*ours["roll"], *ours["hold"], *ours["score"]]
    name, value = f"a press, 95th percentile of {len(presses)}", percentile(presses)
    nothing = (percentile(ours["nothing"]), "a click on nothing")
    yield Figure.at_most(name, value, "ms", *nothing, OF_A_CLICK_ON_NOTHING)
    if last := times.get(LAST_RELEASE):
        before = percentile([*last["roll"], *last["hold"], *last["score"]])
        yield Figure.at_most(name, value, "ms", before, LAST_RELEASE, 1)
    for kind in ("roll", "hold", "score"):
        yield Figure(f"{kind} alone", percentile(ours[kind]), "ms", *nothing)
    name = f"hold while the snapshot is made, 95th percentile of {len(meanwhile)}"
    yield Figure(name, percentile(meanwhile), "ms", percentile(ours["hold"]), "at other times")


def _play(table: Table, times: Times) -> None:
    while not table["result"].count():
        for rolls_left in (2, 1):
            times["nothing"].append(timed_press(table, "prompt", "body"))
            times["roll"].append(timed_press(table, "roll", f"[data-rolls-left='{rolls_left}']"))
            die = f"die-{rolls_left}"
            times["hold"].append(timed_press(table, die, f"[data-testid={die}][aria-pressed=true]"))
        box = table.page.locator("[data-highest]").first.get_attribute("data-testid") or ""
        times["score"].append(timed_press(table, box, f"[data-testid={box}][data-state=filled]"))
    table["rematch"].click()
    table.wait_for("[data-round='1']")


def _while_making_a_snapshot(table: Table) -> Iterator[float]:
    table.open().page.evaluate(FORGET_SNAPSHOT)
    table.reload().roll()
    table.offline_ready()
    for place in cycle(range(5)):
        if table.page.evaluate(SNAPSHOT_BYTES):
            break
        pressed = str(place not in table.held).lower()
        die = f"die-{place}"
        yield timed_press(table, die, f"[data-testid={die}][aria-pressed={pressed}]")
    table.score()
