"""What a first visit may take, and so which of the coach's tables wait for their game."""

from yacht.rules import MAIN
from yacht.tables import file, names, solved_by_the_build

from .site_files import SiteFile

FIRST_SCREEN_BYTES = 80_000
FIRST_VISIT_BYTES = 9_000_000
# For the service worker's own script, and a host that compresses a little less.
RESERVE = 40_000
# The computer and the grades need only the first, and a hint's reason the second.
BY_URGENCY = ("values.bin", "bonus.bin", "chances.bin")
# Few players use any one set of house rules, so these always wait.
OF_HOUSE_RULES = {
    file(name, rules)
    for rules in solved_by_the_build()
    if rules.amendments
    for name in names(rules)
}


def tables_left_out(tables: dict[str, SiteFile], spent: int) -> list[SiteFile]:
    """Those that do not fit once the rest of the site has taken `spent` bytes."""

    def urgency(name: str) -> tuple[bool, int, int]:
        game, _, kind = name.partition("/")
        return game != MAIN.id, BY_URGENCY.index(kind), tables[name]["sent"]

    room, left_out = FIRST_VISIT_BYTES - RESERVE - spent, []
    for name in sorted(tables, key=urgency):
        if name not in OF_HOUSE_RULES and tables[name]["sent"] <= room:
            room -= tables[name]["sent"]
        else:
            left_out.append(tables[name])
    return left_out
