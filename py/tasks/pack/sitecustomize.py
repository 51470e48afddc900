"""Shipped in the browser's library, where Python runs it first, to shorten the start."""

import gc
import marshal
import os
import sys
from _frozen_importlib import ModuleSpec
from types import ModuleType

# Pyodide, asyncio and micropip import these at their start, but have no use for them here.
RARELY_USED = ("_colorize", "subprocess", "ipaddress", "signal")


class Bundle:
    """Imports the library's modules by an index, sooner than zipimport finds and reads each."""

    def __init__(self, archive: str, index: bytes) -> None:
        self.archive = archive
        # By module: its path, and the size and offset of its marshalled code in the archive.
        self.modules: dict[str, tuple[str, int, int]] = marshal.loads(index)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        file = f"{self.archive}/{self.modules[name][0]}"
        spec = ModuleSpec(name, self, origin=file)  # type: ignore[arg-type]
        spec.has_location = True
        if file.endswith("/__init__.py"):
            spec.submodule_search_locations = [file.removesuffix("/__init__.py")]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: ModuleType) -> None:
        # Not kept open, since a snapshot would not bring the open file back.
        file = os.open(self.archive, os.O_RDONLY)
        code = os.pread(file, *self.modules[module.__name__][1:])
        os.close(file)
        exec(marshal.loads(code), module.__dict__)

    def defer(self, name: str) -> None:
        """Put an empty module in the real one's place, which becomes it when it is first used."""
        module = sys.modules[name] = ModuleType(name)

        def load(attribute: str) -> object:
            if attribute.startswith("__") or name not in self.modules:
                raise AttributeError(attribute)
            del module.__dict__["__getattr__"]
            module.__spec__ = self.find_spec(name)
            self.exec_module(module)
            return getattr(module, attribute)

        module.__dict__["__getattr__"] = load


def _shorten_the_start() -> None:
    # Starting allocates much and frees little. yacht_start switches collection on again.
    gc.disable()
    zipped = globals()["__loader__"]
    bundle = Bundle(zipped.archive, zipped.get_data("bundle.marshal"))
    # After the built-in modules and the frozen ones, and before any search of the path.
    sys.meta_path.insert(2, bundle)
    for name in RARELY_USED:
        bundle.defer(name)


_shorten_the_start()
