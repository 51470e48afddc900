"""Seeded random clicks, keys, undo, reloads and Back. `YACHT_MONKEY=20000` makes a long run."""

import os
import random
from collections import Counter

from playwright.sync_api import Error

from yacht.app import stored

ACTIONS = int(os.environ.get("YACHT_MONKEY", "400"))
SEED = 13

# The same dice in every run, and different ones after each reload.
SEEDED_DICE = """crypto.getRandomValues = (bytes) => {
  let state = Math.imul(sessionStorage.draws = Number(sessionStorage.draws ?? 0) + 1, 2654435761);
  return bytes.map(() => (state = Math.imul(state, 1664525) + 1013904223) >>> 24);
}"""
# One call, so that the page and the storage are seen at the same instant.
SNAPSHOT = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const game = document.querySelector("[data-engine=ready] [data-testid=game]");
  const read = (key) => JSON.parse(localStorage.getItem(`yacht:${key}`));
  const slot = read(`slot:${read("settings")?.slot ?? "solo"}`);
  return game && {
    text: localStorage.getItem(`yacht:game:${slot.id}`),
    turn: [game.dataset.round, game.dataset.seat, game.dataset.rollsLeft].map(Number),
    dice: all(".tray .die[data-face]").map((die) => Number(die.dataset.face)),
    held: all(".tray .die").flatMap((die, place) => die.ariaPressed === "true" ? [place] : []),
    totals: all("[data-testid^=total-]").map((total) => Number(total.dataset.value)),
    cells: Object.fromEntries(all(".cell[data-points]").map(({ dataset }) =>
      [dataset.testid, [dataset.state, Number(dataset.points)]])),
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
SEAT_A_RIVAL = """(level) => {
  const find = (hook) => document.querySelector(`[data-testid=${hook}]`);
  find("new-game").click();
  find("mode-two").click();
  find("who-1").value = level;
  find("who-1").dispatchEvent(new Event("change"));
  find("start").click();
}"""
CLICKS = {
    ".roll, .back, [data-testid=rematch], [data-testid=confirm], [data-testid=start]": 22,
    "[data-state=open], .back, [data-testid=skip], [data-testid=close]": 24,
    ".die": 10,
    "[data-testid=undo]": 4,
    "main button": 6,
    "nothing": 5,
}
KEYS = [*"rrrrr12345hu", "Tab", "Enter", "Escape"]
FRAGMENTS = ["#", "#", "#daily", "#seed=a", "#seed=b&beat=100", "#records", "#bad"]


def assert_agrees_with_a_replay(page):
    saved = stored.read(page.pop("text"))
    position = saved.replay().position
    cells = {
        f"box-{seat}-{box}": ["filled", points]
        for seat, card in enumerate(position.cards)
        for box, points in card.boxes.items()
    }
    if position.dice and not saved.players[position.seat].computer:
        options = position.card.options(position.dice)
        cells |= {f"box-{position.seat}-{box}": ["open", points] for box, points in options.items()}
    is_over = position.is_over
    assert page == {
        "turn": [13, 0, 0] if is_over else [position.round + 1, position.seat, position.rolls_left],
        "dice": list(position.dice),
        "held": list(saved.held) if position.dice else [],
        "totals": [card.total for card in position.cards],
        "cells": cells,
        "isOver": is_over,
    }
    return saved


def act(table, chooser):
    page = table.page
    kinds = {"click": 71, "key": 26, "link": 1, "back": 1, "players": 0.5, "reload": 0.5}
    (kind,) = chooser.choices(list(kinds), list(kinds.values()))
    if kind == "click":
        (selector,) = chooser.choices(list(CLICKS), list(CLICKS.values()))
        spot = page.evaluate(SPOT, [selector, chooser.random()])
        page.mouse.click(*spot, click_count=chooser.choice([1, 1, 1, 2]))
    elif kind == "key":
        page.keyboard.press(chooser.choice(KEYS))
    elif kind == "link":
        table.go(chooser.choice(FRAGMENTS))
    elif kind == "players":
        page.evaluate(SEAT_A_RIVAL, chooser.choice(["", "easy", "good", "perfect"]))
    elif kind == "back":
        page.go_back()
    else:
        table.reload()
    return kind


def test_the_page_always_agrees_with_a_replay_of_the_stored_moves(visitor):
    table = visitor(script=SEEDED_DICE, size=(360, 640)).open()
    chooser, tally, finished = random.Random(SEED), Counter(), set()
    for _ in range(ACTIONS):
        try:
            tally[act(table, chooser)] += 1
            snapshot = table.page.evaluate(SNAPSHOT)
        except Error:
            # Only a page that is being left may fail to answer.
            table.page.wait_for_load_state()
            if table.page.url.partition("#")[0] == table.url:
                raise
        if table.page.url.partition("#")[0] != table.url:
            table.open()
        elif snapshot:
            tally["checked"] += 1
            saved = assert_agrees_with_a_replay(snapshot)
            finished |= {saved.id} if saved.is_complete else set()
    print(dict(tally), f"{len(finished)} games finished")
    assert tally["checked"] > ACTIONS / 3
