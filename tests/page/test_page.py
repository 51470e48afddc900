"""Runs each `*.test.js` here under Node: the page's logic, without a browser."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

from tasks import release, site, tools

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def build_data(tmp_path_factory):
    file = tmp_path_factory.mktemp("page") / "build.json"
    file.write_text(json.dumps(site.page_data(release.describe(), worker="worker.js")))
    return file


@pytest.mark.parametrize("file", sorted(HERE.glob("*.test.js")), ids=lambda file: file.name)
def test_under_node(file, build_data):
    setup = (HERE / "setup.js").as_uri()
    command = [tools.node(), "--test-reporter=tap", "--import", setup, file]
    env = os.environ | {"YACHT_BUILD": str(build_data)}
    done = subprocess.run(command, env=env, capture_output=True, encoding="utf-8", timeout=120)
    counts = dict(re.findall(r"^# (tests|pass) (\d+)$", done.stdout, re.MULTILINE))
    # A file with no test, or a skipped one, fails too.
    if done.returncode or counts.get("tests", "0") == "0" or counts["pass"] != counts["tests"]:
        pytest.fail(done.stdout + done.stderr, pytrace=False)
