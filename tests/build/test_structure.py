"""That `check` catches an import that goes the wrong way, and a slip between page and engine."""

import re
import shutil
import subprocess
import sys

import pytest

from support.checkout import copy_npm_packages
from tasks import protocol, tools
from tasks.shell import ROOT
from yacht.rules import RULE_SETS

LINT_IMPORTS = "from importlinter.cli import lint_imports_command as lint; lint()"


def with_line_added(file, line):
    file.write_text(f"{line}\n{file.read_text('utf-8')}", "utf-8")


@pytest.mark.parametrize(
    ("module", "imported", "broken"),
    [
        ("card", "app.api", "The engine's floors"),
        ("app/services/seating", "app.pages.records.operations", "The app's floors"),
        ("app/pages/pad/operations", "app.pages.records.operations", "No page imports another"),
        ("app/vocabulary/messages", "app.vocabulary.steps", "No circles"),
    ],
)
def test_a_python_import_that_goes_up_or_round_is_caught(tmp_path, module, imported, broken):
    shutil.copytree(
        ROOT / "py/yacht", tmp_path / "yacht", ignore=shutil.ignore_patterns("*.bin", "__pycache__")
    )
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    with_line_added(tmp_path / f"yacht/{module}.py", f"import yacht.{imported}")
    command = [sys.executable, "-X", "utf8", "-c", LINT_IMPORTS]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 1
    assert f"{broken} BROKEN" in done.stdout


@pytest.mark.parametrize(
    ("script", "imported", "rule"),
    [
        ("widgets/dice.js", "../state.js", "noRestrictedImports"),
        ("store/storage.js", "../actions/play.js", "noRestrictedImports"),
        ("actions/play.js", "../pages/table/view.js", "noRestrictedImports"),
        ("state.js", "./store/settings.js", "noRestrictedImports"),
        ("pages/table/tray.js", "./view.js", "noImportCycles"),
    ],
)
def test_a_script_that_imports_up_or_round_is_caught(tmp_path, script, imported, rule):
    shutil.copytree(ROOT / "js", tmp_path / "js")
    shutil.copy(ROOT / "biome.json", tmp_path)
    with_line_added(tmp_path / "js" / script, f'import "{imported}";')
    command = [*tools.npm_program("@biomejs/biome", "biome"), "lint", f"js/{script}"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 1
    assert rule in done.stderr


def test_a_slip_at_the_boundary_fails_the_type_check(tmp_path):
    copy = shutil.copytree(ROOT / "js", tmp_path / "js")
    copy_npm_packages(tmp_path)
    (copy / "protocol.d.ts").write_text(protocol.declarations(), encoding="utf-8")

    def errors():
        command = [*tools.npm_program("typescript", "tsc"), "-p", copy]
        return subprocess.run(command, capture_output=True, encoding="utf-8").stdout

    assert errors() == ""
    slips = [
        ("protocol.d.ts", "canHold:", "mayHold:", "canHold"),
        ("actions/play.js", '"table.undo"', '"table.unod"', "table.unod"),
    ]
    for name, old, new, named in slips:
        sound = (copy / name).read_text(encoding="utf-8")
        (copy / name).write_text(sound.replace(old, new), encoding="utf-8")
        assert named in errors()
        (copy / name).write_text(sound, encoding="utf-8")


def page_sources():
    """Each script of the page, without its comments."""
    for file in (ROOT / "js").rglob("*.js"):
        code = re.sub(
            r"/\*.*?\*/|(?<!\S)//[^\n]*", "", file.read_text(encoding="utf-8"), flags=re.S
        )
        yield file.relative_to(ROOT).as_posix(), code


def test_no_script_names_a_rule_set():
    # `console.warn` is the browser's console, and not the game of that name.
    named = re.compile(rf"(?!console\.)({'|'.join(RULE_SETS)})")
    assert [name for name, code in page_sources() if named.search(code)] == []


def test_no_script_chooses_between_sentences_but_the_early_turn():
    said = r'(?:t|message)\("[^"]+"(?:,[^)]*)?\)'
    choice = re.compile(rf"\?\s*{said}\s*:\s*{said}")
    assert choice.search('count ? t("some", { count }) : t("none")')
    choosing = [name for name, code in page_sources() if choice.search(code)]
    assert [name for name in choosing if not name.startswith("js/early/")] == []
