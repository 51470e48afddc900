"""Where things are, and running other programs."""

import os
import subprocess
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"
CACHE = ROOT / ".cache"


class Failure(Exception):
    """A task cannot go on. The message says what to do, and needs no traceback."""


def tell(message: str) -> None:
    print(message, flush=True)


def run(
    *command: str | Path,
    env: Mapping[str, str] | None = None,
    show: bool = False,
    stdin: str | None = None,
) -> str:
    """Run a program in the project's root and return its output, unless that is shown."""
    words = list(map(str, command))
    # Windows would otherwise read and write text in its local code page.
    environment = {**os.environ, "PYTHONUTF8": "1", **(env or {})}
    # The last place keeps pip's isolated build environment, which also uses this variable.
    paths = [str(ROOT / "py"), *filter(None, [environment.get("PYTHONPATH")])]
    environment["PYTHONPATH"] = os.pathsep.join(paths)
    done = subprocess.run(
        words,
        cwd=ROOT,
        env=environment,
        input=stdin,
        capture_output=not show,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode:
        output = "" if show else done.stdout + done.stderr
        raise Failure(f"{output}Failed: {' '.join([Path(words[0]).name, *words[1:4]])}")
    return done.stdout or ""


def digest(*parts: bytes | str | Iterable[Path]) -> str:
    """A short hash of texts and of files, with their places in the project."""
    hasher = sha256()
    for part in parts:
        if isinstance(part, bytes | str):
            hasher.update(part.encode() if isinstance(part, str) else part)
        else:
            for file in sorted(part):
                hasher.update(file.relative_to(ROOT).as_posix().encode() + file.read_bytes())
    return hasher.hexdigest()[:12]


def sources(*patterns: str, within: Path = ROOT) -> list[Path]:
    """Without what Python, editors and file managers leave about, such as `.DS_Store`."""

    def is_ours(file: Path) -> bool:
        parts = file.relative_to(within).parts
        return file.is_file() and not any(part.startswith((".", "__pycache__")) for part in parts)

    return sorted(filter(is_ours, (file for pattern in patterns for file in within.glob(pattern))))
