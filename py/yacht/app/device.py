"""What the page reports of the device and the player's region, in `js/device.js`."""

from typing import TypedDict


class Device(TypedDict):
    isTouch: bool
    # The browser's own, such as "es-MX".
    locale: str
    # 1 for Monday to 7 for Sunday, or None if the browser cannot tell.
    firstWeekday: int | None
    timeZone: str
    # The game's address, without a fragment.
    site: str
    # The rule set that a first visit opens on in the player's language.
    firstRules: str
