"""Shipped in the browser's library: the Python half of js/worker/python.js."""

import gc
import random
import site
from importlib import import_module, invalidate_caches
from pathlib import Path
from types import ModuleType
from zipfile import ZipFile

# A snapshot holds memory but no files. So the engine's data files wait in memory, by their paths.
_data_files: dict[Path, bytes] = {}


async def install(wheel: str) -> ModuleType:
    await import_module("micropip").install(f"emfs:{wheel}", deps=False)
    return _api()


def prepare_snapshot(wheel: str) -> None:
    """Import every module of the engine, so that a restored interpreter needs none of its code."""
    with ZipFile(wheel) as archive:
        archive.extractall(_installed())
        for name in archive.namelist():
            if name.endswith(".json"):
                _data_files[_installed(name)] = archive.read(name)
    invalidate_caches()
    import_all(wheel)
    gc.collect()


def import_all(wheel: str) -> None:
    with ZipFile(wheel) as archive:
        names = archive.namelist()
    for name in names:
        if name.endswith(".pyc"):
            import_module(name.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))


def resume() -> ModuleType:
    """Put back what a snapshot lacks."""
    while _data_files:
        path, content = _data_files.popitem()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    # Otherwise every visit would draw the same numbers.
    random.seed()
    return _api()


def _installed(name: str = "") -> Path:
    return Path(site.getsitepackages()[0], name)


def _api() -> ModuleType:
    api = import_module("yacht.app.api")
    # sitecustomize switched garbage collection off for the start.
    gc.freeze()
    gc.enable()
    return api
