"""The site on a real nginx, with the types of file that it knows when it is installed."""

import re
import socket
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.optional import program
from support.waiting import until
from tasks.driving import WAS_RESTORED, Table
from tasks.shell import DIST

CONFIG = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
  include "{types}"; default_type application/octet-stream; gzip on; access_log off;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .;
  scgi_temp_path .;
  server {{ listen 127.0.0.1:{port}; location /games/yacht/ {{ alias "{site}/"; }} }}
}}"""


@pytest.fixture
def nginx_port(tmp_path):
    nginx = program("nginx")
    built_with = subprocess.run([nginx, "-V"], capture_output=True, text=True).stderr
    types = Path(re.search(r"--conf-path=(\S*)", built_with)[1]).with_name("mime.types")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    config = tmp_path / "nginx.conf"
    config.write_text(CONFIG.format(types=types.as_posix(), port=port, site=DIST.as_posix()))
    with subprocess.Popen([nginx, "-p", tmp_path, "-c", config]) as server:
        yield port
        server.terminate()


def is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def test_it_plays_from_stock_nginx_and_then_offline(chromium, nginx_port):
    with chromium.new_context(locale="en-US", reduced_motion="reduce") as context:
        table = Table(context.new_page(), f"http://127.0.0.1:{nginx_port}/games/yacht/")
        until(table, lambda: is_listening(nginx_port))
        table.open().play_turns(1)
        table.snapshot_ready()
        context.set_offline(True)
        table.reload().play_turns(1)
        assert table.page.evaluate(WAS_RESTORED)
        expect(table["notice"]).to_have_count(0)
        table.page.goto(table.url + "notices.txt")
        assert table.page.evaluate("document.characterSet") == "UTF-8"
