"""The direction of imports, and that the type checker holds the page to the engine."""

import re
import shutil
import subprocess

import pytest

from tasks import protocol, tools
from tasks.shell import ROOT
from yacht.rules import RULE_SETS

JS_LAYERS = [
    "build.js clock.js bytes.js wording.js",
    "state.js i18n.js device.js engine",
    "store",
    "widgets early",
    "actions effects",
    "pages",
    "main.js",
]


def layer(name, layers, separator):
    """The most specific part that names it decides."""
    parts = {part: number for number, line in enumerate(layers) for part in line.split()}
    fitting = [part for part in parts if name == part or name.startswith(part + separator)]
    return parts[max(fitting, key=len)]


def js_imports():
    root = ROOT / "js"
    for file in root.rglob("*.js"):
        if "worker" not in file.relative_to(root).parts:
            for path in re.findall(r'from "(\.[^"]+)"', file.read_text(encoding="utf-8")):
                target = (file.parent / path).resolve().relative_to(root)
                yield file.relative_to(root).as_posix(), target.as_posix()


@pytest.mark.parametrize(
    ("imports", "layers", "separator"),
    [(js_imports, JS_LAYERS, "/")],
)
def test_imports_go_one_way(imports, layers, separator):
    pairs = list(imports())
    assert len(pairs) > 200
    assert [
        p for p in pairs if layer(p[0], layers, separator) < layer(p[1], layers, separator)
    ] == []


def test_a_widget_takes_data_and_knows_no_state():
    used = {target for source, target in js_imports() if source.startswith("widgets/")}
    assert {target.partition("/")[0] for target in used} <= {
        "widgets",
        "i18n.js",
        "build.js",
    }


def test_a_slip_at_the_boundary_fails_the_type_check(tmp_path):
    copy = shutil.copytree(ROOT / "js", tmp_path / "js")
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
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
    named = re.compile("|".join(RULE_SETS))
    assert [name for name, code in page_sources() if named.search(code)] == []


def test_no_script_chooses_between_sentences_but_the_early_turn():
    said = r'(?:t|message)\("[^"]+"(?:,[^)]*)?\)'
    choice = re.compile(rf"\?\s*{said}\s*:\s*{said}")
    assert choice.search('count ? t("some", { count }) : t("none")')
    choosing = [name for name, code in page_sources() if choice.search(code)]
    assert [name for name in choosing if not name.startswith("js/early/")] == []
