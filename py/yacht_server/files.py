"""A static file server with validators and gzip, as GitHub Pages has."""

import gzip
import sys
from functools import lru_cache
from hashlib import sha256
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

# Not from `mimetypes`, which on Windows takes wrong types for scripts from the registry.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
SENT_AS_IS = {".png", ".whl", ".xz", ".zip"}
HOST = "127.0.0.1"


def address_of(port: int) -> str:
    return f"http://{HOST}:{port}/"


class Server(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows, reusing an address would share a busy port instead of failing.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, root: Path, port: int, handler: type["Handler"] | None = None) -> None:
        self.root = root
        super().__init__((HOST, port), handler or Handler)

    @property
    def address(self) -> str:
        return address_of(self.server_port)

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser that hangs up in mid-download is no fault.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    cache_control = "no-cache"
    server: Server

    def do_GET(self) -> None:
        if body := self.send_head():
            self.send_body(body)

    def do_HEAD(self) -> None:
        self.send_head()

    def send_head(self) -> bytes | None:
        try:
            path = unquote(urlsplit(self.path).path)
        except ValueError:
            self.send_error(HTTPStatus.BAD_REQUEST, "The address is malformed")
            return None
        file = self.find(path)
        if file is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        zipped = "gzip" in self.headers.get("Accept-Encoding", "") and file.suffix not in SENT_AS_IS
        body, tag = prepared(file, file.stat().st_mtime_ns, zipped)
        unchanged = self.headers.get("If-None-Match") == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("ETag", tag)
        self.send_header("Cache-Control", self.cache_control)
        self.send_header("Vary", "Accept-Encoding")
        if not unchanged:
            self.send_header("Content-Type", TYPES.get(file.suffix, "application/octet-stream"))
            self.send_header("Content-Length", str(len(body)))
            if zipped:
                self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        return None if unchanged else body

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def find(self, path: str) -> Path | None:
        """The file for a URL's path, never one outside the site."""
        root = self.server.root.resolve()
        try:
            file = (root / (path + "index.html" * path.endswith("/")).lstrip("/")).resolve()
            return file if file.is_relative_to(root) and file.is_file() else None
        except (OSError, ValueError):
            return None

    def log_message(self, format: str, *args: Any) -> None:
        """A player has no use for a line for each request."""


@lru_cache(maxsize=256)
def prepared(file: Path, modified: int, zipped: bool) -> tuple[bytes, str]:
    """A file's body and its ETag. `modified` is only there to renew the cache."""
    content = file.read_bytes()
    body = as_sent(file.name, content) if zipped else content
    return body, f'"{sha256(body).hexdigest()[:16]}"'


def as_sent(name: str, content: bytes) -> bytes:
    """What a browser, which accepts gzip, is sent for a file."""
    if Path(name).suffix in SENT_AS_IS:
        return content
    return gzip.compress(content, compresslevel=6, mtime=0)
