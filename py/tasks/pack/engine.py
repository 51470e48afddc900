"""Compile the engine into a wheel, install it for real, and list the modules that this took."""

import re
import sys
from importlib import import_module
from pathlib import Path
from zipfile import ZIP_STORED

from . import yacht_start
from .bytecode import compiled, write_archive
from .untyped import untyped

SOURCE, OUTPUT = Path("/source"), Path("/output")
# Imported only when needed: for an error's traceback, or for a backup's encoding.
ON_DEMAND = ["traceback", "linecache", "ast", "encodings.utf_8_sig", "encodings.latin_1"] + [
    f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")
]


async def main() -> None:
    wheel = str(_write_wheel(_engine_files()))
    await yacht_start.install(wheel)
    yacht_start.import_all(wheel)
    for name in ON_DEMAND:
        import_module(name)
    origins = [getattr(module, "__dict__", {}).get("__file__") for module in sys.modules.values()]
    zipped = {origin.partition(".zip/")[2] for origin in origins if isinstance(origin, str)}
    (OUTPUT / "modules.txt").write_text("\n".join(sorted(zipped - {""})))


def _engine_files() -> dict[str, bytes]:
    files = {}
    for file in sorted(SOURCE.rglob("[!.]*")):
        name = f"yacht/{file.relative_to(SOURCE)}"
        if file.suffix == ".py":
            files[name + "c"] = compiled(untyped(file.read_bytes()), name)
        elif file.suffix == ".json":
            files[name] = file.read_bytes()
    return files


def _write_wheel(engine: dict[str, bytes]) -> Path:
    (version,) = re.findall(r'__version__ = "(.+)"', (SOURCE / "__init__.py").read_text("utf-8"))
    info = f"yacht-{version}.dist-info"
    files = engine | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: yacht\nVersion: {version}\n".encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    # Without hashes, which do not compress: the browser checks the wheel as a whole.
    files[f"{info}/RECORD"] = "".join(f"{name},,\n" for name in [*files, f"{info}/RECORD"]).encode()
    wheel = OUTPUT / f"yacht-{version}-py3-none-any.whl"
    # Sent as xz, which halves what deflating each small file would take.
    write_archive(wheel, files, ZIP_STORED)
    return wheel
