"""A new rule set takes its Python file, its tables and its texts, and nothing else."""

import os
import shutil
import subprocess
import sys

import pytest

from support.checkout import copy_checkout, copy_npm_packages
from tasks import catalogues
from tasks.shell import ROOT

SAMPLE = ROOT / "tests" / "samples" / "rule-set"
# As `build.py tables evens`, with fewer games and lessons, and the solver compiled in haste.
SOLVE = """
import os
os.environ["NUMBA_OPT"] = "0"
from solver import __main__, perfect_play, playbook, puzzles
perfect_play.GAMES = puzzles.MOST_GAMES = 50
playbook.MOST_LESSONS = 4
__main__.main()
"""
PLAY = """
from support.texts import worded
from support.tour import tour
from tasks import catalogue_check, facts, help_page, protocol

catalogue_check.main()
assert list(help_page.faults()) == []
assert "Five even dice are worth 15." in help_page.page("en", [], "")
assert '"all_even"' in protocol.declarations()
assert "evens" in [offer["rules"] for offer in facts.facts()["form"]["ruleSets"]]
for rules in ("evens", "evens:all_even=25"):
    views = tour(rules)
    assert views["review"] and views["hint"]
    print(*worded([views["boxes"][0]["meaning"]]))
"""


def test_a_rule_set_is_added_and_played(tmp_path):
    pytest.importorskip("numba", reason="The solver was LEFT OUT: its packages are not installed.")
    copy = copy_checkout(tmp_path / "copy")
    copy_npm_packages(copy)
    paths = os.pathsep.join([str(copy / "py"), str(copy / "tests")])

    def python(code, *args):
        command, env = [sys.executable, "-c", code, *args], os.environ | {"PYTHONPATH": paths}
        done = subprocess.run(command, cwd=copy, env=env, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr[-3000:]
        return done.stdout

    shutil.copy(SAMPLE / "evens.py", copy / "py" / "yacht" / "rules")
    python(SOLVE, "evens")
    for language in {*map(catalogues.base_of, catalogues.languages())}:
        for name in ("evens.ftl", "evens.md"):
            text = (SAMPLE / name).read_text()
            # The check refuses a translation that is the same as the English.
            translated = text if language == "en" else text.replace(".\n", "!\n")
            (copy / "locales" / language / "rules" / name).write_text(translated)

    assert python(PLAY).splitlines()[-2:] == [
        f"Every die shows 2, 4 or 6. It is worth {points} points." for points in (15, 25)
    ]
