"""Sourceless bytecode in archives that come out the same every time."""

import ast
import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

# The zeros stand for the date and size of the source, which is not shipped.
PYC_HEADER = MAGIC_NUMBER + bytes(12)


def compiled(source: bytes | ast.Module, name: str, docstrings: bool = False) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=1 if docstrings else 2)
    return PYC_HEADER + marshal.dumps(code)


def write_archive(path: Path, files: dict[str, bytes], compression: int) -> None:
    """After whatever the file already holds."""
    with ZipFile(path, "a") as archive:
        for name, content in files.items():
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, compression, compresslevel=9)
