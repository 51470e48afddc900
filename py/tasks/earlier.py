"""Real builds of earlier releases, from git's history, to compare with and to update from."""

import shutil
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from .shell import CACHE, Failure, run, tell

FIRST_RELEASE, LAST_RELEASE = "d35e5cd", "bb774cf"


def site(commit: str) -> Path:
    folder = CACHE / f"site-{commit}"
    if not folder.exists():
        with TemporaryDirectory() as scratch:
            source = _checkout(commit, Path(scratch))
            tell(f"Building {commit}…")
            run(sys.executable, source / "build.py", "build")
            shutil.move(source / "dist", folder)
    return folder


def is_available(commit: str) -> bool:
    with suppress(Failure, FileNotFoundError):
        run("git", "cat-file", "-e", commit)
        return True
    return False


def _checkout(commit: str, scratch: Path) -> Path:
    if not is_available(commit):
        raise Failure(f"This checkout lacks commit {commit}: run git fetch --unshallow.")
    run("git", "archive", "--format=zip", "--output", scratch / "source.zip", commit)
    shutil.unpack_archive(scratch / "source.zip", scratch / "source")
    return scratch / "source"
