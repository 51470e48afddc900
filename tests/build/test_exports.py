"""Trimming Pyodide's exports. The browser tests show that what is left is enough."""

import pytest

from tasks.exports import Pyodide, trimmed
from tasks.shell import Failure

LONG = "x" * 200
GLUE = (
    "var _free,_sqlite,_None,_run,wasmMemory;function assignWasmExports(wasmExports){"
    '_free=Module["_free"]=wasmExports["free"];'
    '_sqlite=Module["_sqlite"]=wasmExports["sqlite"];'
    '_None=Module["_None"]=wasmExports["None"].value>>>0;'
    '_run=Module["_run"]=wasmExports["run"];'
    'memory=Module["memory"]=wasmMemory=wasmExports["memory"]'
    "}_free(wasmMemory.value>>>0);wasmExports.ctors(Module)"
)


def wasm(size, *exports):
    section = b"\x07" + size + bytes([len(exports)]) + b"".join(exports)
    return b"\0asm\1\0\0\0" + b"\x01\x01\x00" + section + b"\x0a\x01\x00"


def test_only_what_a_script_mentions_is_bound_and_exported():
    free, run, memory = b"\x04free\x00\xac\x02", b"\x03run\x00\x01", b"\x06memory\x02\x00"
    unbound = b"\x05ctors\x00\x02"
    unused = b"\x06sqlite\x00\x03", b"\x04None\x03\x00", b"\xc8\x01" + LONG.encode() + b"\x00\x04"
    stock = wasm(b"\xfc\x01", free, *unused, run, memory, unbound)
    assert trimmed(Pyodide(b"module._run()", GLUE.encode(), stock)) == (
        b"module._run()",
        b"var _free,_run,wasmMemory;function assignWasmExports(wasmExports){"
        b'_free=Module["_free"]=wasmExports["free"];'
        b'_run=Module["_run"]=wasmExports["run"];'
        b'memory=Module["memory"]=wasmMemory=wasmExports["memory"]'
        b"}_free(wasmMemory.value>>>0);wasmExports.ctors(Module)",
        wasm(b"\x20", free, run, memory, unbound),
    )


def test_a_pyodide_that_binds_its_exports_in_another_way_stops_the_build():
    with pytest.raises(Failure, match="binds its exports in another way"):
        trimmed(Pyodide(b"", GLUE.replace("assignWasm", "bind").encode(), wasm(b"\x01")))
