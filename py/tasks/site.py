"""Assembling the site. Every file that can change carries its hash, so versions never mix."""

import json
import re
import shutil
from base64 import b64encode
from codecs import BOM_UTF8
from collections.abc import Mapping
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from yacht import tables

from . import budget, catalogues, glue, help_page, release, runtime, site_texts, tools
from .facts import facts
from .release import Release
from .shell import CACHE, ROOT, digest, run, sources, tell
from .site_files import SiteFile, SiteFiles

INPUTS = (
    *("index.html", "manifest.webmanifest", "package-lock.json", "LICENSE", "NOTICES.md"),
    *("js/**/*", "icons/*", "licenses/*", "locales/**/*"),
    *("py/yacht/**/*", "py/yacht_server/*", "py/tasks/**/*"),
)
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# Only other sites ask for it, to show a link.
PREVIEW = "icons/preview.png"


def build(folder: Path) -> None:
    """Write the site to `folder`, unless that already holds it."""
    this_release = release.describe()
    inputs = digest(sources(*INPUTS), repr(this_release))
    stamp = CACHE / "last-build"
    if stamp.exists() and stamp.read_text("utf-8") == inputs + _contents(folder):
        tell(f"{folder.name}/ is up to date.")
        return
    files = assemble(this_release)
    write(folder, files)
    stamp.write_text(inputs + _contents(folder), "utf-8")
    tell(f"Built {folder.name}/ with {len(files)} files.")


def write(folder: Path, files: dict[str, bytes]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def assemble(this_release: Release) -> dict[str, bytes]:
    site = SiteFiles()
    coach_tables = _add_tables(site)
    python = {**_add_python(site), "tables": coach_tables}
    worker = _add_bundle(site, "worker-{}.js", "js/worker/worker.js", python)
    for path in (*_icons(), "manifest.webmanifest"):
        site.add(path, (ROOT / path).read_bytes())
    notices = sources("LICENSE", "NOTICES.md") + sources("licenses/*")
    # The mark tells a browser the encoding, where the host does not.
    site.add("notices.txt", BOM_UTF8 + b"\n\n".join(file.read_bytes() for file in notices))
    style = _add_bundle(site, "app-{}.css", "js/style/main.css", {})
    other_style = _add_bundle(site, "pages-{}.css", "js/style/other-pages.css", {})
    data = page_data(this_release, worker=worker, otherPagesStyle=other_style)
    script = _add_bundle(site, "app-{}.js", "js/main.js", data)
    # What the first script shares with that of the other pages.
    (shared,) = (path for path in site.hosted if path.startswith("assets/chunk-"))

    first_scripts = (site.hosted[script] + site.hosted[shared]).decode()
    languages, language_files = {}, {}
    for code in catalogues.languages():
        languages[code], language_files[code] = site_texts.add(site, code, first_scripts)
        help_html = help_page.page(code, [style, other_style], this_release.issues)
        language_files[code].append(site.add(help_page.path(code), help_html.encode()))

    page = _page(this_release, languages, script=script, shared=shared, style=style)
    # Names this very set of files, so that the page can tell its own service worker.
    build_id = digest(page, *(file["path"] + file["sha256"] for file in site.described))
    # Last, so that a cache that has the page has everything that it needs.
    site.add("index.html", page.replace("@build@", build_id).encode())
    offline = {"id": build_id, **_offline_files(site, coach_tables, language_files)}
    service_worker, _ = _bundle("js/worker/service-worker.js", offline)
    return site.hosted | {"sw.js": service_worker, ".nojekyll": b""}


def page_data(this_release: Release, **paths: str) -> dict[str, object]:
    """The page's constant BUILD."""
    return {"release": this_release._asdict(), "facts": facts(), **paths}


def _icons() -> list[str]:
    """Only those in use, since offline play needs the host to serve every file of the site."""
    users = b"".join(file.read_bytes() for file in sources("index.html", "manifest.webmanifest"))
    return sorted(set(re.findall(r'icons/[^"]+', users.decode())))


def _add_tables(site: SiteFiles) -> dict[str, SiteFile]:
    """By the name under which the engine asks for each, such as `yatzy/chances.bin`."""
    found = sources("*/*.bin", within=tables.FOLDER)
    files = {file.relative_to(tables.FOLDER): file for file in found}
    return {
        name.as_posix(): site.add(f"tables/{name.parent}/{name.stem}-{{}}.bin", file.read_bytes())
        for name, file in sorted(files.items())
    }


def _add_python(site: SiteFiles) -> dict[str, object]:
    packed = runtime.pack()
    loader, stock_glue, wasm = ((runtime.PYODIDE / name).read_bytes() for name in PYODIDE_FILES)
    # Named for Pyodide as it comes, so that players keep its largest file until it is upgraded.
    folder = f"runtime/pyodide-{digest(loader, stock_glue, wasm)}"
    our_glue = glue.trimmed(stock_glue.decode(), loader.decode())
    lock = json.loads((runtime.PYODIDE / "pyodide-lock.json").read_bytes())
    return {
        # Not as .mjs, which nginx sends with a type that browsers refuse for a script.
        "loader": site.add("runtime/loader-{}.js", loader),
        "glue": site.add("runtime/glue-{}.js", our_glue.encode()),
        "wasm": site.add(f"{folder}/pyodide.asm.wasm", wasm, as_xz=True),
        "usedExports": glue.exports_read_by(our_glue),
        "library": site.add("runtime/library-{}.bin", packed.library, as_xz=True),
        "wheel": site.add(f"engine/{{}}/{runtime.WHEEL}", packed.wheel, as_xz=True),
        "lock": {"info": lock["info"], "packages": {}},
    }


def _offline_files(
    site: SiteFiles, coach_tables: dict[str, SiteFile], languages: dict[str, list[SiteFile]]
) -> dict[str, object]:
    texts = [file for files in languages.values() for file in files]
    files = [file for file in site.described if file["path"] != PREVIEW and file not in texts]
    spent = sum(file["sent"] for file in files if file not in coach_tables.values())
    spent += max(sum(file["sent"] for file in files) for files in languages.values())
    on_demand = budget.tables_left_out(coach_tables, spent)
    return {
        "files": [file for file in files if file not in on_demand],
        "onDemand": on_demand,
        "languages": languages,
    }


def _page(this_release: Release, languages: dict[str, site_texts.Language], **paths: str) -> str:
    fallbacks = {code: site_texts.fallback(code) for code in languages}
    no_script = [
        f'<p lang="{code}">{escape(texts.pop("noScript"))} '
        f'<a href="{help_page.path(code)}">{escape(texts.pop("help"))}</a></p>'
        for code, texts in fallbacks.items()
    ]
    scripts = {
        "language": _bundle("js/language.js", {"languages": languages})[0].decode().strip(),
        "support": _bundle("js/support.js", {"texts": fallbacks})[0].decode().strip(),
    }
    hashes = (b64encode(sha256(script.encode()).digest()).decode() for script in scripts.values())
    return Template((ROOT / "index.html").read_text(encoding="utf-8")).substitute(
        paths | scripts,
        site=escape(this_release.site),
        no_script="".join(no_script),
        script_hashes=" ".join(f"'sha256-{hashed}'" for hashed in hashes),
    )


def _add_bundle(site: SiteFiles, name: str, entry: str, data: Mapping[str, object]) -> str:
    """Add an entry point's bundle and the scripts that it imports. Returns its path."""
    bundle, others = _bundle(entry, data)
    for other, content in others.items():
        site.add(f"assets/{other}", content)
    return site.add(f"assets/{name}", bundle)["path"]


def _bundle(entry: str, data: Mapping[str, object]) -> tuple[bytes, dict[str, bytes]]:
    """The bundle, and by their hashed names the scripts that it imports."""
    with TemporaryDirectory() as scratch:
        file, output = Path(scratch, "data.json"), Path(scratch, "output")
        file.write_text(json.dumps(data), "utf-8")
        run(tools.node(), Path(__file__).with_name("bundle.js"), entry, file, output)
        written = {path.name: path.read_bytes() for path in sorted(output.iterdir())}
    return written.pop(Path(entry).name), written


def _contents(folder: Path) -> str:
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    return digest(*(f"{file.relative_to(folder)}".encode() + file.read_bytes() for file in files))
