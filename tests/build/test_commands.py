import os
import re
import socket
import subprocess
import sys
import venv
import zipfile
from contextlib import contextmanager
from http.client import HTTPConnection

import pytest

from support.checkout import copy_checkout
from tasks import browsers, tools
from tasks.shell import DIST, ROOT, Failure
from yacht_server.files import Server

OUTSIDE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"


@contextmanager
def serving(*command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            found = (re.search(r"http://127\.0\.0\.1:(\d+)/", line) for line in server.stdout)
            yield int(next(filter(None, found))[1])
        finally:
            server.terminate()


def get(port, path):
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("GET", path)
    response = connection.getresponse()
    return response.status, response.read()


def test_serve_gives_the_site_and_nothing_outside_it():
    with serving(sys.executable, "build.py", "serve", "--port", "0", cwd=ROOT) as port:
        assert get(port, "/") == (200, (DIST / "index.html").read_bytes())
        for path in ("/../build.py", "/%2e%2e/build.py", "/assets/", "/%00"):
            assert get(port, path)[0] == 404


@pytest.mark.parametrize(
    ("request_line", "status"),
    [
        (b"GET http://[ HTTP/1.1", 400),
        (b"HEAD http://[dice]/ HTTP/1.1", 400),
        (b"GET / / HTTP/1.1", 400),
        (b"GET /\xff\x00%ff%ud800 HTTP/1.1", 404),
        (b"GET /" + b"a" * 5000 + b" HTTP/1.1", 404),
        (b"GET /" + b"a" * 70_000 + b" HTTP/1.1", 414),
        (b"\xff\xfe / HTTP/1.1", 501),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_malformed_request_gets_an_error_and_prints_nothing(request_line, status, capsys):
    with Server(DIST, 0) as server, socket.create_connection(server.server_address) as client:
        client.sendall(request_line + b"\r\n\r\n")
        server.handle_request()
        assert client.makefile("rb").readline().startswith(b"HTTP/1.1 %d" % status)
    assert capsys.readouterr().err == ""


def test_a_busy_port_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        command = [sys.executable, "build.py", "serve", "--port", str(busy.getsockname()[1])]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1
    assert re.fullmatch(r"Port \d+ is busy.*choose another with --port N\.\n", done.stderr)


def test_a_missing_node_or_browser_gets_one_line(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Failure, match=r"^Install Node 20 or later[^\n]*$"):
        tools.node()
    monkeypatch.setattr(browsers, "_from_playwright", lambda python: "")
    with pytest.raises(Failure, match=r"^No browser was found: install Chromium[^\n]*$"):
        browsers.find_chromium(sys.executable)


def test_a_wheel_from_a_second_checkout_has_the_same_site_and_needs_no_node(tmp_path):
    source, environment = copy_checkout(tmp_path / "source"), tmp_path / "environment"
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "-w", tmp_path, source], check=True, env=OUTSIDE)
    (wheel,) = tmp_path.glob("yacht-*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    site = {file.relative_to(DIST).as_posix(): file for file in DIST.rglob("*") if file.is_file()}
    assert {name.partition("yacht_server/site/")[2] for name in names} - {""} == site.keys()
    licences = {"LICENSE", "NOTICES.md", *(f"licenses/{f.name}" for f in ROOT.glob("licenses/*"))}
    assert {name.partition(".dist-info/licenses/")[2] for name in names} - {""} == licences

    venv.create(environment)
    scripts = environment / SCRIPTS
    without_node = {"cwd": environment, "env": OUTSIDE | {"PATH": str(scripts)}}
    install = ["--python", environment, "install", "--no-index", "--no-compile", wheel]
    subprocess.run([*pip, *install], check=True, **without_node)
    script = "from yacht import *; print(round(expected(Card()), 4), probability(Card(), 5))"
    output = subprocess.check_output([scripts / "python", "-c", script], text=True, **without_node)
    assert output.split() == ["254.5877", "1.0"]
    with serving(scripts / "yacht", "--port", "0", "--no-browser", **without_node) as port:
        served = {path: get(port, f"/{path}") for path in site}
    assert [path for path, file in site.items() if served[path] != (200, file.read_bytes())] == []
