"""The table that the page draws for a duel link before Python has started, held to the engine's."""

import json
import subprocess

import pytest

from support.app import TODAY, App
from support.duels import link_of, played
from tasks import tools
from tasks.facts import facts
from tasks.shell import ROOT
from yacht.rules import RULE_SETS

SCRIPT = """
import { readFileSync } from "node:fs";
import { mock } from "node:test";
const { build, fragments, module, now } = JSON.parse(readFileSync(0, "utf8"));
Object.assign(globalThis, { BUILD: build, document: { documentElement: { dataset: {} } } });
mock.timers.enable({ apis: ["Date"], now: new Date(now) });
const { linked } = await import(module);
console.log(JSON.stringify(fragments.map((fragment) => linked(fragment) ?? null)));
"""
DUELS = {
    **{rules: link_of(played("dice", 1, rules)) for rules in RULE_SETS},
    **{day: link_of(played(f"daily-{day}", 1)) for day in ("2026-12-24", TODAY, "2026-12-26")},
    "unnamed": link_of(played("dice", 1, coached=True), ""),
}
LEFT_TO_THE_ENGINE = [
    link_of(played("dice", 1, "generala:yacht=60,double_yacht=0")),
    DUELS[TODAY].replace(TODAY, "2026-12-27"),
    DUELS[TODAY].replace(TODAY, "today"),
    DUELS["yatzy"].replace("yatzy", "constructor"),
    DUELS["yatzy"] + "&v=2",
    DUELS["yatzy"].partition("&moves")[0],
    f"seed=daily-{TODAY}",
    "seed=a&beat=9",
]


@pytest.fixture(scope="module")
def foreseen():
    fragments = [*DUELS.values(), *LEFT_TO_THE_ENGINE]
    module = (ROOT / "js" / "early" / "link.js").as_uri()
    given = {"build": {"facts": facts()}, "fragments": fragments, "module": module}
    command = [tools.node(), "--no-warnings", "--input-type=module", "--eval", SCRIPT]
    stdin = json.dumps(given | {"now": f"{TODAY}T12:00"})
    answer = subprocess.check_output(command, input=stdin, encoding="utf-8")
    return dict(zip(fragments, json.loads(answer), strict=True))


@pytest.mark.parametrize("name", DUELS)
def test_the_page_shows_the_challenger_and_the_card_and_its_roll_counts(foreseen, name):
    link = DUELS[name]
    opening, engines = foreseen[link], App().open(link)
    table = opening["table"]
    for part in ("upper", "lower", "rounds", "upperBonus", "yachtBonus"):
        assert table["layout"][part] == engines["layout"][part]
    assert (table["duelLine"], table["rival"]["total"]) == (engines["duelLine"], 0)
    assert len(table["tags"]) == len(engines["tags"])

    # The tab is closed after one roll, and the next visit is to the bare address.
    app, began = App(), f"{TODAY}T11:00:00+01:00"
    presses = {"game": opening["game"], "seed": opening["seed"], "presses": [None]}
    app.early["key"] = presses | {"id": "abc", "began": began}
    app.do("games.open", fragment="", bookmark=None, received=[link])
    assert (app.view["id"], app.view["moves"], len(app.games)) == ("abc", 1, 1)
    for part in ("kind", "layout", "rival"):
        assert app.view[part] == engines[part]


def test_any_doubtful_link_waits_for_the_engine(foreseen):
    assert [foreseen[link] for link in LEFT_TO_THE_ENGINE] == [None] * len(LEFT_TO_THE_ENGINE)
