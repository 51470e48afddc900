"""Compressing the runtime better than a static host does. It is slow, so results are kept."""

from importlib.util import find_spec
from pathlib import PurePosixPath

from .shell import CACHE, Failure, digest, tell

# The browser holds the dictionary in memory. Four times as much would save 0.5% of the bytes.
SETTINGS = {"preset": 6, "dict_size": 2 * 2**20, "lc": 4, "pb": 0}


def compress(path: str, content: bytes) -> bytes:
    kind = PurePosixPath(path).suffix
    kept = CACHE / f"xz-{digest(content, repr(SETTINGS))}{kind}"
    if not kept.exists():
        tell(f"Compressing {PurePosixPath(path).name}…")
        for outdated in CACHE.glob(f"xz-*{kind}"):
            outdated.unlink()
        scratch = kept.with_suffix(".part")
        scratch.write_bytes(_compressed(content))
        scratch.replace(kept)
    return kept.read_bytes()


def _compressed(content: bytes) -> bytes:
    if not find_spec("_lzma"):
        raise Failure("This Python was built without lzma: get one from https://www.python.org/")
    import lzma

    # No checksum of its own, since the browser checks the SHA-256 of what comes out.
    filters = [{"id": lzma.FILTER_LZMA2, **SETTINGS}]
    return lzma.compress(content, check=lzma.CHECK_NONE, filters=filters)
