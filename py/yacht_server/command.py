"""`yacht [--port N] [--no-browser]`"""

import argparse
import sys
import webbrowser
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from threading import Thread

from .files import HOST, Server, address_of

# Always the same, because a browser keeps the records of each port apart.
DEFAULT_PORT = 8013
SITE = Path(__file__).with_name("site")


def main() -> None:
    parser = argparse.ArgumentParser(prog="yacht", description="Play Yacht in your browser.")
    add_port_option(parser)
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    options = parser.parse_args()
    if not (SITE / "index.html").is_file():
        sys.exit("This install has no built site. In a checkout, run: python build.py serve")
    serve(SITE, options.port, open_browser=not options.no_browser)


def add_port_option(parser: argparse.ArgumentParser) -> None:
    about = f"{DEFAULT_PORT} unless given; 0 takes any free port"
    parser.add_argument("--port", type=_port, default=DEFAULT_PORT, metavar="N", help=about)


def serve(root: Path, port: int, open_browser: bool) -> None:
    """A second start leads to the first, since another port would show no records."""
    try:
        server = Server(root, port)
    except OSError as error:
        if not _has_yacht(port):
            sys.exit(
                f"Port {port} is busy or closed ({error.strerror}). Free it, or choose another "
                "with --port N: your browser keeps the records of each port apart."
            )
        print(f"Yacht is already running at {address_of(port)}")
        if open_browser:
            webbrowser.open(address_of(port))
        return
    print(f"Yacht is at {server.address} (Ctrl+C stops it)", flush=True)
    if open_browser:
        # Some browsers do not return until they are closed.
        Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


def _has_yacht(port: int) -> bool:
    with suppress(OSError, HTTPException), closing(HTTPConnection(HOST, port, 3)) as connection:
        connection.request("GET", "/")
        return b"<title>Yacht" in connection.getresponse().read(4096)
    return False


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)
