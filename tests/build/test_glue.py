"""Trimming Pyodide's script. The browser tests show that what is left is enough."""

import pytest

from tasks import glue
from tasks.shell import Failure

STOCK = (
    "var _free,_sqlite,_None,_run,wasmMemory;function assignWasmExports(wasmExports){"
    '_free=Module["_free"]=wasmExports["free"];'
    '_sqlite=Module["_sqlite"]=wasmExports["sqlite"];'
    '_None=Module["_None"]=wasmExports["None"].value>>>0;'
    '_run=Module["_run"]=wasmExports["run"];'
    'memory=Module["memory"]=wasmMemory=wasmExports["memory"]'
    "}_free(wasmMemory.value>>>0);wasmExports.ctors(Module)"
)


def test_only_the_exports_that_a_script_mentions_stay():
    trimmed = glue.trimmed(STOCK, loader="module._run()")
    assert trimmed == (
        "var _free,_run,wasmMemory;function assignWasmExports(wasmExports){"
        '_free=Module["_free"]=wasmExports["free"];'
        '_run=Module["_run"]=wasmExports["run"];'
        'memory=Module["memory"]=wasmMemory=wasmExports["memory"]'
        "}_free(wasmMemory.value>>>0);wasmExports.ctors(Module)"
    )
    assert glue.exports_read_by(trimmed) == ["ctors", "free", "memory", "run"]


def test_a_pyodide_that_binds_its_exports_in_another_way_stops_the_build():
    with pytest.raises(Failure, match="binds its exports in another way"):
        glue.trimmed(STOCK.replace("assignWasm", "bind"), loader="")
