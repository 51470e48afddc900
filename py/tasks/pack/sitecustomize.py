"""Shipped in the browser's library, where Python runs it first, to shorten the start."""

import gc
import sys
from importlib.machinery import PathFinder
from types import ModuleType

# Pyodide, asyncio and micropip import these at their start, but have no use for them here.
RARELY_USED = ("_colorize", "subprocess", "ipaddress", "signal")


def defer(name: str) -> None:
    """Put an empty module in the real one's place, which becomes it when it is first used."""
    module = sys.modules[name] = ModuleType(name)

    def load(attribute: str) -> object:
        spec = not attribute.startswith("__") and PathFinder.find_spec(name)
        if not spec or not spec.loader:
            raise AttributeError(attribute)
        del module.__dict__["__getattr__"]
        module.__spec__ = spec
        spec.loader.exec_module(module)
        return getattr(module, attribute)

    module.__dict__["__getattr__"] = load


# Starting allocates much and frees little. yacht_start switches collection on again afterwards.
gc.disable()
for rarely_used in RARELY_USED:
    defer(rarely_used)
