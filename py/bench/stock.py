"""The baselines: Pyodide as it comes, with micropip; and its WebAssembly alone."""

import shutil
from pathlib import Path

from tasks import runtime, tools

from .browser import new_profile

_PAGE = """<!doctype html><script>
new Worker("{name}.js", {{ type: "module" }}).onmessage = () => document.body.id = "ready";
</script><body>"""
_WORKERS = {
    "stock": f"""
        import {{ loadPyodide }} from "./pyodide.mjs";
        const pyodide = await loadPyodide();
        await pyodide.loadPackage(new URL("{tools.MICROPIP}", location).href);
        pyodide.pyimport("micropip");
        self.pythonMemory = pyodide._module.HEAP8;
        postMessage("ready");
    """,
    "floor": """
        await WebAssembly.compileStreaming(fetch("pyodide.asm.wasm"));
        postMessage("ready");
    """,
}


def write_site(folder: Path) -> None:
    shutil.copytree(runtime.PYODIDE, folder, dirs_exist_ok=True)
    shutil.copy(tools.micropip(), folder)
    for name, source in _WORKERS.items():
        (folder / f"{name}.js").write_text(source)
        (folder / f"{name}.html").write_text(_PAGE.format(name=name))


def time_to_ready(url: str, name: str) -> float:
    with new_profile(url) as table:
        table.page.goto(f"{url}{name}.html")
        return float(table.page.evaluate("() => stopwatch.until('#ready')"))
