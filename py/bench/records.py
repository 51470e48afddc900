"""What a long history costs: the first roll, the records page, storage and an import."""

from collections.abc import Iterator
from time import perf_counter

from tasks.pages import hosted
from tasks.samples import as_storage, many_games
from tasks.shell import DIST
from yacht.app import backup

from .browser import first_roll, new_profile
from .figure import Figure

RUNS = 5
CHROMIUM_QUOTA = 5 * 2**20
# Two timings of the same thing differ by about this much.
NOISE = 1.1


def measure() -> Iterator[Figure]:
    with hosted(DIST) as host:
        empty_roll, empty_page = _timings(host.url, 0)
        for count in (500, 5000):
            roll, page = _timings(host.url, count)
            name, same = f"{count} games", roll <= NOISE * empty_roll
            yield Figure(f"{name}, first roll", roll, "ms", empty_roll, "none", "no slower", same)
            yield Figure(f"{name}, #records", page, "ms", empty_page, "none", "< 1 s", page < 1000)
        size = sum(len(key + text) for key, text in as_storage(*many_games(5000)).items())
        fits = size < CHROMIUM_QUOTA
        yield Figure(
            "5000 games, stored",
            size / 1000,
            "thousand characters",
            CHROMIUM_QUOTA / 1000,
            "the quota",
            "< 1",
            fits,
        )
        yield _import(host.url, 5000)


def _timings(url: str, count: int) -> tuple[float, float]:
    """The best first roll of a return visit, and the slowest first opening of the records."""
    rolls, pages = [], []
    with new_profile(url) as table:
        table.open().offline_ready().store(as_storage(*many_games(count)))
        for _ in range(RUNS):
            rolls.append(first_roll(table)["roll"])
            table.score()
            table.offline_ready()
            visit = (
                f"() => stopwatch.visit('#records', '[data-testid=games][data-value=\"{count}\"]')"
            )
            pages.append(table.page.evaluate(visit))
    return min(rolls), max(pages)


def _import(url: str, count: int) -> Figure:
    games = {game.id: game.as_text() for game in many_games(count)}
    content = backup.export(games, {}, {}, "")["text"].encode()
    start = perf_counter()
    backup.check(list(games.values()))
    native = perf_counter() - start
    with new_profile(url) as table:
        table.open("#records").offline_ready()
        start = perf_counter()
        table["import"].set_input_files(
            {"name": "b.json", "mimeType": "text/plain", "buffer": content}
        )
        table.wait_for(f"[data-testid=games][data-value='{count}']")
        return Figure(
            f"{count} games, import", perf_counter() - start, "s", native, "native Python"
        )
