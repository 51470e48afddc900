"""Draws the icons from `icons/icon.svg`, and the preview card and README picture from the game."""

import re
from base64 import b64encode
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from .driving import Table, chromium_options
from .pages import hosted
from .samples import as_storage, saved_game
from .shell import DIST, ROOT

ICONS = ROOT / "icons"
FELT = "#0d5e58"
# Each icon's size, and for those that the system cuts to its own shape, the picture's share.
SIZES = {
    "icon-192": (192, None),
    "icon-512": (512, None),
    "maskable-512": (512, 0.84),
    "apple-touch-icon": (180, 0.96),
}
# The first screen, with nothing left on it but the name and the dice. Plain felt keeps
# the file small enough for chats to show it.
PREVIEW = """
.rail nav, .totals, .card, .prompt, .actions, .status, .legend, footer { display: none !important }
.screen { --rim: 30px; padding-top: 30px }
.rail { position: absolute; z-index: 1; inset: 85px 0 auto; justify-content: center }
.logo { font-size: 170px; text-shadow: 0 6px #0005 }
.game { display: block; padding: 300px 0 0 }
main.felt { background: var(--felt) }
.tray { position: static }
.tray .dice { max-width: 900px }
.rose { inset: 20px 0; height: 530px }
"""
SIDE_BY_SIDE = """
<div style="display: flex; gap: 28px; align-items: flex-end">
  <img src="{phone}" height="560" style="border: 7px solid #1b1b1f; border-radius: 24px">
  <img src="{desktop}" height="560" style="border: 7px solid #1b1b1f; border-radius: 14px">
</div>
"""


def main() -> None:
    with hosted(DIST) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options())
        icon = _embedded((ICONS / "icon.svg").read_bytes(), "svg+xml")
        for name, (size, share) in SIZES.items():
            image = f'<img src="{icon}" width="{size * (share or 1)}">'
            picture = _draw(browser, size, size, image, FELT if share else "none")
            (ICONS / f"{name}.png").write_bytes(picture)

        table = _table(browser, host.url, 1200, 630, bypass_csp=True)
        table.page.add_style_tag(content=PREVIEW)
        table.page.screenshot(path=ICONS / "preview.png")

        both = SIDE_BY_SIDE.format(
            phone=_mid_game(_table(browser, host.url, 360, 640, locale="es-ES", has_touch=True)),
            desktop=_mid_game(_table(browser, host.url, 1180, 720)),
        )
        (ROOT / "docs" / "screenshot.png").write_bytes(_draw(browser, 1292, 576, both, "none"))


def _table(browser: Browser, url: str, width: int, height: int, **options: Any) -> Table:
    page = browser.new_page(
        viewport={"width": width, "height": height},
        reduced_motion="reduce",
        service_workers="block",
        **options,
    )
    return Table(page, url).open()


def _mid_game(table: Table) -> str:
    game = saved_game(34)
    first_rounds = re.match("([^A-Z]*[A-Z]){4}", game.moves)
    assert first_rounds
    table.store(as_storage(saved_game(0), solo=saved_game(34, steps=0, moves=first_rounds[0])))
    table.reload().roll()
    table.number("record-meter")
    commonest = max(table.dice, key=table.dice.count)
    for place, face in enumerate(table.dice):
        if face == commonest:
            table.toggle(place)
    return _embedded(table.page.screenshot(), "png")


def _embedded(image: bytes, kind: str) -> str:
    return f"data:image/{kind};base64,{b64encode(image).decode()}"


def _draw(browser: Browser, width: int, height: int, html: str, colour: str) -> bytes:
    page = browser.new_page(viewport={"width": width, "height": height})
    centred = "margin: 0; height: 100vh; display: grid; place-content: center"
    page.set_content(f'<body style="{centred}; background: {colour}">{html}')
    return page.screenshot(omit_background=True)


if __name__ == "__main__":
    main()
