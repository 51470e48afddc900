"""`python -m solver [ID ...]` solves the rule sets named, or all, and rewrites their tables."""

import sys
from typing import NoReturn

from tqdm import tqdm

from yacht import tables
from yacht.errors import Refusal
from yacht.rules import Rules, find

from . import curves, perfect_play, playbook, puzzles, values
from .model import layers
from .packing import pack_bonus, pack_values
from .sketch import pack_chances


def main() -> None:
    try:
        chosen = [find(name) for name in sys.argv[1:]] or tables.solved_by_the_build()
    except Refusal as refusal:
        sys.exit(f"Nothing was solved: {refusal}.")
    if unwanted := [rules.id for rules in chosen if not rules.has_tables]:
        sys.exit(f"Nothing was solved: {unwanted[0]} is not a preset with an upper bonus.")
    for rules in chosen:
        solve(rules)


def solve(rules: Rules) -> None:
    rows = sum(map(len, layers(rules)))
    unfinished = rows - len(layers(rules)[0])
    with _bar(rules, "solving for the mean", unfinished) as bar:
        exact_values = values.values(rules, bar.update)
    print(f"A new game of {rules.id} is worth {exact_values[0, 0]:.6f} points.")
    files: dict[tables.Name, bytes] = {"values": pack_values(rules, exact_values)}
    bonus_chance = 0.0
    if rules.upper_bonus:
        with _bar(rules, "following the upper bonus", unfinished) as bar:
            bonus = values.bonus_chances(rules, exact_values, bar.update)
        files["bonus"], bonus_chance = pack_bonus(rules, bonus), float(bonus[0, 0])
    if rules.has_targets:
        with _bar(rules, "finding what is certain", unfinished) as bar:
            floors = values.floors(rules, bar.update)
        with _bar(rules, "solving for every target", unfinished) as bar:
            exact = curves.solve(rules, bar.update)
        with _bar(rules, "sketching the chances", rows) as bar:
            files["chances"] = pack_chances(rules, exact, exact_values, floors, bar.update)
    # Written last, so that an interrupted solve leaves the old tables as they were.
    for name, data in files.items():
        _write(name, rules, data)
    if not rules.amendments:
        with _bar(rules, "searching for a playbook", None, " rules") as bar:
            playbook.write(rules, bar.update)
        puzzles.write(rules)
        with _bar(rules, "playing perfect games", perfect_play.GAMES, " games") as bar:
            perfect_play.write(rules, float(exact_values[0, 0]), bonus_chance, bar.update)


def _bar(rules: Rules, title: str, total: int | None, unit: str = " rows") -> "tqdm[NoReturn]":
    return tqdm(desc=f"{rules.id}: {title}", total=total, unit=unit)


def _write(name: tables.Name, rules: Rules, data: bytes) -> None:
    path = tables.path(name, rules)
    path.parent.mkdir(exist_ok=True)
    draft = path.with_suffix(".part")
    draft.write_bytes(data)
    draft.replace(path)
    print(f"Wrote {path}: {len(data):,} bytes.")


if __name__ == "__main__":
    main()
