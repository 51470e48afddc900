"""Assembling the site. Every file that can change carries its hash, so versions never mix."""

import json
import shutil
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from yacht.app import Json

from . import release, runtime, tools
from .facts import facts
from .release import Release
from .shell import CACHE, ROOT, digest, run, say, sources

INPUTS = (
    *("index.html", "manifest.webmanifest", "package-lock.json", "LICENSE", "NOTICES.md"),
    *("js/**/*", "css/*", "icons/*", "licenses/*", "py/yacht/**/*", "py/tasks/**/*"),
)
PYODIDE_FILES = {"loader": "pyodide.mjs", "glue": "pyodide.asm.mjs", "wasm": "pyodide.asm.wasm"}


class Site:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, path: str, content: bytes) -> Json:
        """Add a file, with its hash in place of `{}`. Returns what a loader needs to know."""
        path = path.format(digest(content))
        self.files[path] = content
        return self.describe(path)

    def describe(self, path: str) -> Json:
        content = self.files[path]
        return {"path": path, "size": len(content), "sha256": sha256(content).hexdigest()}


def build(folder: Path) -> None:
    """Write the site to `folder`, unless that already holds it."""
    this_release = release.describe()
    inputs = digest(sources(*INPUTS), repr(this_release))
    stamp = CACHE / "last-build"
    if stamp.exists() and stamp.read_text() == inputs + _contents(folder):
        say(f"{folder.name}/ is up to date.")
        return
    files = assemble(this_release)
    write(folder, files)
    stamp.write_text(inputs + _contents(folder))
    say(f"Built {folder.name}/ with {len(files)} files.")


def write(folder: Path, files: dict[str, bytes]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def assemble(this_release: Release) -> dict[str, bytes]:
    site = Site()
    worker = site.add("assets/worker-{}.js", _bundle("js/worker/worker.js", _add_python(site)))
    for file in sources("icons/*", "manifest.webmanifest"):
        site.add(file.relative_to(ROOT).as_posix(), file.read_bytes())
    notices = sources("LICENSE", "NOTICES.md") + sources("licenses/*")
    site.add("notices.txt", b"\n\n".join(file.read_bytes() for file in notices))
    style = site.add("assets/app-{}.css", _bundle("css/main.css", {}))
    data = {"release": this_release._asdict(), "worker": worker["path"], "facts": facts()}
    script = site.add("assets/app-{}.js", _bundle("js/main.js", data))

    page = _page(this_release, script=script["path"], style=style["path"])
    # Names this very set of files, so that the page can tell its own service worker.
    build_id = digest(page, *(site.files[path] for path in sorted(site.files)))
    site.add("index.html", page.replace("@build@", build_id).encode())
    offline = {"id": build_id, "files": [site.describe(path) for path in sorted(site.files)]}
    return site.files | {"sw.js": _bundle("js/worker/service-worker.js", offline), ".nojekyll": b""}


def _add_python(site: Site) -> Json:
    packed = runtime.pack()
    pyodide = {role: (runtime.PYODIDE / name).read_bytes() for role, name in PYODIDE_FILES.items()}
    folder = f"runtime/pyodide-{digest(*pyodide.values())}"
    lock = json.loads((runtime.PYODIDE / "pyodide-lock.json").read_bytes())
    return {
        **{role: site.add(f"{folder}/{PYODIDE_FILES[role]}", pyodide[role]) for role in pyodide},
        # GitHub Pages compresses a .bin, and sends a .zip as it is.
        "library": site.add("runtime/library-{}.bin", packed.library),
        "wheel": site.add(f"engine/{{}}/{runtime.WHEEL}", packed.wheel),
        "lock": {"info": lock["info"], "packages": {}},
        "tables": {
            file.stem: site.add(f"tables/{file.stem}-{{}}.bin", file.read_bytes())
            for file in sources("py/yacht/tables/*/*.bin")
        },
    }


def _page(this_release: Release, script: str, style: str) -> str:
    support = _bundle("js/support.js", {}).decode().strip()
    return Template((ROOT / "index.html").read_text(encoding="utf-8")).substitute(
        script=script,
        style=style,
        site=escape(this_release.site),
        support=support,
        support_hash=b64encode(sha256(support.encode()).digest()).decode(),
    )


def _bundle(entry: str, data: Json) -> bytes:
    with TemporaryDirectory() as scratch:
        file = Path(scratch, "data.json")
        file.write_text(json.dumps(data))
        return run(tools.node(), Path(__file__).with_name("bundle.js"), entry, file).encode()


def _contents(folder: Path) -> str:
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    return digest(*(f"{file.relative_to(folder)}".encode() + file.read_bytes() for file in files))
