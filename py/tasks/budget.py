"""Which of the coach's tables a first visit fetches. The others wait for their game."""

from yacht.rules import MAIN

from .site_files import SiteFile

FIRST_VISIT_BYTES = 9_000_000
# For the service worker's own script, and a host that compresses a little less.
RESERVE = 100_000


def tables_left_out(tables: dict[str, SiteFile], spent: int) -> list[SiteFile]:
    """Those that do not fit once the rest of the site has taken `spent` bytes."""

    def urgency(name: str) -> tuple[bool, bool, int]:
        game, _, file = name.partition("/")
        # Hints, the review and the computer need only the means.
        return game != MAIN.id, file == "chances.bin", tables[name]["sent"]

    room, left_out = FIRST_VISIT_BYTES - RESERVE - spent, []
    for name in sorted(tables, key=urgency):
        if tables[name]["sent"] <= room:
            room -= tables[name]["sent"]
        else:
            left_out.append(tables[name])
    return left_out
