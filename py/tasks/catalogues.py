"""The Fluent catalogues under `locales/`: a folder for each language, or for a regional variant."""

import json
import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from yacht.app.vocabulary.messages import Message, say
from yacht.rules import RULE_SETS, Rules

from . import tools
from .shell import ROOT, Failure, run, sources

LOCALES = ROOT / "locales"
# The language that the others are translated from, and that a browser gets if we lack its own.
SOURCE = "en"


class Text(NamedTuple):
    """A message or a term of a catalogue."""

    source: str
    variables: frozenset[str]
    references: frozenset[str]
    # Those of its choices that are words, such as `one`.
    keys: frozenset[str]


Catalogue = dict[str, Text]


def languages() -> list[str]:
    found = sorted(folder.name for folder in LOCALES.glob("[!.]*") if folder.is_dir())
    for code in found:
        if not re.fullmatch(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?", code):
            raise Failure(f"locales/{code} is not named with a language's code, as pt or pt-BR.")
        if base_of(code) not in found:
            raise Failure(
                f"locales/{code} is a variant, and there is no locales/{base_of(code)} for it to "
                f"differ from. If it is a whole translation, rename it to {base_of(code)}."
            )
    return found


def base_of(language: str) -> str:
    """A variant such as `es-AR` takes what it lacks from `es`."""
    return language.partition("-")[0]


def whole(language: str) -> Catalogue:
    return own(base_of(language)) | own(language)


@cache
def own(language: str) -> Catalogue:
    return read(LOCALES / language)


def read(folder: Path) -> Catalogue:
    files = sources("**/*.ftl", within=folder)
    parsed = _fluent(files=[*map(text_of, files)])
    catalogue: Catalogue = {}
    for file, entries in zip(files, parsed, strict=True):
        place = file.relative_to(folder.parent).as_posix()
        for entry in entries:
            if "junk" in entry:
                raise Failure(f"{place}: this is not Fluent:\n{entry['junk']}")
            if entry["id"] in catalogue:
                raise Failure(f"{place}: {entry['id']} is defined twice.")
            uses = (frozenset(entry[part]) for part in ("variables", "references", "keys"))
            catalogue[entry["id"]] = Text(entry["source"], *uses)
    return catalogue


def text_of(file: Path) -> str:
    try:
        # Editors on Windows may start a file with a byte order mark.
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise Failure(f"{file} is not UTF-8: save it again in that encoding.") from None


def with_references(ids: Iterable[str], catalogue: Catalogue) -> set[str]:
    """These ids, and those of the messages and terms that they quote."""
    found: set[str] = set()
    while new := set(ids) - found:
        found |= new
        ids = [other for id_ in new if id_ in catalogue for other in catalogue[id_].references]
    return found


def variables(id_: str, catalogue: Catalogue) -> set[str]:
    """The arguments that a message needs. A term's own are given where it is quoted."""
    quoted = with_references([id_], catalogue) & catalogue.keys()
    return {name for other in quoted if other[0] != "-" for name in catalogue[other].variables}


def source(catalogue: Catalogue, ids: Iterable[str]) -> str:
    return "".join(catalogue[id_].source for id_ in sorted(ids))


def worded(messages: Sequence[Message], language: str = SOURCE) -> list[str]:
    """The messages as the page would show them."""
    catalogue = whole(language)
    if lacking := {message["id"] for message in messages if "id" in message} - catalogue.keys():
        raise Failure(f"{language} lacks {min(lacking)}. python build.py check lists all it lacks.")
    texts: list[str] = _fluent(
        locale=language, catalogue=source(catalogue, catalogue), messages=messages
    )
    return texts


def name(language: str) -> str:
    """In that language."""
    return worded([say("language-name")], language)[0]


def first_rules(language: str) -> Rules:
    """The game that a first visit opens on."""
    (id_,) = worded([say("first-rules")], language)
    if id_ not in RULE_SETS:
        raise Failure(f"{language}: first-rules is {id_}, and not one of {', '.join(RULE_SETS)}.")
    return RULE_SETS[id_]


def plural_keys(language: str) -> set[str]:
    return set(_fluent(locale=language))


def _fluent(**request: object) -> Any:
    return json.loads(_answer(json.dumps(request)))


@cache
def _answer(request: str) -> str:
    return run(tools.node(), Path(__file__).with_name("fluent.js"), stdin=request)
