"""Writes the container that `yacht.tables` reads, and the blocks of `values.bin`."""

import zlib
from collections.abc import Iterable, Sequence
from itertools import accumulate

import numpy as np

from yacht import tables, values
from yacht.states import BLOCK_ROWS, BLOCKS, ROWS, SUBTOTALS

from .kernel import Floats
from .model import Integers, layers, subtotals


def container(name: tables.Name, blocks: Iterable[Sequence[bytes]]) -> bytes:
    """A table's file. Each block comes in parts, which are deflated with a code each."""
    deflated = [min(_deflate(parts, way) for way in _STRATEGIES)[1] for parts in blocks]
    offsets = accumulate(map(len, deflated), initial=tables.HEADER.size + tables.OFFSETS.size)
    body = tables.OFFSETS.pack(*offsets) + b"".join(deflated)
    return tables.HEADER.pack(tables.MAGIC[name], tables.VERSION, zlib.crc32(body)) + body


def pack_values(means: Floats) -> bytes:
    steps = np.zeros((ROWS, SUBTOTALS), np.int64)
    for layer in layers():
        for row in layer:
            steps[row] = steps_along(row, means[row] * values.units_per_point(row))
    planes = [(steps >> 8 * plane).astype(np.uint8) for plane in range(values.PLANES)]
    blocks = (
        np.stack(planes).reshape(values.PLANES, BLOCK_ROWS, BLOCKS, SUBTOTALS).transpose(2, 0, 3, 1)
    )
    return container("values", ([plane.tobytes() for plane in block] for block in blocks))


def steps_along(row: int, by_subtotal: Floats) -> Integers:
    """Rounded, as the rise from one subtotal to the next; none at one that cannot occur."""
    possible = subtotals(row)
    # The figures never fall, except by the last bit of a float.
    rounded = np.maximum.accumulate(np.rint(by_subtotal[possible]).astype(np.int64))
    steps = np.zeros(SUBTOTALS, np.int64)
    steps[possible] = np.diff(rounded, prepend=0)
    return steps


_STRATEGIES = (zlib.Z_DEFAULT_STRATEGY, zlib.Z_FILTERED, zlib.Z_RLE)


def _deflate(parts: Sequence[bytes], strategy: int) -> tuple[int, bytes]:
    deflater = zlib.compressobj(zlib.Z_BEST_COMPRESSION, memLevel=9, strategy=strategy)
    data = b"".join(deflater.compress(part) + deflater.flush(zlib.Z_BLOCK) for part in parts)
    data += deflater.flush()
    return len(data), data
