"""Pyodide without the exports that only extension modules would use. The engine loads none.

Its WebAssembly exports thousands of names, and a third of its script binds each to a variable.
Reading, wrapping and registering them would slow every start.
"""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple

from .shell import Failure

_BINDINGS = re.compile(r"var ([\w,]+);function assignWasmExports\(wasmExports\)\{([^}]*)\}")
_WASM_HEADER_SIZE = 8
_EXPORT_SECTION = 7


class Pyodide(NamedTuple):
    loader: bytes
    glue: bytes
    wasm: bytes


def trimmed(stock: Pyodide) -> Pyodide:
    """What stays is whatever the scripts mention, other than to bind it."""
    glue = stock.glue.decode()
    if not (found := _BINDINGS.search(glue)):
        raise Failure("This Pyodide binds its exports in another way: see docs/build.md.")
    before, after = glue[: found.start()], glue[found.end() :]
    mentioned = set(re.findall(r"\w+", before + after + stock.loader.decode()))
    bindings = [one for one in found[2].split(";") if mentioned & _names(one)]
    kept = set().union(*map(_names, bindings))
    variables = ",".join(name for name in found[1].split(",") if name in kept)
    block = f"var {variables};function assignWasmExports(wasmExports){{{';'.join(bindings)}}}"
    wasm = _exporting(stock.wasm, kept | mentioned)
    return Pyodide(stock.loader, (before + block + after).encode(), wasm)


def _names(binding: str) -> set[str]:
    """Of `_free=Module["_free"]=wasmExports["free"]`, `_free` and `free`."""
    return set(re.findall(r"\w+", binding)) - {"Module", "wasmExports", "value", "0"}


def _exporting(wasm: bytes, names: set[str]) -> bytes:
    """The same module, with no exports but these."""
    source, parts = BytesIO(wasm[_WASM_HEADER_SIZE:]), [wasm[:_WASM_HEADER_SIZE]]
    while kind := source.read(1):
        section = source.read(_read_number(source))
        if kind[0] == _EXPORT_SECTION:
            kept = list(_exports(BytesIO(section), names))
            section = _number(len(kept)) + b"".join(kept)
        parts += [kind, _number(len(section)), section]
    return b"".join(parts)


def _exports(section: BytesIO, names: set[str]) -> Iterator[bytes]:
    for _ in range(_read_number(section)):
        name = section.read(_read_number(section))
        kind, index = section.read(1), _read_number(section)
        if name.decode() in names:
            yield _number(len(name)) + name + kind + _number(index)


def _read_number(source: BytesIO) -> int:
    """In LEB128: seven bits to a byte, lowest first. The eighth says that more follow."""
    (byte,) = source.read(1)
    return byte if byte < 0x80 else byte - 0x80 + (_read_number(source) << 7)


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)
