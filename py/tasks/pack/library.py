"""Compile the listed modules of Python's library, and micropip, into one archive."""

import marshal
import sys
from pathlib import Path, PurePosixPath
from zipfile import ZIP_STORED, ZipFile

from .bytecode import PYC_HEADER, compiled, write_archive

ARCHIVE = Path("/output/library.zip")
# Whatever imports these goes on without them, and nothing in the game needs them.
OPTIONAL = ("ssl.", "_ssl.", "bz2.", "lzma.", "compression/")
OWN_MODULES = [Path(__file__).with_name(name) for name in ("sitecustomize.py", "yacht_start.py")]
# What sitecustomize imports before it has set up the bundle of all the other modules.
BEFORE_THE_BUNDLE = ("encodings", "types", "sitecustomize")


async def main() -> None:
    sources = _sources()
    imported = list(sys.modules)
    early = {*imported[: imported.index("site") + 1], *BEFORE_THE_BUNDLE}
    files, index, bundle = {}, {}, bytearray()
    for path, source in sorted(sources.items()):
        name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        # Pyodide builds the signatures of its foreign functions from docstrings.
        code = compiled(source, path, docstrings=path.startswith("_pyodide/"))
        if name.partition(".")[0] in early:
            files[path + "c"] = code
        else:
            index[name] = (path, len(code) - len(PYC_HEADER), len(bundle))
            bundle += code.removeprefix(PYC_HEADER)
    files["bundle.marshal"] = marshal.dumps(index)
    # A zip may begin with anything. Here that is the bundle, which sitecustomize reads.
    ARCHIVE.write_bytes(bundle)
    # Stored, not deflated: the host compresses it better whole, and Python need not inflate it.
    write_archive(ARCHIVE, files, ZIP_STORED)


def _sources() -> dict[str, bytes]:
    traced = Path("/source/modules.txt").read_text().split()
    wanted = {path for path in traced if not path.startswith(OPTIONAL)}
    sources = {own.name: own.read_bytes() for own in OWN_MODULES}
    for archive_path in [path for path in sys.path if path.endswith(".zip")]:
        with ZipFile(archive_path) as archive:
            sources |= {path: archive.read(path) for path in wanted & {*archive.namelist()}}
    # Some of micropip's packages have no __init__.
    folders = {folder for path in sources for folder in PurePosixPath(path).parents[:-1]}
    return {f"{folder}/__init__.py": b"" for folder in folders} | sources
