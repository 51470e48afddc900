"""Holds the catalogues to the code, and the languages to each other."""

import ast
import re
from collections.abc import Iterable, Iterator, Mapping
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from . import catalogues, help_page
from .catalogues import SOURCE, Catalogue, Text
from .shell import ROOT, Failure, sources


class Use(NamedTuple):
    """A place in the code that says one of some messages."""

    place: str
    ids: list[str]
    # None where they are passed as `**args`, and so are known only to the tests.
    args: set[str] | None


def main() -> None:
    every = {language: catalogues.own(language) for language in catalogues.languages()}
    faults = [*faults_of_use(uses(), every[SOURCE]), *faults_of_translation(every)]
    if faults := [*faults, *help_page.faults()]:
        raise Failure("\n".join(faults))
    for language in every:
        catalogues.first_rules(language)


def uses() -> list[Use]:
    in_python = [
        use for file in sources("py/yacht/app/**/*.py", "py/tasks/*.py") for use in _in_python(file)
    ]
    return in_python + [use for file in sources("js/**/*.js") for use in _in_javascript(file)]


def faults_of_use(found: Iterable[Use], catalogue: Catalogue) -> Iterator[str]:
    said: set[str] = set()
    for place, ids, args in found:
        said.update(ids)
        if missing := [id_ for id_ in ids if id_ not in catalogue]:
            yield f"{place}: {SOURCE} lacks {', '.join(missing)}"
            continue
        needed = {name for id_ in ids for name in catalogues.variables(id_, catalogue)}
        if ids and args is not None and needed != args:
            yield f"{place}: {ids[0]} takes {sorted(needed)}, and is given {sorted(args)}"
    for id_ in sorted(catalogue.keys() - catalogues.with_references(said, catalogue)):
        yield f"{SOURCE}: {id_} is never used"


def faults_of_translation(every: Mapping[str, Catalogue]) -> Iterator[str]:
    original = every[SOURCE]
    messages = {id_ for id_ in original if id_[0] != "-"}
    for language, own in every.items():
        base = every[catalogues.base_of(language)]
        whole = base | own
        wanted = catalogues.with_references(messages, whole)
        yield from (f"{language} lacks {id_}" for id_ in sorted(wanted - whole.keys()))
        yield from (f"{language}: {id_} is never used" for id_ in sorted(own.keys() - wanted))
        for id_ in sorted(messages & own.keys()):
            takes, given = (sorted(catalogues.variables(id_, c)) for c in (whole, original))
            if takes != given:
                yield f"{language}: {id_} takes {takes}, and is given {given}"
            if own is not base and own[id_] == base.get(id_):
                yield f"{language}: {id_} does not differ from {catalogues.base_of(language)}"
        yield from _faults_of_plurals(language, own)
        if catalogues.base_of(language) != SOURCE:
            copied = [id_ for id_ in own if own[id_] == original.get(id_) and _has_prose(own[id_])]
            yield from (f"{language}: {id_} is still in English" for id_ in copied)


def _faults_of_plurals(language: str, catalogue: Catalogue) -> Iterator[str]:
    """Fluent would pass over a key that no number chooses, and say "1 games"."""
    if not (keys := catalogues.plural_keys(language)):
        yield f"{language} is not the code of a language that browsers know"
        return
    for id_, text in catalogue.items():
        # A term may choose by whatever its language needs, such as case or gender.
        for key in sorted(text.keys - keys) if id_[0] != "-" else ():
            yield f"{language}: {id_} has [{key}], which is no number and none of {sorted(keys)}"


def _has_prose(text: Text) -> bool:
    """Three words in a row. Anything shorter may well be the same in two languages."""
    return bool(re.search(r"[^\W\d]+ [^\W\d]+ [^\W\d]+", text.source))


def _in_python(file: Path) -> Iterator[Use]:
    for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if not isinstance(call, ast.Call):
            continue
        function = ast.unparse(call.func).removeprefix("messages.")
        if function not in ("say", "say_one"):
            continue
        place, first = f"{file.relative_to(ROOT)}:{call.lineno}", call.args[0]
        names = {keyword.arg for keyword in call.keywords}
        args = None if None in names else set(map(str, names))
        if isinstance(first, ast.Constant) and function == "say":
            yield Use(place, [str(first.value)], args)
        elif isinstance(first, ast.Constant):
            yield Use(place, [f"{first.value!s}-{key}" for key in _keys(file, call.args[2])], args)
        elif file.name != "messages.py":
            yield Use(place, [f"an id that is not written out: {ast.unparse(first)}"], args)


def _keys(file: Path, constant: ast.expr) -> Iterable[str]:
    module = import_module(".".join(file.relative_to(ROOT / "py").with_suffix("").parts))
    keys: Iterable[str] = eval(ast.unparse(constant), vars(module))
    return keys


def _in_javascript(file: Path) -> Iterator[Use]:
    code = file.read_text(encoding="utf-8")
    imported = re.search(r'import \{([^}]*)\} from "[./]*/i18n\.js"', code)
    functions = {"t", "message"} & set(re.findall(r"\w+", imported[1] if imported else ""))
    for call in re.finditer(r'(?<![\w.])(t|message)\(\s*(?:"([^"]*)"\s*[,)])?', code):
        if call[1] in functions:
            place = f"{file.relative_to(ROOT)}:{code.count(chr(10), 0, call.start()) + 1}"
            args = _object_keys(code[call.end() :]) if call[0].endswith(",") else set()
            yield Use(place, [call[2] or "an id that is not written out"], args)


def _object_keys(code: str) -> set[str] | None:
    """The keys of the object literal that this code starts with."""
    depth, outermost = 0, ""
    for letter in code.lstrip():
        depth += (letter in "([{") - (letter in ")]}")
        if depth <= 0:
            break
        outermost += letter if depth == 1 else ""
    is_plain = outermost.startswith("{") and "..." not in outermost
    return set(re.findall(r"[{,]\s*(\w+)", outermost)) if is_plain else None


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        raise SystemExit(str(failure)) from None
