"""The page's one way into the engine: JSON in, JSON out."""

import json
from importlib import import_module

from ..errors import Refusal
from .desk import Desk

# Each operation is a function of its module, which is imported on first use: a player who only
# wants to roll should not wait for the coach.
OPERATIONS = {
    "opening": ("open_game", "show", "start", "resume", "replay", "leave", "under_way"),
    "playing": ("hold", "roll", "score", "undo", "computer"),
    "advice": ("hint", "analyse", "meter", "prepare_turn", "warm_up"),
    "reviewing": ("seat_review", "headline", "share", "record_chase", "grade"),
    "history": ("shortlist", "standing"),
    "records": ("records",),
    "backup": ("export", "unpack", "check", "merge"),
    "spreadsheet": ("export_csv",),
}
_MODULES = {name: module for module, names in OPERATIONS.items() for name in names}


def call(request: str) -> str:
    """Run `{"op": name, ...arguments}`. A refusal is answered as `{"refusal": {"code": ...}}`."""
    arguments = json.loads(request)
    name = arguments.pop("op")
    operation = getattr(import_module(f"{__package__}.{_MODULES[name]}"), name)
    if "desk" in arguments:
        arguments["desk"] = Desk(**arguments["desk"])
    try:
        answer = operation(**arguments)
    except Refusal as refusal:
        answer = {"refusal": {"code": refusal.code, "message": str(refusal), **refusal.details}}
    return json.dumps(answer, separators=(",", ":"), allow_nan=False)
