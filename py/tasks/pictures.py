"""Draws the icons and the preview card from `icons/icon.svg`, and the README's screenshot."""

from base64 import b64encode

from playwright.sync_api import Browser, sync_playwright

from .driving import Table, chromium_options
from .pages import hosted
from .samples import as_storage, saved_game
from .shell import DIST, ROOT

ICONS = ROOT / "icons"
FELT = "#0d5c63"
# Each icon's size, and for those that the system cuts to its own shape, the picture's share.
SIZES = {
    "icon-192": (192, None),
    "icon-512": (512, None),
    "maskable-512": (512, 0.86),
    "apple-touch-icon": (180, 1.0),
}
PREVIEW = """
<div style="font: italic 700 190px/1 Georgia, 'Liberation Serif', serif; color: #fffdf7">Yacht</div>
<img src="data:image/png;base64,{dice}" style="width: 900px">
"""


def main() -> None:
    with hosted(DIST) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options())
        icon = b64encode((ICONS / "icon.svg").read_bytes()).decode()
        for name, (size, share) in SIZES.items():
            image = f'<img src="data:image/svg+xml;base64,{icon}" width="{size * (share or 1)}">'
            _draw(browser, name, size, size, image, FELT if share else "none")

        page = browser.new_page(viewport={"width": 1100, "height": 760}, reduced_motion="reduce")
        table = Table(page, host.url).open()
        table.store(as_storage(saved_game(0), solo=saved_game(34, steps=22, coached=True)))
        table.reload()["hint"].click()
        table.wait_for("[data-testid=advice]")
        table.number("record-meter")
        page.screenshot(
            path=ROOT / "docs" / "screenshot.png",
            clip={"x": 0, "y": 0, "width": 1100, "height": 606},
        )
        _draw(browser, "preview", 1200, 630, PREVIEW.format(dice=_dice(browser, host.url)), FELT)


def _dice(browser: Browser, url: str) -> str:
    page = browser.new_page(device_scale_factor=2.5, reduced_motion="reduce", bypass_csp=True)
    table = Table(page, url).open("#seed=5682")
    table.roll()
    table.toggle(3)
    table.toggle(4)
    page.add_style_tag(
        content=f".tray {{ background: {FELT}; box-shadow: none }} .dice {{ padding: 12px }}"
    )
    return b64encode(page.locator(".dice").screenshot()).decode()


def _draw(browser: Browser, name: str, width: int, height: int, html: str, colour: str) -> None:
    page = browser.new_page(viewport={"width": width, "height": height})
    centred = (
        "margin: 0; height: 100vh; display: grid; place-content: center; justify-items: center"
    )
    page.set_content(f'<body style="{centred}; background: {colour}">{html}')
    page.screenshot(path=ICONS / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
