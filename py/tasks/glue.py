"""Pyodide's glue script, without the exports that only extension modules would use.

The WebAssembly exports thousands of names, and a third of the script binds each to a variable.
The engine loads no extension module, and every start would pay for reading them.
"""

import re

from .shell import Failure

_BINDINGS = re.compile(r"var ([\w,]+);function assignWasmExports\(wasmExports\)\{([^}]*)\}")


def trimmed(glue: str, loader: str) -> str:
    """A binding stays if either script mentions it anywhere else."""
    if not (found := _BINDINGS.search(glue)):
        raise Failure("This Pyodide binds its exports in another way: see docs/build.md.")
    before, after = glue[: found.start()], glue[found.end() :]
    mentioned = set(re.findall(r"\w+", before + after + loader))
    bindings = ";".join(one for one in found[2].split(";") if mentioned & _names(one))
    bound = _names(bindings)
    variables = ",".join(name for name in found[1].split(",") if name in bound)
    return f"{before}var {variables};function assignWasmExports(wasmExports){{{bindings}}}{after}"


def exports_read_by(glue: str) -> list[str]:
    return sorted(set(re.findall(r'wasmExports(?:\["|\.)(\w+)', glue)))


def _names(bindings: str) -> set[str]:
    """Of `_free=Module["_free"]=wasmExports["free"]`, `_free` and `free`."""
    return set(re.findall(r"\w+", bindings)) - {"Module", "wasmExports", "value", "0"}
