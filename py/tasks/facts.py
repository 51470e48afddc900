"""What the page must know before Python has started, so that no rule is written in JavaScript."""

from typing import TypedDict, get_args

from yacht import profile, tables
from yacht.app import days, links, players, policy
from yacht.app.backup import file as backup
from yacht.app.backup import merge, upkeep
from yacht.app.games import form
from yacht.app.hints import learning
from yacht.app.links import Page
from yacht.app.messages import say
from yacht.app.protocol import BoxId, Level, Origin, RulesId, Slot
from yacht.app.storage import settings
from yacht.app.storage.saved import Saved
from yacht.app.table import card, explanations
from yacht.app.table import opening as seated
from yacht.app.table.card import Cell, Layout
from yacht.app.table.early_words import EarlyPrompts, early_prompts
from yacht.app.table.explanations import Explanation
from yacht.app.table.opening import Opening
from yacht.app.table.viewer import Viewer
from yacht.app.transaction import ID_DIGITS
from yacht.computer.usual import chance_of_making
from yacht.dice import DICE, FACES
from yacht.levels import LEVELS
from yacht.rules import MAIN, MAX_PLAYERS, ROLLS, RULE_SETS, Rules

from . import catalogues

# Stands for the day on which the page is opened.
SOME_DAY = "2000-01-01"
PLAIN_SEED = rf"(?!{days.SEED_PREFIX})[\w-]{{1,64}}"


class Example(TypedDict):
    dice: list[int]
    points: int


class Perfect(TypedDict):
    """Of best play: the mean total, and the shares of games with the bonus and with five alike."""

    mean: float
    upperBonus: float
    yacht: float


class RuleFacts(Layout):
    fixed: dict[BoxId, int]
    served: dict[BoxId, int]
    examples: dict[BoxId, Example]
    highest: int
    lowest: int
    # Of each lower box that a roll can miss: the chance of making it in a turn spent on it.
    inATurn: dict[BoxId, float]
    perfect: Perfect


class Facts(TypedDict):
    ruleSets: dict[RulesId, RuleFacts]
    dice: int
    faces: list[int]
    rolls: int
    maxPlayers: int
    yachtInARoll: int
    toleratedCost: float
    levels: list[Level]
    slots: list[Slot]
    pages: list[Page]
    gameKeys: list[str]
    maxFragment: int
    idDigits: int
    maxName: int
    form: form.FormOffers
    tablesToSolve: str
    maxBackupBytes: int
    roomForPlay: int
    roomWithoutWarning: int
    # What a first visit opens, and a link or `#daily` whose seed nothing stored mentions.
    firstSetup: form.Draft
    firstGame: Opening
    # In its place, for the languages whose `first-rules` is another rule set.
    otherFirstGames: dict[str, Opening]
    linkedGames: dict[str, Opening]
    dailyGame: Opening
    # Patterns for the seeds, and for the links without a rival, that the page opens by itself.
    plainSeed: str
    plainLink: str
    daysOpenAhead: int
    dailySeedPrefix: str
    earlyPrompts: EarlyPrompts
    emptyCell: Cell
    explanations: dict[RulesId, dict[str, Explanation]]


def facts() -> Facts:
    return {
        "ruleSets": {id_: _of_rules(rules) for id_, rules in RULE_SETS.items()},
        "dice": DICE,
        "faces": list(FACES),
        "rolls": ROLLS,
        "maxPlayers": MAX_PLAYERS,
        "yachtInARoll": len(FACES) ** (DICE - 1),
        "toleratedCost": learning.TOLERATED_COST,
        "levels": list(LEVELS),
        "slots": list(get_args(Slot)),
        "pages": list(get_args(Page)),
        "gameKeys": list(links.GAME_KEYS),
        "maxFragment": links.MAX_FRAGMENT,
        "idDigits": ID_DIGITS,
        "maxName": players.MAX_NAME,
        "form": form.offers(),
        "tablesToSolve": tables.TO_SOLVE,
        "maxBackupBytes": backup.MAX_BYTES,
        "roomForPlay": merge.ROOM_FOR_PLAY,
        "firstSetup": form.opening(settings.last_setup({}), {}),
        "roomWithoutWarning": upkeep.ROOM_WITHOUT_WARNING,
        "firstGame": _blank("drawn", "seed"),
        "otherFirstGames": {r.id: _blank("drawn", "seed", r) for r in _first_rules() if r != MAIN},
        "linkedGames": {id_: _blank("link", "seed", rules) for id_, rules in RULE_SETS.items()},
        "dailyGame": _blank("daily", days.seed_of(SOME_DAY)),
        "plainSeed": f"^{PLAIN_SEED}$",
        "plainLink": f"^seed={PLAIN_SEED}(&rules=({'|'.join(RULE_SETS)}))?$",
        "daysOpenAhead": policy.DAYS_OPEN_AHEAD,
        "dailySeedPrefix": days.SEED_PREFIX,
        "earlyPrompts": early_prompts(),
        "emptyCell": card.EMPTY_CELL,
        "explanations": {MAIN.id: explanations.of_every_row(MAIN)},
    }


def _of_rules(rules: Rules) -> RuleFacts:
    perfect = profile.perfect(rules)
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
        "inATurn": {
            box: round(chance_of_making(rules, box), 4)
            for box in rules.lower
            if 0 in rules.possible_points(box)
        },
        "perfect": {
            "mean": round(perfect["mean"], 1),
            "upperBonus": round(perfect["upperBonus"], 2),
            "yacht": round(perfect["yacht"], 2),
        },
    }


def _first_rules() -> list[Rules]:
    named = [catalogues.worded([say("first-rules")], tag)[0] for tag in catalogues.languages()]
    return [RULE_SETS[id_] for id_ in named]


def _blank(origin: Origin, seed: str, rules: Rules = MAIN) -> Opening:
    began = f"{SOME_DAY}T00:00:00Z"
    blank = Saved("0", seed, origin, began, (players.Player(),), rules=rules)
    return seated.opening(blank, Viewer(SOME_DAY))
