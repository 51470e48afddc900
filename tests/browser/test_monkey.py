"""Seeded random play over every kind of game, with links, reloads, midnights and full storage.

`YACHT_MONKEY=20000` makes a long run.
"""

import os
import random
from collections import Counter
from datetime import datetime, timedelta

from playwright.sync_api import Error

from support.app import App
from support.pages import FILL_STORAGE
from tasks.samples import saved_game
from yacht.app.storage import codec
from yacht.rules import RULE_SETS

ACTIONS = int(os.environ.get("YACHT_MONKEY", "250"))
SEED = int(os.environ.get("YACHT_MONKEY_SEED", "13"))
START = datetime.fromisoformat("2026-12-24T20:00:00")

# The same dice in every run, and different ones after each reload.
SEEDED_DICE = """crypto.getRandomValues = (bytes) => {
  let state = Math.imul(sessionStorage.draws = Number(sessionStorage.draws ?? 0) + 1, 2654435761);
  return bytes.map(() => (state = Math.imul(state, 1664525) + 1013904223) >>> 24);
}"""
NOTE_EACH_YES = """;addEventListener("click", ({ target }) => {
  const yes = target.closest?.("[data-testid=confirm]")?.textContent.trim();
  const earlier = JSON.parse(sessionStorage.yeses ?? "[]");
  if (yes) sessionStorage.yeses = JSON.stringify([...earlier, yes]);
}, true)"""
# One call, so that the page and the storage are seen at the same instant.
SNAPSHOT = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const game = document.querySelector("[data-engine=ready] [data-testid=game]");
  const seats = all("[data-testid^=total-]").length;
  const isPlayers = ({ dataset }) => Number(/^box-(\\d)/.exec(dataset.testid)?.[1]) < seats;
  return game && !all("[data-unconfirmed]").length && {
    text: localStorage.getItem(`yacht:game:${game.dataset.id}`),
    turn: [game.dataset.round, game.dataset.seat, game.dataset.rollsLeft].map(Number),
    dice: all(".tray .die[data-face]").map((die) => Number(die.dataset.face)),
    held: all(".tray .die").flatMap((die, place) => die.ariaPressed === "true" ? [place] : []),
    totals: all("[data-testid^=total-]").map((total) => Number(total.dataset.value)),
    cells: Object.fromEntries(all(".cell[data-points]").filter(isPlayers).map(({ dataset }) =>
      [dataset.testid, [dataset.state, Number(dataset.points)]])),
    // The page drops its cache whenever something is only in memory.
    isSaved: "yacht:picture" in localStorage,
    isOver: all("[data-testid=result]").length === 1,
  };
}"""
SPOT = """([selector, share]) => {
  const within = document.querySelector("dialog[open]") ?? document;
  const anything = "button, summary, a[href^='#']";
  const visible = (what) => [...within.querySelectorAll(what)].filter((e) => e.checkVisibility());
  const wanted = visible(selector);
  const targets = wanted.length ? wanted : visible(anything);
  const target = targets[Math.floor(share * targets.length)];
  target?.scrollIntoView({ block: "center" });
  const { x, y, width, height } = target?.getBoundingClientRect() ?? new DOMRect();
  return [x + width / 2, y + height / 2];
}"""
# In one go, since a question that an earlier press raised may replace the form at any moment.
START_A_GAME = """([rules, mode]) => {
  for (const hook of ["new-game", `rules-${rules}`, mode, "start"]) {
    document.querySelector(`[data-testid=${hook}]`)?.click();
  }
}"""
STORED_GAMES = """() => Object.fromEntries(Object.entries(localStorage)
  .filter(([key]) => key.startsWith("yacht:game:")))"""
MODES = ["mode-solo", "mode-two", "mode-computer", "mode-pad"]
CLICKS = {
    ".roll, .back, [data-testid=rematch], [data-testid=confirm], [data-testid=start]": 22,
    "[data-testid^=points-], [data-state=open], .back, [data-testid=skip], [data-testid=close]": 24,
    ".die": 10,
    "[data-testid=undo]": 4,
    "main button": 6,
    "nothing": 5,
}
KEYS = [*"rrrrr12345hu", "Tab", "Enter", "Escape"]
FRAGMENTS = [
    *("#", "#", "#daily", "#daily=2026-12-23", "#daily=2026-12-25", "#seed=daily-2026-12-24"),
    *("#seed=a", "#seed=b&beat=100", "#seed=c&rules=yatzy", "#records", "#practice", "#bad"),
    *("#run", "#run=a&rules=generala"),
]


def duel(**fields):
    game = saved_game(1, **fields)
    return "#" + App(game).do("duel.share", id=game.id, name="Eva")["link"].partition("#")[2]


def assert_agrees_with_a_replay(page):
    saved = codec.read(page.pop("text"))
    position, is_pad = saved.position, saved.origin == "real"
    cells = {
        f"box-{seat}-{box}": ["filled", points]
        for seat, card in enumerate(position.cards)
        for box, points in card.boxes.items()
    }
    if not is_pad and not saved.computer_to_move:
        cells |= {f"box-{position.seat}-{b}": ["open", n] for b, n in position.options.items()}
    dice = [] if is_pad else list(position.dice)
    assert page == {
        "turn": [
            min(position.round + 1, saved.rules.rounds),
            position.seat,
            0 if position.is_over else position.rolls_left,
        ],
        "dice": page["dice"] if is_pad else dice,
        "held": list(saved.held) if dice else [],
        "totals": [card.total for card in position.cards],
        "cells": cells,
        "isOver": position.is_over,
    }
    return saved


class Monkey:
    def __init__(self, table):
        self.table, self.page, self.chooser = table, table.page, random.Random(SEED)
        self.time, self.is_full = START, False
        self.links = [*FRAGMENTS, duel(rules="generala"), duel(seed="daily-2026-12-24")]
        self.page.clock.set_fixed_time(START)

    def act(self):
        weights = {"click": 70, "key": 25, "link": 2, "start": 1, "back": 0.7, "reload": 0.5}
        weights |= {"wait": 0.5, "fill": 3 if self.is_full else 0.3}
        (kind,) = self.chooser.choices(list(weights), list(weights.values()))
        getattr(self, kind)()
        return kind

    def click(self):
        (selector,) = self.chooser.choices(list(CLICKS), list(CLICKS.values()))
        spot = self.page.evaluate(SPOT, [selector, self.chooser.random()])
        self.page.mouse.click(*spot, click_count=self.chooser.choice([1, 1, 1, 2]))

    def key(self):
        self.page.keyboard.press(self.chooser.choice(KEYS))

    def link(self):
        self.table.go(self.chooser.choice(self.links))

    def start(self):
        choices = [self.chooser.choice(list(RULE_SETS)), self.chooser.choice(MODES)]
        self.page.evaluate(START_A_GAME, choices)

    def back(self):
        self.page.go_back()

    def reload(self):
        self.table.reload()

    def wait(self):
        self.time += timedelta(hours=self.chooser.choice([5, 24]))
        self.page.clock.set_fixed_time(self.time)

    def fill(self):
        """Take all the room that there is, or give it back."""
        self.is_full = not self.is_full
        if self.is_full:
            self.page.evaluate(FILL_STORAGE, 0)
        else:
            self.page.evaluate("delete localStorage.filler")


def test_the_page_agrees_with_the_stored_moves_and_no_game_ends_unasked(visitor):
    table = visitor(script=SEEDED_DICE + NOTE_EACH_YES, size=(360, 640))
    monkey, tally, finished, games = Monkey(table), Counter(), set(), {}
    table.open()
    for _ in range(ACTIONS):
        try:
            tally[monkey.act()] += 1
            snapshot = table.page.evaluate(SNAPSHOT)
        except Error:
            # Only a page that is being left may fail to answer.
            table.page.wait_for_load_state()
            if table.page.url.partition("#")[0] == table.url:
                raise
        if table.page.url.partition("#")[0] != table.url:
            table.open()
        elif snapshot and snapshot.pop("isSaved") and snapshot["text"]:
            tally["checked"] += 1
            saved = assert_agrees_with_a_replay(snapshot)
            finished |= {saved.id} if saved.is_complete else set()
            games[saved.id] = saved
    print(dict(tally), f"{len(finished)} games finished")
    print(Counter((game.rules.id, game.origin, game.seats > 1) for game in games.values()))
    assert tally["checked"] > ACTIONS / 4
    stored = {game.id: game for game in map(codec.read, table.page.evaluate(STORED_GAMES).values())}
    ended = [game for game in stored.values() if game.status == "abandoned"]
    yeses = table.page.evaluate("JSON.parse(sessionStorage.yeses ?? '[]')")
    assert {game.origin for game in ended} <= {"drawn", "real"}
    assert len(ended) <= yeses.count("Abandon it")
    assert "Erase" in yeses or len(games.keys() - stored.keys()) <= yeses.count("Delete")
