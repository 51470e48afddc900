"""`python build.py bench [GROUP ...]`"""

import os
import platform
import sys
from importlib import import_module

GROUPS = (
    "start",
    "presses",
    "frames",
    "line",
    "hints",
    "records",
    "goals",
    "memory",
    "solver",
    "house",
    "coach_quality",
    "playbooks",
    "reasons",
    "winning",
    "lessons",
    "runs",
    "grading",
)


def main() -> None:
    groups = sys.argv[1:] or GROUPS
    if unknown := [group for group in groups if group not in GROUPS]:
        sys.exit(f"There is no group {unknown[0]!r}. The groups are: {', '.join(GROUPS)}.")
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    missed = 0
    for group in groups:
        print(f"\n{group}", flush=True)
        for figure in import_module(f"bench.{group}").measure():
            print(f"  {figure}", flush=True)
            missed += figure.met is False
    print(f"\nTargets missed: {missed}")


if __name__ == "__main__":
    main()
