"""What a build says about itself: the version, its date, and the addresses that it is given."""

import os
import shutil
import tomllib
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

import yacht

from .shell import ROOT, Failure, run


class Release(NamedTuple):
    version: str
    date: str
    # Where to report a fault, and where the site will be. Either may be empty.
    issues: str
    site: str


def describe() -> Release:
    site = _address("YACHT_SITE_URL")
    return Release(
        yacht.__version__, _date(), _address("YACHT_ISSUES_URL"), site and site.rstrip("/") + "/"
    )


def _date() -> str:
    """The last commit's, never the clock's, so that the same sources give the same site."""
    if (ROOT / ".git").exists() and shutil.which("git"):
        with suppress(Failure):
            return run("git", "log", "-1", "--format=%cs").strip()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return str(project["tool"]["yacht"]["released"])


def _address(variable: str) -> str:
    address = os.environ.get(variable, "")
    if address and urlsplit(address).scheme not in ("http", "https"):
        raise Failure(f"{variable} must start with https:// or http://, not {address!r}.")
    return address
