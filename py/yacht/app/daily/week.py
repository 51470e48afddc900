"""The day on which the player's week starts."""

from ..device import Device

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
