#!/usr/bin/env python3
"""Build, serve, test and measure Yacht. Each task sets up what it needs."""

import argparse
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Yacht needs Python 3.11 or later: get it from https://www.python.org/downloads/")

sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))

from tasks import browsers, site, tools
from tasks.shell import DIST, Failure, run
from yacht_server import command

# import-linter has no `__main__`.
LINT_IMPORTS = "from importlinter.cli import lint_imports_command as lint; lint(['--no-cache'])"


def serve(options: argparse.Namespace) -> None:
    """Build the site if needed and serve it on this computer."""
    site.build(DIST)
    command.serve(DIST, options.port, open_browser=False)


def build(options: argparse.Namespace) -> None:
    """Write the whole site to dist/."""
    site.build(DIST)


def test(options: argparse.Namespace) -> None:
    """Run every test, those in a browser too. Further arguments go to pytest."""
    python = tools.python()
    tools.has_solver()
    # On a new machine, installing the browsers and building each take most of a minute.
    with ThreadPoolExecutor() as meanwhile:
        found = meanwhile.submit(browsers.find_all, python)
        site.build(DIST)
    # More workers than cores are no faster, and starve the browsers.
    workers = ("-n", str(min(os.cpu_count() or 1, 4)))
    # A file's tests share what they have solved or built, and the slow files come first.
    by_file = ("--dist=loadfile", "--no-loadscope-reorder")
    run(python, "-m", "pytest", *workers, *by_file, *options.rest, env=found.result(), show=True)


def check(options: argparse.Namespace) -> None:
    """Run the linters and the type checkers, and hold the catalogues to the code."""
    python = tools.python()
    run(python, "-c", "from tasks import protocol; protocol.write()", show=True)
    run(python, "-m", "tasks.catalogue_check", show=True)
    run(python, "-m", "ruff", "check", show=True)
    run(python, "-m", "ruff", "format", "--check", show=True)
    run(python, "-c", LINT_IMPORTS, show=True)
    without_solver = ("--exclude", "py/(solver|bench)/")
    run(python, "-m", "mypy", *(() if tools.has_solver() else without_solver), show=True)
    biome = tools.npm_program("@biomejs/biome", "biome")
    run(*biome, "ci", "--error-on-warnings", "--colors=off", show=True)
    for project in ("js", "js/worker"):
        run(*tools.npm_program("typescript", "tsc"), "--checkJs", "-p", project, show=True)


def tables(options: argparse.Namespace) -> None:
    """Solve the game again and rewrite the coach's tables."""
    run(tools.python_with_solver(), "-m", "solver", *options.rest, show=True)


def bench(options: argparse.Namespace) -> None:
    """Measure every speed and size figure in the docs, or only the groups named."""
    site.build(DIST)
    python = tools.python()
    tools.has_solver()
    run(python, "-m", "bench", *options.rest, env=browsers.find_chromium(python), show=True)


def pictures(options: argparse.Namespace) -> None:
    """Draw the icons, the preview card and the README's screenshot again."""
    site.build(DIST)
    python = tools.python()
    run(python, "-m", "tasks.pictures", env=browsers.find_chromium(python), show=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    tasks = parser.add_subparsers(required=True, metavar="TASK")
    for task in (serve, build, test, check, tables, bench, pictures):
        subparser = tasks.add_parser(task.__name__, help=task.__doc__, description=task.__doc__)
        subparser.set_defaults(task=task)
        if task is serve:
            command.add_port_option(subparser)
    options, rest = parser.parse_known_args()
    options.rest = rest
    if rest and options.task not in (test, tables, bench):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        options.task(options)
    except Failure as failure:
        sys.exit(str(failure))
    except KeyboardInterrupt:
        sys.exit("Stopped.")


if __name__ == "__main__":
    main()
