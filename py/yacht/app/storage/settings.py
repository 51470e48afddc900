"""The settings that the engine reads or writes. The page owns the rest."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import TypedDict, get_args

from yacht.app.vocabulary import days, players
from yacht.app.vocabulary.players import Entrant, Player
from yacht.app.vocabulary.protocol import Json, Mode, RulesId
from yacht.computer import LEVELS
from yacht.errors import Refusal
from yacht.rules import MAIN, MAX_PLAYERS, Rules, find

# A backup carries these, the seats' `players` and a few lists. The other settings describe one
# browser, or as `learning` does, need the player's word there.
PORTABLE = (
    *("language", "theme", "textSize", "shortcuts", "sound", "meter"),
    *("mode", "rules", "sender"),
)
MAX_TEXT = 500


class Setup(TypedDict):
    """What a new game is started with. A solo game seats only the first of the players."""

    mode: Mode
    rules: RulesId
    players: list[Entrant]


def last_setup(settings: Mapping[str, object], first_rules: str = MAIN.id) -> Setup:
    """The setup last used. A part that is missing or unreadable is as on a first visit."""
    seated: tuple[Player, ...] = (Player(), Player())
    with suppress(Refusal):
        seated = players.typed(settings.get("players"))
    mode: Mode = next((mode for mode in get_args(Mode) if mode == settings.get("mode")), "solo")
    return {
        "mode": mode,
        "rules": [*_known_rules([settings.get("rules"), first_rules]), MAIN][0].id,
        "players": [player.as_json() for player in seated],
    }


def names(settings: Mapping[str, object]) -> list[str]:
    """The people last named in the new-game form, whether or not they all played."""
    typed = _texts(settings, "names")[:MAX_PLAYERS]
    return list(map(players.tidy, typed))


def house_rules(settings: Mapping[str, object]) -> list[Rules]:
    """Each game's last house rules in the form, and then its usual ones if those came later."""
    kept: list[Rules] = []
    for rules in _known_rules(_texts(settings, "houseRules")):
        if rules.amendments:
            kept = [*(other for other in kept if other.base != rules.base), rules]
        elif rules not in kept and any(other.base == rules for other in kept):
            kept.append(rules)
    return kept


def bots(settings: Mapping[str, object]) -> list[str]:
    """The levels of the computers last played against, whatever was played since."""
    return [level for level in _texts(settings, "bots") if level in LEVELS][: MAX_PLAYERS - 1]


def own_name(settings: Mapping[str, object]) -> str:
    """The name in the player's links: the last one typed for a link, or else the first seat's."""
    name = settings.get("sender")
    return (
        players.tidy(name) if isinstance(name, str) else last_setup(settings)["players"][0]["name"]
    )


def spent_seeds(settings: Mapping[str, object]) -> list[str]:
    """The seeds of daily games that were erased while a second try could still have counted."""
    return _texts(settings, "spentSeeds")


def count(settings: Mapping[str, object], name: str) -> int:
    value = settings.get(name)
    return value if type(value) is int else 0


def portable(settings: Mapping[str, object]) -> Json:
    """The settings that go into a backup or come from one."""
    kept: Json = {
        name: value
        for name, value in settings.items()
        if name in PORTABLE and isinstance(value, str | int) and len(str(value)) <= MAX_TEXT
    }
    if "players" in settings:
        kept["players"] = last_setup(settings)["players"]
    lists = {
        "names": names(settings),
        "houseRules": [rules.id for rules in house_rules(settings)],
        "spentSeeds": list(filter(days.day_of, spent_seeds(settings)))[-days.WEEK :],
    }
    return kept | {name: values for name, values in lists.items() if values}


def _texts(settings: Mapping[str, object], name: str) -> list[str]:
    values = settings.get(name)
    return [text for text in values if isinstance(text, str)] if isinstance(values, list) else []


def _known_rules(ids: Iterable[object]) -> Iterator[Rules]:
    for id_ in ids:
        with suppress(Refusal):
            yield find(id_)
