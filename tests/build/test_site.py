import json
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from support.checkout import copy_checkout
from tasks import release, site
from tasks.shell import DIST, ROOT, Failure


def contents(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def test_the_same_sources_give_the_same_site_byte_for_byte(tmp_path):
    copy = copy_checkout(tmp_path / "elsewhere")
    subprocess.run([sys.executable, "build.py", "build"], cwd=copy, check=True)
    ours, theirs = contents(DIST), contents(copy / "dist")
    assert ours.keys() == theirs.keys()
    assert [path for path in ours if ours[path] != theirs[path]] == []


def test_the_browsers_wheel_is_small_and_holds_the_engine_alone():
    (wheel,) = DIST.rglob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert all(re.match(r"yacht(/.*\.(pyc|json)$|-.*\.dist-info/)", name) for name in names)
    (library,) = DIST.rglob("library-*.bin")
    packages = {name.partition("/")[0] for name in zipfile.ZipFile(library).namelist()}
    assert ("micropip" in packages, "yacht" in packages) == (True, False)
    assert wheel.stat().st_size < 200_000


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
