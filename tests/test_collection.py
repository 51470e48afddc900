"""Outside every folder, so that it still runs when one of them is passed over."""

from fnmatch import fnmatch
from pathlib import Path


def test_the_usual_run_enters_every_folder_of_tests(pytestconfig):
    folders = {file.parent.name for file in Path(__file__).parent.rglob("test_*.py")}
    patterns = pytestconfig.getini("norecursedirs")
    assert "build" in folders
    assert [name for name in folders for pattern in patterns if fnmatch(name, pattern)] == []
    assert {f"tests/{name}" for name in folders - {"tests"}} <= {*pytestconfig.getini("testpaths")}
