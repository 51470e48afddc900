"""The baseline: Pyodide as it comes, in a worker, until it has imported micropip."""

import shutil
from pathlib import Path

from tasks import runtime, tools

from .browser import new_profile

_PAGE = """<!doctype html><script>
new Worker("stock.js", { type: "module" }).onmessage = () => document.body.id = "ready";
</script><body>"""
_WORKER = f"""
import {{ loadPyodide }} from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("{tools.MICROPIP}", location).href);
pyodide.pyimport("micropip");
self.pythonMemory = pyodide._module.HEAP8;
postMessage("ready");
"""


def write_site(folder: Path) -> None:
    shutil.copytree(runtime.PYODIDE, folder, dirs_exist_ok=True)
    shutil.copy(tools.micropip(), folder)
    (folder / "stock.js").write_text(_WORKER)
    (folder / "stock.html").write_text(_PAGE)


def times(url: str) -> dict[str, float]:
    with new_profile(url) as table:
        table.page.goto(f"{url}stock.html")
        return {"ready": table.page.evaluate("() => stopwatch.until('#ready')")}
