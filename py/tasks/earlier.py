"""Real builds of earlier releases, from git's history, to compare with and to update from."""

import shutil
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from .shell import CACHE, ROOT, Failure, run, tell

# By version. A server gives a single commit only by its whole hash.
RELEASES = {
    "1.0": "d35e5cd6b008644711cb3fc772dae4f2596d99bd",
    "1.1": "bb774cfcf305ea667961850faa4a15ab3c201d28",
    "1.2": "8bd756fdacb2b12443d6110fd8933cc63b5c2b60",
}
FIRST_RELEASE, *_, LAST_RELEASE = RELEASES


def site(version: str) -> Path:
    folder = CACHE / f"site-{version}"
    if not folder.exists():
        with TemporaryDirectory(dir=CACHE) as scratch:
            source = checkout(version, Path(scratch))
            tell(f"Building version {version}…")
            # These go by their contents, and spare it a download and its slowest step.
            (source / CACHE.name).mkdir()
            for file in (*CACHE.glob("micropip-*.whl"), *CACHE.glob("xz-*.wasm")):
                shutil.copy(file, source / CACHE.name)
            run(sys.executable, source / "build.py", "build")
            (source / "dist").rename(folder)
    return folder


def checkout(version: str, scratch: Path) -> Path:
    if not is_available(version):
        raise Failure(f"Version {version} needs git, and commit {RELEASES[version]} in it.")
    run("git", "archive", "--format=zip", "--output", scratch / "source.zip", RELEASES[version])
    shutil.unpack_archive(scratch / "source.zip", scratch / "source")
    return scratch / "source"


def is_available(version: str) -> bool:
    with suppress(Failure, FileNotFoundError):
        run("git", "cat-file", "-e", RELEASES[version])
        return (ROOT / ".git").exists()
    return False


def fetch() -> None:
    """Bring the releases into a shallow checkout, such as GitHub's."""
    lacking = [commit for version, commit in RELEASES.items() if not is_available(version)]
    if lacking and (ROOT / ".git" / "shallow").exists():
        tell("Fetching the earlier releases…")
        run("git", "fetch", "--depth=1", "--no-tags", "origin", *lacking)


if __name__ == "__main__":
    fetch()
