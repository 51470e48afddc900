import json
import lzma
import marshal
import re
import shutil
import subprocess
import sys
import zipfile
from io import BytesIO

import pytest

from tasks import budget, catalogues, release, site
from tasks.shell import DIST, ROOT, Failure
from yacht_server.files import as_sent


def contents(folder):
    return {path.relative_to(folder): read(path) for path in folder.rglob("*") if path.is_file()}


def read(file):
    return lzma.decompress(file.read_bytes()) if file.suffix == ".xz" else file.read_bytes()


def test_the_browsers_wheel_is_small_and_holds_the_engine_alone():
    (wheel,) = DIST.rglob("*.whl.xz")
    names = zipfile.ZipFile(BytesIO(read(wheel))).namelist()
    assert all(re.match(r"yacht(/.*\.(pyc|json)$|-.*\.dist-info/)", name) for name in names)
    sources = (ROOT / "py").glob("yacht/**/*.py")
    modules = [f"{file.relative_to(ROOT / 'py').as_posix()}c" for file in sources]
    assert sorted(name for name in names if name.endswith(".pyc")) == sorted(modules)
    (library,) = DIST.rglob("library-*.xz")
    bundled = marshal.loads(zipfile.ZipFile(BytesIO(read(library))).read("bundle.marshal"))
    assert ("micropip" in bundled, "yacht" in bundled) == (True, False)
    # A tenth of it is puzzles.
    assert wheel.stat().st_size < 265_000


def test_the_table_is_drawn_from_at_most_80_kb_in_every_language():
    page = (DIST / "index.html").read_text()
    names = ["index.html", *re.findall(r'"(assets/[^"]+)"', page)]
    assert {name.rpartition(".")[2] for name in names} == {"html", "css", "js"}
    texts = re.findall(r'"(texts/[\w-]+-first-\w+\.txt)"', page)
    assert len(texts) == len(catalogues.languages())
    sizes = {name: len(as_sent(name, (DIST / name).read_bytes())) for name in names + texts}
    assert sum(map(sizes.get, names)) + max(map(sizes.get, texts)) <= budget.FIRST_SCREEN_BYTES


@pytest.mark.parametrize(
    ("room", "left_out"),
    [
        (1000, set()),
        (999, {"big/chances.bin"}),
        (460, {"big/chances.bin", "small/chances.bin"}),
        (400, {"big/chances.bin", "big/values.bin"}),
        (300, {"big/chances.bin", "big/values.bin", "small/chances.bin", "small/values.bin"}),
    ],
)
def test_the_budget_takes_the_main_game_then_the_means_then_what_fits(room, left_out):
    sizes = {"big": (150, 500), "small": (10, 40), "yacht13": (100, 200)}
    tables = {
        f"{game}/{name}.bin": {"path": f"{game}/{name}.bin", "sent": size}
        for game, pair in sizes.items()
        for name, size in zip(("values", "chances"), pair, strict=True)
    }
    spent = budget.FIRST_VISIT_BYTES - budget.RESERVE - room
    assert {file["path"] for file in budget.tables_left_out(tables, spent)} == left_out


def test_no_file_names_the_machine_that_built_it():
    assert [
        path for path, data in contents(DIST).items() if str(ROOT).encode() + b"/" in data
    ] == []


def test_the_page_describes_itself_and_every_icon_exists():
    page = (DIST / "index.html").read_text()
    assert re.search(r'<meta name="description" content=".{50,}"', page)
    manifest = json.loads((DIST / "manifest.webmanifest").read_text())
    icons = [icon["src"] for icon in manifest["icons"]] + re.findall(r'(icons/[^"]+)"', page)
    assert len(icons) == 6
    assert all((DIST / icon).is_file() for icon in icons)
    assert (DIST / ".nojekyll").exists()


def test_the_build_is_given_its_addresses(monkeypatch):
    monkeypatch.setenv("YACHT_ISSUES_URL", "https://example.org/faults")
    monkeypatch.setenv("YACHT_SITE_URL", "https://example.org/yacht")
    files = site.assemble(release.describe())
    assert b'content="https://example.org/yacht/icons/preview.png"' in files["index.html"]
    assert any(b"https://example.org/faults" in content for content in files.values())
    monkeypatch.setenv("YACHT_ISSUES_URL", "javascript:alert(1)")
    with pytest.raises(Failure, match="YACHT_ISSUES_URL must start with https"):
        release.describe()


def test_the_engine_needs_only_the_standard_library(tmp_path):
    shutil.copytree(ROOT / "py" / "yacht", tmp_path / "yacht")
    script = "import yacht; print(round(yacht.probability(yacht.Card(), 300), 2))"
    output = subprocess.check_output([sys.executable, "-S", "-E", "-c", script], cwd=tmp_path)
    assert output.strip() == b"0.18"
