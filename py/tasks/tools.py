"""Setting up the pinned tools: npm packages, a virtual environment, micropip's wheel."""

import json
import os
import shutil
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from .shell import CACHE, ROOT, Failure, digest, run, sources, tell

NODE_MODULES = ROOT / "node_modules"
VENV = ROOT / ".venv"
OLDEST_NODE = 20

MICROPIP = "micropip-0.11.1-py3-none-any.whl"
MICROPIP_SHA256 = "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
BROWSER_PYTHON = "3.14"


@cache
def node() -> str:
    """Node, with the project's npm packages installed."""
    program, npm = shutil.which("node"), shutil.which("npm")
    if not program or not npm or _major(run(program, "--version")) < OLDEST_NODE:
        raise Failure(f"Install Node {OLDEST_NODE} or later, with npm, from https://nodejs.org/")
    stamp, wanted = NODE_MODULES / ".installed", digest(sources("package-lock.json"))
    if not _holds(stamp, wanted):
        tell("Installing Pyodide and the other npm packages…")
        run(npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
        stamp.write_text(wanted, "utf-8")
    return program


def npm_program(package: str, name: str) -> tuple[str, Path]:
    """The command for a package's program, by its script, which needs no shell on Windows."""
    program, folder = node(), NODE_MODULES / package
    return program, folder / json.loads((folder / "package.json").read_bytes())["bin"][name]


def python() -> Path:
    """The virtual environment's Python, with the development tools installed."""
    return _with_packages("requirements-dev.txt", "the Python tools")


def python_with_solver() -> Path:
    python()
    return _with_packages("requirements-solver.txt", "the solver's packages")


def has_solver() -> bool:
    """Install the solver's packages, or say that they cannot be had: not every Python has them."""
    try:
        python_with_solver()
    except Failure as failure:
        if is_required("solver"):
            raise
        tell(f"{failure}\nThe solver is LEFT OUT: its packages could not be installed here.")
        return False
    return True


def is_required(part: str) -> bool:
    """Whether a part that a developer's machine may lack must be there, as it must in CI."""
    return part.lower() in os.environ.get("YACHT_REQUIRED", "").split()


def micropip() -> Path:
    """Its wheel from PyPI, since Pyodide's npm package lacks it."""
    wheel = CACHE / MICROPIP
    if not (wheel.exists() and MICROPIP_SHA256.startswith(digest(wheel.read_bytes()))):
        tell("Downloading micropip…")
        CACHE.mkdir(exist_ok=True)
        pin = CACHE / "micropip.txt"
        line = f"micropip=={MICROPIP.split('-')[1]} --hash=sha256:{MICROPIP_SHA256}"
        pin.write_text(line, "utf-8")
        run(
            *(sys.executable if find_spec("pip") else _venv_python(), "-m", "pip", "download"),
            *("--python-version", BROWSER_PYTHON, "--only-binary", ":all:", "--no-deps"),
            *("--requirement", pin, "--dest", CACHE),
        )
    return wheel


def _with_packages(requirements: str, what: str) -> Path:
    program = _venv_python()
    stamp, wanted = VENV / f".installed-{requirements}", digest(sources(requirements))
    if not _holds(stamp, wanted):
        tell(f"Installing {what} in .venv…")
        # Only wheels, so that nobody needs a compiler.
        run(program, "-m", "pip", "install", "-q", "--only-binary", ":all:", "-r", requirements)
        stamp.write_text(wanted, "utf-8")
    return program


def _venv_python() -> Path:
    scripts = VENV / ("Scripts" if sys.platform == "win32" else "bin")
    program = scripts / ("python.exe" if sys.platform == "win32" else "python")
    if not (program.exists() and any(scripts.glob("pip*"))):
        tell("Creating the virtual environment .venv…")
        if not find_spec("ensurepip"):
            raise Failure("Install Python's venv module (on Debian: apt install python3-venv).")
        run(sys.executable, "-m", "venv", "--clear", VENV)
    return program


def _holds(stamp: Path, text: str) -> bool:
    return stamp.exists() and stamp.read_text("utf-8") == text


def _major(version: str) -> int:
    return int(version.lstrip("v").partition(".")[0])
