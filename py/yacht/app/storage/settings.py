"""The settings that the engine reads or writes. The page owns the rest."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TypedDict, get_args

from ...errors import Refusal
from ...rules import MAIN, RULE_SETS
from .. import players
from ..players import Entrant, Player
from ..protocol import Json, Mode, RulesId

# They describe this browser, so a backup neither carries nor restores them.
OF_THIS_BROWSER = ("askedToPersist", "gamesBackedUp", "unreadableSeen", "slot", "version")


class Setup(TypedDict):
    """What the new-game form asks. A solo game seats only the first of the players."""

    mode: Mode
    rules: RulesId
    players: list[Entrant]


def last_setup(settings: Mapping[str, object]) -> Setup:
    """The setup last used. Whatever of it cannot be read is as on a first visit."""
    seated: tuple[Player, ...] = (Player(), Player())
    with suppress(Refusal):
        seated = players.typed(settings.get("players"))
    mode: Mode = next((mode for mode in get_args(Mode) if mode == settings.get("mode")), "solo")
    return {
        "mode": mode,
        "rules": next((id_ for id_ in RULE_SETS if id_ == settings.get("rules")), MAIN.id),
        "players": [player.as_json() for player in seated],
    }


def own_name(settings: Mapping[str, object]) -> str:
    """The name that the player's links carry: the last one typed for them, or their seat's."""
    name = settings.get("sender")
    return (
        players.tidy(name) if isinstance(name, str) else last_setup(settings)["players"][0]["name"]
    )


def spent_seeds(settings: Mapping[str, object]) -> list[str]:
    """The seeds of daily games that were deleted while a second try could still have counted."""
    seeds = settings.get("spentSeeds")
    return [seed for seed in seeds if isinstance(seed, str)] if isinstance(seeds, list) else []


def count(settings: Mapping[str, object], name: str) -> int:
    value = settings.get(name)
    return value if type(value) is int else 0


def portable(settings: Mapping[str, object]) -> Json:
    """Those that go into a backup or come from one. None nests deeper than the players."""
    kept: Json = {
        name: value
        for name, value in settings.items()
        if name not in OF_THIS_BROWSER and isinstance(value, str | int)
    }
    if "players" in settings:
        kept["players"] = last_setup(settings)["players"]
    if seeds := spent_seeds(settings):
        kept["spentSeeds"] = seeds
    return kept
