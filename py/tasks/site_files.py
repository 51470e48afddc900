"""The files of a site being built, and what its loaders need to know of each."""

from hashlib import sha256
from typing import NotRequired, TypedDict

from yacht_server.files import as_sent

from . import xz
from .shell import digest


class SiteFile(TypedDict):
    """As in js/worker/files.js."""

    path: str
    size: int
    sha256: str
    sent: int
    isXz: NotRequired[bool]


class SiteFiles:
    def __init__(self) -> None:
        self.hosted: dict[str, bytes] = {}
        self.described: list[SiteFile] = []

    def add(self, path: str, content: bytes, as_xz: bool = False) -> SiteFile:
        """Add a file, with its hash in place of `{}`. As xz, the host has it as `PATH.xz`."""
        path = path.format(digest(content))
        name, hosted = (f"{path}.xz", xz.compress(path, content)) if as_xz else (path, content)
        file = SiteFile(
            path=path,
            size=len(content),
            sha256=sha256(content).hexdigest(),
            sent=len(as_sent(name, hosted)),
        )
        if as_xz:
            file["isXz"] = True
        self.hosted[name] = hosted
        self.described.append(file)
        return file
