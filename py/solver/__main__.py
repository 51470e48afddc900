"""`python -m solver` solves the game and rewrites both of the coach's tables."""

from typing import NoReturn

from tqdm import tqdm

from yacht import tables

from . import curves, spread, worths
from .model import layers
from .packing import pack_values
from .sketch import pack_chances


def main() -> None:
    rows = sum(map(len, layers()))
    unfinished = rows - len(layers()[0])
    with _bar("Solving for the mean", unfinished) as bar:
        means = worths.means(bar.update)
    print(f"A new game is worth {means[0, 0]:.6f} points.")
    with _bar("Finding what is certain", unfinished) as bar:
        floors = worths.floors(bar.update)
    with _bar("Solving for every target", unfinished) as bar:
        exact = curves.solve(bar.update)
    with _bar("Sketching the chances", rows) as bar:
        chances = pack_chances(exact, means, floors, bar.update)
    # Written last, so that an interrupted solve leaves the old pair as it was.
    _write("values", pack_values(means))
    _write("chances", chances)
    with _bar("Playing perfect games", spread.GAMES, " games") as bar:
        spread.write(bar.update)


def _bar(title: str, total: int, unit: str = " rows") -> "tqdm[NoReturn]":
    return tqdm(desc=title, total=total, unit=unit)


def _write(name: tables.Name, data: bytes) -> None:
    draft = tables.path(name).with_suffix(".part")
    draft.write_bytes(data)
    draft.replace(tables.path(name))
    print(f"Wrote {tables.path(name)}: {len(data):,} bytes.")


if __name__ == "__main__":
    main()
