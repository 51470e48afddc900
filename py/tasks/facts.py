"""What the page must know before Python has started, so that no rule is written in JavaScript."""

from typing import TypedDict, get_args

from yacht import tables
from yacht.app.pages.backup import upkeep
from yacht.app.pages.table import explanations, opening
from yacht.app.pages.table.early_words import EarlyPrompts, early_prompts
from yacht.app.pages.table.explanations import Explanation
from yacht.app.pages.table.opening import Opening
from yacht.app.services import backup_file as backup
from yacht.app.services import belongings
from yacht.app.services import scorecard as card
from yacht.app.services.coaching import learning
from yacht.app.services.forms import new_game as form
from yacht.app.services.scorecard import Cell
from yacht.app.services.telling.viewer import Viewer
from yacht.app.storage import links, policy, settings, shelf
from yacht.app.storage.links import Page
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import ID_DIGITS
from yacht.app.vocabulary import days, players
from yacht.app.vocabulary.protocol import Level, Origin, RulesId, Slot
from yacht.computer import LEVELS
from yacht.dice import DICE, FACES
from yacht.rules import MAIN, ROLLS, RULE_SETS, Rules

from . import catalogues

# Stands for the day on which the page is opened.
SOME_DAY = "2000-01-01"
PLAIN_SEED = rf"(?!{days.SEED_PREFIX})[\w-]{{1,64}}"


class Facts(TypedDict):
    dice: int
    faces: list[int]
    rolls: int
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
    backupHead: dict[str, str | int]
    backupDocuments: list[str]
    roomForPlay: int
    ampleRoom: int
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
    first_rules = map(catalogues.first_rules, catalogues.languages())
    return {
        "dice": DICE,
        "faces": list(FACES),
        "rolls": ROLLS,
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
        "backupHead": {"format": backup.FORMAT, "version": backup.VERSION},
        "maxBackupBytes": backup.MAX_BYTES,
        "backupDocuments": [document.key for document in belongings.CARRIED],
        "roomForPlay": shelf.ROOM_FOR_PLAY,
        "firstSetup": form.opening(settings.last_setup({}), {}),
        "ampleRoom": upkeep.AMPLE_ROOM,
        "firstGame": _blank("drawn", "seed"),
        "otherFirstGames": {r.id: _blank("drawn", "seed", r) for r in first_rules if r != MAIN},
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


def _blank(origin: Origin, seed: str, rules: Rules = MAIN) -> Opening:
    began = f"{SOME_DAY}T00:00:00Z"
    blank = Saved("0", seed, origin, began, (players.Player(),), rules=rules)
    return opening.opening(blank, Viewer(SOME_DAY))
