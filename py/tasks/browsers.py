"""Finding browsers and nginx. Tests and measurements learn of them by environment variables."""

import os
import shutil
from contextlib import suppress
from functools import cache
from pathlib import Path

from .shell import Failure, run, tell

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_PLAYWRIGHTS_CHROMIUM = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright: print(playwright.chromium.executable_path)
"""


def find_chromium(python: Path) -> dict[str, str]:
    found = (
        _on_path(*CHROMIUM_NAMES)
        or _from_playwright(python)
        or _from_debian("chromium", "chromium")
    )
    if not found:
        raise Failure("No browser was found: install Chromium or Chrome and put it on the PATH.")
    return {"YACHT_CHROMIUM": found}


def find_all(python: Path) -> dict[str, str]:
    """Chromium, and Firefox, WebKit and nginx where they can be had. The tests say which not."""
    chromium = find_chromium(python)
    firefox = _on_path("firefox-esr", "firefox") or _from_debian("firefox-esr", "firefox-esr")
    webkit = _on_path("WebKitWebDriver") or _from_debian("WebKitWebDriver", "webkit2gtk-driver")
    # WebKitGTK has no headless mode.
    has_screen = webkit and (_on_path("Xvfb") or _from_debian("Xvfb", "xvfb"))
    nginx = _on_path("nginx", "/usr/sbin/nginx") or _from_debian("/usr/sbin/nginx", "nginx")
    return chromium | {
        "YACHT_FIREFOX": firefox,
        "YACHT_WEBKIT": webkit if has_screen else "",
        "YACHT_NGINX": nginx,
    }


def _on_path(*names: str) -> str:
    """The first that can be driven. Ubuntu's are stubs for snaps, which cannot read a profile."""
    found = (shutil.which(name) for name in names)
    return next((path for path in found if path and not _is_snap(Path(path))), "")


def _is_snap(program: Path) -> bool:
    with program.open("rb") as file:
        return "snap" in program.parts or b"/snap/bin/" in file.read(4096)


def _from_playwright(python: Path) -> str:
    path = run(python, "-c", _PLAYWRIGHTS_CHROMIUM).strip()
    if not Path(path).exists():
        tell("Downloading Playwright's Chromium…")
        with suppress(Failure):
            run(python, "-m", "playwright", "install", "--no-shell", "chromium")
    return path if Path(path).exists() else ""


def _from_debian(program: str, package: str) -> str:
    if shutil.which("apt-get") and os.geteuid() == 0:
        tell(f"Installing Debian's {package}…")
        with suppress(Failure):
            _refresh_package_lists()
            install = ("apt-get", "install", "--yes", "--no-install-recommends", package)
            run(*install, env={"DEBIAN_FRONTEND": "noninteractive"})
    return _on_path(program)


@cache
def _refresh_package_lists() -> None:
    run("apt-get", "update")
