"""What the page must know before Python has started, so that no rule is written in JavaScript."""

from typing import TypedDict, get_args

from yacht import profile
from yacht.app import days, learning, links, players
from yacht.app.links import Page
from yacht.app.protocol import BoxId, Level, Origin, RulesId, Slot
from yacht.app.storage import backup, merge, settings
from yacht.app.storage.saved import Saved
from yacht.app.storage.settings import Setup
from yacht.app.transaction import ID_DIGITS
from yacht.app.views import card, seated
from yacht.app.views.card import Layout
from yacht.app.views.seated import Opening
from yacht.dice import DICE, FACES
from yacht.levels import LEVELS
from yacht.rules import MAIN, MAX_PLAYERS, ROLLS, RULE_SETS, Rules

# Published figures, which the tests derive again. A build does not need the coach's tables.
PERFECT_MEAN = 254.6
YACHT_IN_A_TURN = 0.046029
# Stands for the day on which the page is opened.
SOME_DAY = "2000-01-01"


class Example(TypedDict):
    dice: list[int]
    points: int


class RuleFacts(Layout):
    fixed: dict[BoxId, int]
    served: dict[BoxId, int]
    examples: dict[BoxId, Example]
    highest: int
    lowest: int


class Facts(TypedDict):
    ruleSets: dict[RulesId, RuleFacts]
    faces: list[int]
    rolls: int
    maxPlayers: int
    perfectMean: float
    perfectUpperBonus: float
    perfectYacht: float
    yachtInARoll: int
    yachtInATurn: float
    toleratedCost: float
    levels: list[Level]
    slots: list[Slot]
    pages: list[Page]
    gameKeys: list[str]
    idDigits: int
    maxName: int
    maxBackupBytes: int
    roomForPlay: int
    # What a first visit opens, and a link or `#daily` whose seed nothing stored mentions.
    firstSetup: Setup
    firstGame: Opening
    linkedGame: Opening
    dailyGame: Opening
    # The fragments of `linkedGame`, with the seed as the first group.
    plainLink: str
    dailySeedPrefix: str


def facts() -> Facts:
    return {
        "ruleSets": {id_: _of_rules(rules) for id_, rules in RULE_SETS.items()},
        "faces": list(FACES),
        "rolls": ROLLS,
        "maxPlayers": MAX_PLAYERS,
        "perfectMean": PERFECT_MEAN,
        "perfectUpperBonus": profile.perfect(MAIN)["upperBonus"],
        "perfectYacht": profile.perfect(MAIN)["yacht"],
        "yachtInARoll": len(FACES) ** (DICE - 1),
        "yachtInATurn": YACHT_IN_A_TURN,
        "toleratedCost": learning.TOLERATED_COST,
        "levels": list(LEVELS),
        "slots": list(get_args(Slot)),
        "pages": list(get_args(Page)),
        "gameKeys": list(links.GAME_KEYS),
        "idDigits": ID_DIGITS,
        "maxName": players.MAX_NAME,
        "maxBackupBytes": backup.MAX_BYTES,
        "roomForPlay": merge.ROOM_FOR_PLAY,
        "firstSetup": settings.last_setup({}),
        "firstGame": _blank("drawn", "seed"),
        "linkedGame": _blank("link", "seed"),
        "dailyGame": _blank("daily", days.seed_of(SOME_DAY)),
        "plainLink": rf"^seed=(?!{days.SEED_PREFIX})([\w-]{{1,64}})(&rules={MAIN.id})?$",
        "dailySeedPrefix": days.SEED_PREFIX,
    }


def _of_rules(rules: Rules) -> RuleFacts:
    return {
        **card.layout(rules),
        "fixed": dict(rules.fixed_points),
        "served": dict(rules.served_points),
        "examples": {
            box: {"dice": list(dice), "points": rules.points(dice, box)}
            for box, dice in rules.examples.items()
        },
        "highest": rules.highest_total,
        "lowest": rules.lowest_total,
    }


def _blank(origin: Origin, seed: str) -> Opening:
    began = f"{SOME_DAY}T00:00:00Z"
    return seated.opening(Saved("0", seed, origin, began, (players.Player(),)), SOME_DAY)
