import ast
import os
import re
import shutil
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
from tasks.pages import hosted
from tasks.shell import CACHE, DIST, ROOT, Failure, sources
from yacht_server import command
from yacht_server.files import Server

OUTSIDE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"


@contextmanager
def serving(*words, **options):
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True, **options) as server:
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
        words = [sys.executable, "build.py", "serve", "--port", str(busy.getsockname()[1])]
        done = subprocess.run(words, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1
    assert re.fullmatch(
        r"Port \d+ is busy.*--port N: .*records of each port apart\.\n", done.stderr
    )


@pytest.mark.parametrize("open_browser", [True, False])
def test_a_second_start_leads_to_the_first(open_browser, monkeypatch, capsys):
    opened = []
    monkeypatch.setattr(command.webbrowser, "open", opened.append)
    with hosted(DIST, prefix="/") as first:
        command.serve(DIST, first.server_port, open_browser)
    assert capsys.readouterr().out == f"Yacht is already running at {first.address}\n"
    assert opened == [first.address] * open_browser


def test_another_site_on_the_port_is_not_taken_for_the_game(tmp_path):
    (tmp_path / "index.html").write_text("<title>Recipes</title>")
    with hosted(tmp_path, prefix="/") as other, pytest.raises(SystemExit, match="is busy"):
        command.serve(DIST, other.server_port, open_browser=False)


def test_without_the_solvers_packages_it_is_left_out_loudly_but_never_in_ci(monkeypatch, capsys):
    def no_wheel():
        raise Failure("No matching distribution found for numpy")

    monkeypatch.setattr(tools, "python_with_solver", no_wheel)
    monkeypatch.setenv("YACHT_REQUIRED", "firefox")
    assert not tools.has_solver()
    assert "The solver is LEFT OUT" in capsys.readouterr().out
    monkeypatch.setenv("YACHT_REQUIRED", "firefox solver")
    with pytest.raises(Failure, match="numpy"):
        tools.has_solver()


def test_no_text_is_read_or_written_in_the_systems_own_encoding():
    """The tests run in UTF-8 mode and would not notice, but `yacht` and `build.py` do not."""
    # How many arguments each takes before the encoding.
    before = {"read_text": 0, "write_text": 1}
    careless = [
        f"{file.name}:{call.lineno}"
        for file in sources("build.py", "py/yacht*/**/*.py", "py/tasks/*.py")
        for call in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(call, ast.Call)
        and len(call.args) <= before.get(ast.unparse(call.func).rpartition(".")[2], -1)
        and "encoding=" not in ast.unparse(call)
    ]
    assert careless == []


def test_a_missing_node_or_browser_gets_one_line(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Failure, match=r"^Install Node 20 or later[^\n]*$"):
        tools.node.__wrapped__()
    monkeypatch.setattr(browsers, "_from_playwright", lambda python: "")
    with pytest.raises(Failure, match=r"^No browser was found: install Chromium[^\n]*$"):
        browsers.find_chromium(sys.executable)


def test_a_wheel_from_a_second_checkout_with_stray_files_has_the_same_site_and_needs_no_node(
    tmp_path,
):
    source, environment = copy_checkout(tmp_path / "José y Zoë"), tmp_path / "environment"
    for folder in ("icons", "licenses", "locales", "locales/en", "py/yacht/tables/yatzy"):
        for stray in (".DS_Store", "._table.ftl", "._values.bin", "._feats.json"):
            (source / folder / stray).write_bytes(b"\0\5\x16\7\xff")
    # Compressing Pyodide again would take a third of this test, and show nothing of ours.
    (source / CACHE.name).mkdir()
    shutil.copy(next(CACHE.glob("xz-*.wasm")), source / CACHE.name)
    (source / "icons" / "Thumbs.db").write_bytes(b"\xd0\xcf")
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
