"""Chromium without the work that doubles a short test's processor time."""

import re

from tasks.driving import chromium_options

# Optimising Python's WebAssembly costs more than it wins back in a few seconds.
BASELINE_COMPILER_ONLY = "--js-flags=--liftoff-only"
# Every new profile would start a renderer for these, even without a window.
ADDRESS_BAR_POPUPS = "WebUIOmniboxPopup,WebUIOmniboxAimPopup"


def lean_chromium(playwright):
    # Only the last --disable-features counts, so ours has to repeat Playwright's.
    with playwright.chromium.launch(**chromium_options()) as usual:
        command = usual.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    disabling = re.findall(r"--disable-features=\S+", command)[-1]
    switches = [BASELINE_COMPILER_ONLY, f"{disabling},{ADDRESS_BAR_POPUPS}"]
    return playwright.chromium.launch(args=switches, **chromium_options())
