"""What the page reports of the device and the player's region, in `js/device.js`."""

from typing import Literal, TypedDict

# Where the game is open. Each keeps the player's games in storage of its own.
Home = Literal["browser", "ios_browser", "mac_safari", "apple_app", "chat_app"]

# What the browsers inside chat and social apps add to their user agent. The first is Android's.
_CHAT_APPS = (
    *("; wv)", "FBAN/", "FBAV/", "Instagram", " Line/", "MicroMessenger", "Snapchat", "Telegram"),
    *("WhatsApp", "LinkedInApp", "KAKAOTALK", "musical_ly"),
)


class Device(TypedDict):
    isTouch: bool
    # The browser's own, such as "es-MX".
    locale: str
    # 1 for Monday to 7 for Sunday, or None if the browser cannot tell.
    firstWeekday: int | None
    # The game's address, without a fragment.
    site: str
    # The rule set that a first visit opens on in the player's language.
    firstRules: str
    userAgent: str
    touchPoints: int
    # Whether it was opened from the home screen or the Dock.
    isInstalled: bool
    # Telegram leaves the user agent as it is, but puts an object of its own into the page.
    hasTelegramBridge: bool


def home(device: Device) -> Home:
    agent = device["userAgent"]
    is_mac = "Macintosh" in agent
    # An iPad sends a Mac's user agent.
    is_ios = "like Mac OS X" in agent or (is_mac and device["touchPoints"] > 1)
    is_mac_webkit = is_mac and "AppleWebKit" in agent and "Chrome/" not in agent
    if device["isInstalled"]:
        return "apple_app" if is_ios or is_mac_webkit else "browser"
    # Every browser on Apple's engine names Safari. A view inside another app does not.
    is_bare_view = (is_ios or is_mac_webkit) and "Safari/" not in agent
    if device["hasTelegramBridge"] or is_bare_view or any(app in agent for app in _CHAT_APPS):
        return "chat_app"
    return "ios_browser" if is_ios else "mac_safari" if is_mac_webkit else "browser"


MONDAY, SATURDAY, SUNDAY = 1, 6, 7

# For browsers that cannot tell, such as Firefox: the regions that differ from Monday in CLDR.
_REGIONS = {
    SUNDAY: "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH "
    "MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
    SATURDAY: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
}


def first_weekday(device: Device) -> int:
    """1 for Monday, up to 7 for Sunday."""
    subtags = set(device["locale"].split("-")[1:])
    by_region = (day for day, regions in _REGIONS.items() if subtags & set(regions.split()))
    return device["firstWeekday"] or next(by_region, MONDAY)
