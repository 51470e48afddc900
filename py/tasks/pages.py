"""A stand-in for GitHub Pages, for tests and measurements: a sub-path, its caching, a log."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from pathlib import Path
from socket import SHUT_RDWR, socket
from threading import Event, Lock, Thread
from typing import Any, Literal, NamedTuple

from yacht_server.files import SENT_AS_IS, Handler, Server, prepared

Fault = Literal["missing", "cut", "stalled", "damaged", "portal"]
PORTAL_PAGE = b"<!doctype html><h1>Accept our terms to use this network</h1>"
CHUNK = 16_384


class Sent(NamedTuple):
    path: str
    size: int


class Pages(Server):
    def __init__(self, root: Path, port: int = 0, prefix: str = "/some/yacht/") -> None:
        super().__init__(root, port, _PagesHandler)
        self.prefix = prefix
        self.sent: list[Sent] = []
        # What goes wrong for each path that contains the key.
        self.faults: dict[str, Fault] = {}
        self.bits_per_second: float | None = None
        self.extra_headers: dict[str, str] = {}
        self.line = Lock()
        self.bytes_through_line = 0
        self.stopped = Event()
        self._connections: list[socket] = []

    @property
    def url(self) -> str:
        return self.address + self.prefix.lstrip("/")

    def compress_ahead(self) -> None:
        """So that no timed request waits for its file to be compressed."""
        for file in filter(Path.is_file, self.root.resolve().rglob("*")):
            prepared(file, file.stat().st_mtime_ns, file.suffix not in SENT_AS_IS)

    def process_request(self, request: Any, client_address: Any) -> None:
        self._connections.append(request)
        super().process_request(request, client_address)

    def stop(self) -> None:
        """Really stop: a connection that is kept alive would go on answering."""
        if not self.stopped.is_set():
            self.stopped.set()
            self.shutdown()
            self.server_close()
            for connection in self._connections:
                with suppress(OSError):
                    connection.shutdown(SHUT_RDWR)


@contextmanager
def hosted(root: Path, port: int = 0, prefix: str = "/some/yacht/") -> Iterator[Pages]:
    server = Pages(root, port, prefix)
    Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    try:
        yield server
    finally:
        server.stop()


class _PagesHandler(Handler):
    cache_control = "max-age=600"
    server: Pages

    @property
    def fault(self) -> Fault | None:
        return next((how for part, how in self.server.faults.items() if part in self.path), None)

    def find(self, path: str) -> Path | None:
        is_ours = path.startswith(self.server.prefix) and self.fault != "missing"
        return super().find("/" + path.removeprefix(self.server.prefix)) if is_ours else None

    def end_headers(self) -> None:
        for header in self.server.extra_headers.items():
            self.send_header(*header)
        super().end_headers()

    def do_GET(self) -> None:
        if self.fault == "portal":
            self._answer_as_a_captive_portal()
            return
        if self.fault == "damaged":
            # Not compressed, so that the damage is to the content and not to the transfer.
            del self.headers["Accept-Encoding"]
        super().do_GET()

    def _answer_as_a_captive_portal(self) -> None:
        """The worst kind: it claims success, and lets the browser cache its page."""
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(PORTAL_PAGE)))
        self.send_header("Cache-Control", self.cache_control)
        self.end_headers()
        self.wfile.write(PORTAL_PAGE)

    def send_body(self, body: bytes) -> None:
        server, fault, half = self.server, self.fault, len(body) // 2
        if fault == "damaged":
            body = body[:half] + bytes(len(body) - half)
        elif fault:
            body, self.close_connection = body[:half], True
        server.sent.append(Sent(self.path.removeprefix(server.prefix), len(body)))
        self._send_at_line_speed(body)
        if fault == "stalled":
            server.stopped.wait()

    def _send_at_line_speed(self, body: bytes) -> None:
        start = 0
        while (speed := self.server.bits_per_second) and start < len(body):
            chunk = body[start : start + CHUNK]
            # All downloads share one line.
            with self.server.line:
                time.sleep(8 * len(chunk) / speed)
                self.server.bytes_through_line += len(chunk)
            self.wfile.write(chunk)
            start += CHUNK
        self.wfile.write(body[start:])
