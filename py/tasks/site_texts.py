"""The site's texts. Each language is two files: what the first screen says, and the rest."""

import re
from base64 import b64encode
from typing import TypedDict

from yacht.app.vocabulary.messages import say

from . import catalogues
from .site_files import SiteFile, SiteFiles


class Download(TypedDict):
    path: str
    integrity: str


class Language(TypedDict):
    """As in js/types.d.ts."""

    name: str
    first: Download
    rest: Download


def add(site: SiteFiles, language: str, first_scripts: str) -> tuple[Language, list[SiteFile]]:
    """The first part has the messages whose ids the first screen's scripts quote."""
    catalogue = catalogues.whole(language)
    quoted = re.findall(r'(?=["`]([\w-]+)["`])', first_scripts)
    first = catalogues.with_references(catalogue.keys() & set(quoted), catalogue)
    files = [
        site.add(f"texts/{language}-{part}-{{}}.txt", catalogues.source(catalogue, ids).encode())
        for part, ids in (("first", first), ("rest", catalogue.keys() - first))
    ]
    name = catalogues.name(language)
    return {"name": name, "first": _download(files[0]), "rest": _download(files[1])}, files


def fallback(language: str) -> dict[str, str]:
    """What the page says when its script cannot run."""
    messages = {
        "noScript": say("support-no-script"),
        "help": say("page-help"),
        "oldBrowser": say("support-old-browser"),
        "undelivered": say("notice-engine_failed"),
        "retry": say("remedy-retry"),
    }
    return dict(zip(messages, catalogues.worded([*messages.values()], language), strict=True))


def _download(file: SiteFile) -> Download:
    digest = b64encode(bytes.fromhex(file["sha256"])).decode()
    return {"path": file["path"], "integrity": f"sha256-{digest}"}
