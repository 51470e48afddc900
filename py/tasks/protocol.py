"""Writes `js/protocol.d.ts`: the page's types, from the annotations of the engine's operations."""

import inspect
import json
from collections import abc
from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from importlib import import_module
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Required,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from yacht.app import api
from yacht.app.storage import links
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary import protocol, steps
from yacht.computer import LEVELS
from yacht.rules import RULE_SETS

from .facts import Facts
from .shell import ROOT, sources

FILE = ROOT / "js" / "protocol.d.ts"
HEADER = "// Generated from the engine's annotations by `python build.py check`. Do not edit.\n"

PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
IDS = {
    "Box": {box: None for rules in RULE_SETS.values() for box in rules.boxes},
    "Level": LEVELS,
}
# The page's names for some unions of literals, which annotations carry without a name.
ALIASES = {"Mode": protocol.Mode, "Kind": protocol.Kind, "Page": links.Page}


def write() -> None:
    FILE.write_text(declarations(), encoding="utf-8")


def declarations() -> str:
    types = _Types()
    queries: list[str] = []
    transactions: list[str] = []
    for name, function in _operations():
        hints = get_type_hints(function, include_extras=True)
        answer = types.of(hints.pop("return"))
        takes_transaction = Transaction in hints.values()
        parameters = inspect.signature(function).parameters
        args = [
            (argument, hint, parameters[argument].default is inspect.Parameter.empty)
            for argument, hint in hints.items()
            if hint is not Transaction
        ]
        fields = types.fields(args) if args else "Record<string, never>"
        line = f'  "{name}": {{ args: {fields}; answer: {answer} }};\n'
        (transactions if takes_transaction else queries).append(line)
    for root in (api.Call, api.Reply, Facts, steps.NextStep):
        types.of(root)
    return "".join(
        [
            HEADER,
            *(f"type {name} = {text};\n" for name, text in sorted(types.declared.items())),
            "type Queries = {\n" + "".join(queries) + "};\n",
            "type Transactions = {\n" + "".join(transactions) + "};\n",
        ]
    )


def _operations() -> Iterator[tuple[str, Callable[..., object]]]:
    for file in sources("py/yacht/app/pages/*/operations.py"):
        feature = file.parent.name
        module = import_module(f"yacht.app.pages.{feature}.operations")
        for name, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__ and not name.startswith("_"):
                yield f"{feature}.{name}", function


class _Types:
    def __init__(self) -> None:
        self.declared = {name: _literals(ids) for name, ids in IDS.items()}
        # Any text, since an id may carry house rules.
        self.declared["RulesId"] = "string"
        self.declared["Message"] = "{ id?: string; [part: string]: any }"
        self._sources: dict[str, object] = {}
        self.declared |= {name: _literals(get_args(alias)) for name, alias in ALIASES.items()}

    def of(self, hint: Any) -> str:
        origin, args = get_origin(hint), get_args(hint)
        if hint in (Any, object):
            return "any"
        if origin is Annotated:
            return str(args[1])
        if origin in (Required, NotRequired):
            return self.of(args[0])
        if origin is Literal:
            return _literals(args)
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.of, args)))
        if origin in (list, abc.Sequence) or (origin is tuple and args[-1] is Ellipsis):
            return f"Array<{self.of(args[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.of, args))}]"
        if origin in (dict, abc.Mapping):
            record = f"Record<{self.of(args[0])}, {self.of(args[1])}>"
            return f"Partial<{record}>" if args[0] == protocol.Slot else record
        return PLAIN[hint] if hint in PLAIN else self._named(hint)

    def fields(self, fields: Iterable[tuple[str, Any, bool]]) -> str:
        texts = (f"{name}{'?' * (not needed)}: {self.of(hint)}" for name, hint, needed in fields)
        return f"{{ {'; '.join(texts)} }}"

    def _named(self, kind: Any) -> str:
        name: str = kind.__name__
        if self._sources.setdefault(name, kind) is not kind:
            raise TypeError(f"two types are called {name}: {self._sources[name]} and {kind}")
        if name not in self.declared:
            # Declared before it is described, in case it contains itself.
            self.declared[name] = ""
            self.declared[name] = self._described(kind)
        return name

    def _described(self, kind: Any) -> str:
        if issubclass(kind, Enum):
            return _literals(member.value for member in kind)
        hints = get_type_hints(kind, include_extras=True)
        if is_typeddict(kind):
            return self.fields((k, hint, k in kind.__required_keys__) for k, hint in hints.items())
        if issubclass(kind, tuple):
            return f"[{', '.join(map(self.of, hints.values()))}]"
        raise TypeError(f"JSON cannot carry {kind}")


def _literals(values: Iterable[object]) -> str:
    return " | ".join(json.dumps(value) for value in values)
