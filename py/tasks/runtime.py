"""The Python that the browser loads: the engine's wheel and a trimmed, compiled library.

Both are made under Pyodide itself, since bytecode belongs to one version of Python.
"""

import shutil
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

import yacht

from . import tools
from .shell import CACHE, ROOT, digest, run, sources, tell

PYODIDE = tools.NODE_MODULES / "pyodide"
PACK = Path(__file__).with_name("pack")
WHEEL = f"yacht-{yacht.__version__}-py3-none-any.whl"


class Packed(NamedTuple):
    wheel: bytes
    library: bytes


def pack() -> Packed:
    common = digest(sources("py/tasks/pack/*", "package-lock.json"), tools.MICROPIP)
    engine = _packed(
        "engine",
        digest(common, sources("py/yacht/**/*.py", "py/yacht/**/*.json")),
        "Compiling the engine…",
        ROOT / "py" / "yacht",
    )
    # A step of its own, so that its bytes stay the same for as long as the list of modules does.
    modules = digest(common, (engine / "modules.txt").read_bytes())
    library = _packed("library", modules, "Trimming Python's library…", engine)
    return Packed((engine / WHEEL).read_bytes(), (library / "library.zip").read_bytes())


def _packed(step: str, key: str, message: str, source: Path) -> Path:
    folder = CACHE / f"{step}-{key}"
    if not folder.exists():
        node, micropip = tools.node(), tools.micropip()
        tell(message)
        for outdated in CACHE.glob(f"{step}-*"):
            shutil.rmtree(outdated)
        scratch = Path(mkdtemp(prefix=f"{step}-", dir=CACHE))
        run(node, PACK / "under-pyodide.js", step, source, scratch, micropip)
        scratch.rename(folder)
    return folder
