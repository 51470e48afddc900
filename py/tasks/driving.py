"""Playing the built site in a real browser, for tests, measurements and pictures."""

import os
from typing import Any

from playwright.sync_api import Locator, Page, expect

from yacht import notation
from yacht.game import Roll
from yacht.rules import MAIN, find

from .shell import Failure

PATIENCE_MS = 30_000
# Expressions for any browser: how the engine started, and the bytes of its snapshot so far.
WAS_RESTORED = "performance.getEntriesByName('engine restored').length > 0"
SNAPSHOT_BYTES = "caches.match('snapshot').then(async (kept) => (await kept?.blob())?.size ?? 0)"
# A hold shows before the engine has stored it.
CONFIRMED = ":not([data-unconfirmed] *)"
expect.set_options(timeout=PATIENCE_MS)


def chromium_options() -> dict[str, Any]:
    if not os.environ.get("YACHT_CHROMIUM"):
        raise Failure("Run this through build.py, or set YACHT_CHROMIUM to a Chromium's path.")
    return {"executable_path": os.environ["YACHT_CHROMIUM"]}


class Table:
    """The game's page, by its test hooks. Each press waits until the page has answered it."""

    def __init__(self, page: Page, url: str) -> None:
        self.page, self.url = page, url

    def __getitem__(self, hook: str) -> Locator:
        return self.page.get_by_test_id(hook)

    def from_menu(self, hook: str) -> None:
        """Press one of the header's items, which a narrow screen folds into its menu."""
        if not self[hook].is_visible():
            self["menu"].click()
        self[hook].click()

    def speak(self, language: str) -> None:
        self.from_menu("settings")
        self[f"language-{language}"].click()
        self.wait_for(f"html[lang={language}]")
        self["close"].click()

    def open(self, fragment: str = "") -> "Table":
        self.page.goto(self.url + fragment)
        return self.ready()

    def reload(self) -> "Table":
        self.page.reload()
        return self.ready()

    def ready(self) -> "Table":
        self.wait_for("html[data-engine=ready]")
        return self

    def offline_ready(self) -> "Table":
        self.wait_for("html[data-offline=ready]")
        return self

    def snapshot_ready(self) -> "Table":
        """Wait until the next visit would restore the engine from a snapshot."""
        self.offline_ready()
        for _ in range(PATIENCE_MS // 100):
            if self.page.evaluate(SNAPSHOT_BYTES):
                return self
            self.page.wait_for_timeout(200)
        raise Failure("No snapshot was made.")

    def wait_for(self, selector: str) -> None:
        self.page.locator(selector).first.wait_for(state="attached", timeout=2 * PATIENCE_MS)

    def go(self, fragment: str) -> None:
        """Follow a link within the page."""
        self.page.evaluate("fragment => { location.hash = fragment }", fragment)

    def number(self, hook: str, name: str = "value") -> float:
        """A `data-` attribute, once it is known."""
        known = self.page.locator(f"[data-testid={hook}][data-{name}]")
        return float(known.get_attribute(f"data-{name}", timeout=2 * PATIENCE_MS) or "")

    @property
    def dice(self) -> tuple[int, ...]:
        faces = self.page.locator(".tray .die").evaluate_all("all => all.map(d => d.dataset.face)")
        return tuple(int(face) for face in faces if face)

    @property
    def held(self) -> tuple[int, ...]:
        read = "all => all.map(die => die.getAttribute('aria-pressed'))"
        pressed = self.page.locator(".tray .die").evaluate_all(read)
        return tuple(place for place, state in enumerate(pressed) if state == "true")

    def roll(self, held: tuple[int, ...] | None = None) -> None:
        for place in () if held is None else set(self.held) ^ set(held):
            self.toggle(place)
        rolls_left = int(self.number("game", "rolls-left"))
        self["roll"].click()
        self.wait_for(f"[data-testid=game][data-rolls-left='{rolls_left - 1}']")

    def toggle(self, place: int) -> None:
        pressed = str(place not in self.held).lower()
        self[f"die-{place}"].click()
        self.wait_for(f"[data-testid=die-{place}][aria-pressed={pressed}]{CONFIRMED}")

    def score(self, box: str | None = None) -> None:
        """Fill a box of the player to move: the first open one, unless another is named."""
        ending = f"[data-testid$='-{box}']" if box else ""
        cell = self.page.locator(f"[data-state=open]{ending}").first
        hook = cell.get_attribute("data-testid")
        cell.click()
        self.wait_for(f"[data-testid={hook}][data-state=filled]")

    def play(self, moves: str, rules: str = MAIN.id) -> None:
        for move in notation.read(moves, find(rules)):
            if isinstance(move, Roll):
                self.roll(move.held)
            else:
                self.score(move)

    def play_turns(self, turns: int) -> None:
        for _ in range(turns):
            self.roll()
            self.score()

    def start(self, *players: str, rules: str | None = None, pad: bool = False) -> None:
        """Start from the form, as far as the new game or a question.

        A player is a name, empty for the default, or `bot:LEVEL`.
        """
        self["new-game"].click()
        if rules:
            self[f"rules-{rules}"].click()
        self["mode-pad" if pad else "mode-two" if len(players) > 1 else "mode-solo"].click()
        for seat, player in enumerate(players):
            if player.startswith("bot:"):
                self._seat(seat, "add-computer", f"level-{seat}-{player[4:]}").click()
                continue
            field = self._seat(seat, "add-player", f"name-{seat}")
            if player:
                field.fill(player)
        while self[f"remove-{len(players)}"].is_visible():
            self[f"remove-{len(players)}"].click()
        before = self["game"].get_attribute("data-id") if self["game"].count() else None
        self["start"].click()
        self.wait_for(f"[data-testid=game]:not([data-id='{before}']), [data-testid=confirm]")

    def _seat(self, seat: int, adder: str, hook: str) -> Locator:
        """A control of a row in the form, added in place of the last rows if they lack it."""
        while not self[hook].count():
            remove = self[f"remove-{seat}"]
            (remove if remove.count() else self[adder]).click()
        return self[hook]

    def storage(self) -> dict[str, str]:
        stored: dict[str, str] = self.page.evaluate("() => ({...localStorage})")
        return stored

    def store(self, entries: dict[str, str]) -> None:
        write = "all => Object.entries(all).forEach(entry => localStorage.setItem(...entry))"
        self.page.evaluate(write, entries)
