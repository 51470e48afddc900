"""A real build of the first release, from git's history, to compare with and to update from."""

import shutil
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from .shell import CACHE, Failure, run, tell

FIRST_RELEASE = "d35e5cd"


def site() -> Path:
    folder = CACHE / f"site-{FIRST_RELEASE}"
    if not folder.exists():
        with TemporaryDirectory() as scratch:
            source = _checkout(Path(scratch))
            tell(f"Building {FIRST_RELEASE}…")
            run(sys.executable, source / "build.py", "build")
            shutil.move(source / "dist", folder)
    return folder


def is_available() -> bool:
    with suppress(Failure, FileNotFoundError):
        run("git", "cat-file", "-e", FIRST_RELEASE)
        return True
    return False


def _checkout(scratch: Path) -> Path:
    if not is_available():
        raise Failure(f"This checkout lacks commit {FIRST_RELEASE}: run git fetch --unshallow.")
    run("git", "archive", "--format=zip", "--output", scratch / "source.zip", FIRST_RELEASE)
    shutil.unpack_archive(scratch / "source.zip", scratch / "source")
    return scratch / "source"
