"""The stored runs of puzzles. Each seed has one, so that no link or reload gives a second try."""

import json
import re
from collections.abc import Iterable
from datetime import date
from typing import Any, NamedTuple
from urllib.parse import urlencode

from yacht.app.storage import codec
from yacht.app.storage.transaction import Transaction
from yacht.game import Move, Position
from yacht.puzzles import LIVES, key_of, position_of
from yacht.rules import Rules, find

from . import documents
from .drill import read_move, write_move

KEY = "runs"
VERSION = 1
# So many of the latest are kept, and each game's best.
MOST_RUNS = 150
RIGHT, WRONG = "1", "0"


class Run(NamedTuple):
    rules: Rules
    seed: str
    day: str
    """When it was last answered."""
    marks: str = ""
    """`RIGHT` or `WRONG`, for each answer so far."""
    shown: tuple[Position, Move] | None = None
    """The latest answer, until the player has gone on from it."""

    @property
    def id(self) -> str:
        return f"{self.rules.id}/{self.seed}"

    @property
    def fragment(self) -> str:
        return urlencode({"run": self.seed, "rules": self.rules.id})

    @property
    def score(self) -> int:
        return self.marks.count(RIGHT)

    @property
    def lives(self) -> int:
        return LIVES - self.marks.count(WRONG)


class Runs(NamedTuple):
    by_id: dict[str, Run]
    current: str | None = None
    """The id of the run that the bare address opens."""

    def with_run(self, run: Run) -> "Runs":
        others = {id_: other for id_, other in self.by_id.items() if id_ != run.id}
        return self._replace(by_id=others | {run.id: run})


def load(tx: Transaction) -> Runs:
    return documents.load(tx, KEY, read)


def store(tx: Transaction, runs: Runs) -> None:
    tx.store_document(KEY, write(runs))


def bests(runs: Iterable[Run]) -> dict[Rules, Run]:
    """Each game's run with the most right answers, if it has any."""
    return {run.rules: run for run in sorted(runs, key=lambda run: run.score) if run.score}


def merged(ours: Runs, theirs: Runs) -> Runs:
    """Of two copies of a run, the one that got further stays."""
    both = [*theirs.by_id.values(), *ours.by_id.values()]
    furthest_last = sorted(both, key=lambda run: (len(run.marks), run.marks, not run.shown))
    return ours._replace(by_id={run.id: run for run in furthest_last})


def take_in(tx: Transaction, theirs: str) -> None:
    store(tx, merged(load(tx), read(theirs)))


def write(runs: Runs) -> str:
    latest_last = sorted(runs.by_id.values(), key=lambda run: run.day)
    kept = {run.id for run in (*bests(latest_last).values(), *latest_last[-MOST_RUNS:])}
    rows = {run.id: _row(run) for run in latest_last if run.id in (*kept, runs.current)}
    data = {"version": VERSION, "current": runs.current, "runs": rows}
    return json.dumps(data, separators=(",", ":"))


def read(text: str | None) -> Runs:
    if text is None:
        return Runs({})
    with documents.reading(text, VERSION, "the runs of puzzles") as data:
        by_id = {id_: _run(id_, *fields) for id_, fields in data["runs"].items()}
        return Runs(by_id, data["current"] if data["current"] in by_id else None)


def _row(run: Run) -> list[object]:
    if not run.shown:
        return [run.day, run.marks]
    position, move = run.shown
    return [run.day, run.marks, key_of(position, is_sorted=False), write_move(move)]


def _run(id_: str, day: Any, marks: Any, key: Any = None, move: Any = None) -> Run:
    rules, _, seed = id_.partition("/")
    shown = (position_of(key), read_move(position_of(key), move)) if key and marks else None
    run = Run(find(rules), seed, date.fromisoformat(day).isoformat(), marks, shown)
    if not re.fullmatch(f"[{RIGHT}{WRONG}]*", marks) or run.lives < 0 or not codec.is_seed(seed):
        raise ValueError("a run is miswritten")
    return run
