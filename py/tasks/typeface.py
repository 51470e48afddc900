"""Cuts the display face down to the letters in use. A build takes the committed result."""

import shutil
import string
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from .shell import ROOT, run

PACKAGE = "@fontsource/bree-serif@5.3.0"
SOURCE = "package/files/bree-serif-latin-400-normal.woff2"
TOOLS = ("fonttools==4.68.0", "brotli==1.2.1")
FACE = ROOT / "js" / "style" / "display.woff2"
# Those of every catalogue, and the accents that players' names most often have.
SIGNS = " \xa0!%'()+,-./:;?¡¿«»„“ºª·×–’…−"
LETTERS = string.ascii_letters + string.digits + SIGNS + "áéíóúüñçàèòãäößÁÉÍÓÚÑÄÖÜ"


def cut() -> None:
    with TemporaryDirectory() as scratch:
        run(sys.executable, "-m", "pip", "install", "--target", scratch, *TOOLS)
        packed = run(shutil.which("npm") or "npm", "pack", PACKAGE, "--pack-destination", scratch)
        with tarfile.open(Path(scratch, packed.split()[-1])) as package:
            package.extract(SOURCE, scratch, filter="data")
        run(
            *(sys.executable, "-m", "fontTools.subset", Path(scratch, SOURCE)),
            f"--unicodes={','.join(f'{ord(letter):x}' for letter in LETTERS)}",
            # The licence reserves the family's name for the whole font, so only the notices stay.
            "--name-IDs=0,13,14",
            *("--layout-features=kern", "--no-hinting", "--flavor=woff2", f"--output-file={FACE}"),
            env={"PYTHONPATH": scratch},
        )


if __name__ == "__main__":
    cut()
