"""The page's copy of the dice stream, held equal to the engine's."""

import json
import random
import subprocess

from support.app import PAIR, SOLO, App
from tasks import tools
from tasks.facts import facts
from tasks.shell import ROOT

SCRIPT = """
import { readFileSync } from "node:fs";
const { build, turns, module } = JSON.parse(readFileSync(0, "utf8"));
Object.assign(globalThis, { BUILD: build, document: { documentElement: { dataset: {} } } });
const { after } = await import(module);
console.log(JSON.stringify(await Promise.all(turns.map((turn) => after(...turn)))));
"""
COMPARED = ("dice", "held", "rollsLeft", "moves", "rolls", "canRoll", "canHold", "canUndo")


def random_turn(number):
    """The arguments of the page's `after`, and the table that the engine makes of them."""
    chooser, app = random.Random(number), App()
    if number % 2:
        app.open(f"seed=ñ/🎲 {number}")
    else:
        app.start(chooser.choice([SOLO, PAIR * 3]), chooser.choice(["yacht13", "yatzy"]))
    app.turn(chooser.randrange(13))
    start, presses = (app.view, json.loads(app.shown)["seed"]), []
    while (app.view["canRoll"] or app.view["canHold"]) and (not presses or chooser.random() < 0.9):
        is_hold = not app.view["canRoll"] or (app.view["canHold"] and chooser.random() < 0.7)
        presses.append(chooser.randrange(5) if is_hold else None)
        app.press("hold", place=presses[-1]) if is_hold else app.press("roll")
    return [*start, presses], app.view


def test_the_page_rolls_and_holds_as_the_engine_does():
    turns, tables = zip(*map(random_turn, range(60)), strict=True)
    module = (ROOT / "js" / "early" / "turn.js").as_uri()
    given = json.dumps({"build": {"facts": facts()}, "turns": turns, "module": module})
    command = [tools.node(), "--input-type=module", "--eval", SCRIPT]
    drawn = json.loads(subprocess.check_output(command, input=given, encoding="utf-8"))
    for page, engine in zip(drawn, tables, strict=True):
        assert {key: page[key] for key in COMPARED} == {key: engine[key] for key in COMPARED}
        assert '"open"' not in json.dumps(page["seats"])
