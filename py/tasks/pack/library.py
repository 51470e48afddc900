"""Compile the listed modules of Python's library, and micropip, into one archive."""

import sys
from pathlib import Path, PurePosixPath
from zipfile import ZIP_STORED, ZipFile

from .bytecode import compiled, write_archive

# Whatever imports these goes on without them, and nothing in the game needs them.
OPTIONAL = ("ssl.", "_ssl.", "bz2.", "lzma.", "compression/")
OWN_MODULES = [Path(__file__).with_name(name) for name in ("sitecustomize.py", "yacht_start.py")]


async def main() -> None:
    traced = Path("/source/modules.txt").read_text().split()
    wanted = {name for name in traced if not name.startswith(OPTIONAL)}
    files = {f"{own.name}c": compiled(own.read_bytes(), own.name) for own in OWN_MODULES}
    for path in sys.path:
        if path.endswith(".zip"):
            with ZipFile(path) as archive:
                for name in sorted(wanted.intersection(archive.namelist())):
                    # Pyodide builds the signatures of its foreign functions from docstrings.
                    docstrings = name.startswith("_pyodide/")
                    files[name + "c"] = compiled(archive.read(name), name, docstrings)
    # A package with no __init__, as micropip has some, is found by its folder's entry.
    folders = {f"{folder}/" for name in files for folder in PurePosixPath(name).parents[:-1]}
    # Stored, not deflated: the host compresses it better whole, and Python need not inflate it.
    entries = dict.fromkeys(sorted(folders), b"") | files
    write_archive(Path("/output/library.zip"), entries, ZIP_STORED)
