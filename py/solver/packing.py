"""Writes the container that `yacht.tables` reads, and the tables with one number a state."""

import zlib
from collections.abc import Iterable, Sequence
from itertools import accumulate, chain

import numpy as np

from yacht import tables
from yacht.coach import bonus, values
from yacht.rules import Rules

from .kernel import Floats
from .model import Integers, layers, subtotals


def container(name: tables.Name, blocks: Iterable[Sequence[bytes]]) -> bytes:
    """A table's file. Each block comes in parts, which are deflated with a code each."""
    deflated = [min(_deflate(parts, way) for way in _STRATEGIES)[1] for parts in blocks]
    offsets = accumulate(map(len, deflated), initial=tables.HEADER.size + tables.OFFSETS.size)
    body = tables.OFFSETS.pack(*offsets) + b"".join(deflated)
    return tables.HEADER.pack(tables.MAGIC[name], tables.VERSION, zlib.crc32(body)) + body


def pack_values(rules: Rules, exact: Floats) -> bytes:
    steps = np.zeros(exact.shape, np.int64)
    for row in chain(*layers(rules)):
        steps[row] = steps_along(rules, row, exact[row] * values.units_per_point(rules, row))
    if steps.max() >> 8 * values.PLANES:
        raise ValueError(f"{rules.id}: its mean is too high for the format of values.bin")
    return _in_planes("values", steps, values.PLANES)


def pack_bonus(rules: Rules, chances: Floats) -> bytes:
    steps = np.zeros(chances.shape, np.int64)
    for row in chain(*layers(rules)):
        # The reader knows a bonus that is won. A higher subtotal can make an open one less likely.
        unwon = [subtotal for subtotal in subtotals(rules, row) if subtotal < rules.upper_goal]
        steps[row, unwon] = np.diff(np.rint(chances[row, unwon] * bonus.UNITS), prepend=0)
    return _in_planes("bonus", steps, 1)


def steps_along(rules: Rules, row: int, by_subtotal: Floats) -> Integers:
    """Rounded, as the rise from one subtotal to the next; none at one that cannot occur."""
    possible = subtotals(rules, row)
    # The figures never fall, except by the last bit of a float.
    rounded = np.maximum.accumulate(np.rint(by_subtotal[possible]).astype(np.int64))
    steps = np.zeros(len(by_subtotal), np.int64)
    steps[possible] = np.diff(rounded, prepend=0)
    return steps


def _in_planes(name: tables.Name, steps: Integers, count: int) -> bytes:
    """Steps by [row, subtotal], as blocks of bytes by [plane, subtotal, place]."""
    planes = np.stack([(steps >> 8 * plane).astype(np.uint8) for plane in range(count)])
    blocks = planes.reshape(count, -1, tables.BLOCKS, steps.shape[1]).transpose(2, 0, 3, 1)
    return container(name, ([plane.tobytes() for plane in block] for block in blocks))


_STRATEGIES = (zlib.Z_DEFAULT_STRATEGY, zlib.Z_FILTERED, zlib.Z_RLE)


def _deflate(parts: Sequence[bytes], strategy: int) -> tuple[int, bytes]:
    deflater = zlib.compressobj(zlib.Z_BEST_COMPRESSION, memLevel=9, strategy=strategy)
    data = b"".join(deflater.compress(part) + deflater.flush(zlib.Z_BLOCK) for part in parts)
    data += deflater.flush()
    return len(data), data
