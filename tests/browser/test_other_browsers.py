"""Each way to play, a reload and offline play in real Firefox and WebKit, where they can be had."""

import json
import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from support.optional import program
from support.pages import SPOIL_SNAPSHOT
from support.reference import GAMES
from tasks.driving import SNAPSHOT_BYTES, WAS_RESTORED
from yacht import Card, advise, notation
from yacht.game import Roll

PATIENCE = 90
SLOW_LINE = 800_000
EVERY_ROW_IS_ON_THE_CARD = """[...document.querySelectorAll(".card [role=row]")]
  .map((row) => [row, row.closest(".card")].map((part) => part.getBoundingClientRect().bottom))
  .map(([row, card]) => row <= card)
  .reduce((all, each) => all && each)"""


class Firefox:
    # Without the first, Firefox reaches loopback while offline, which hides its workers' faults.
    PREFERENCES = (
        ("network.disable-localhost-when-offline", True),
        ("browser.cache.disk.enable", False),
        ("browser.cache.memory.enable", False),
        # Without a GPU, motion is costly to draw.
        ("ui.prefersReducedMotion", 1),
    )

    def __init__(self, page):
        self.page, self.open, self.reload = page, page.goto, page.reload
        self.evaluate = page.evaluate

    @classmethod
    @contextmanager
    def start(cls, playwright):
        options = {
            "executable_path": program("Firefox"),
            "firefox_user_prefs": dict(cls.PREFERENCES),
        }
        with playwright.firefox.launch(channel="moz-firefox", **options) as browser:
            print(f"Firefox {browser.version}")
            yield cls(browser.new_page())

    def find(self, selector):
        self.page.locator(selector).first.wait_for(state="attached", timeout=PATIENCE * 1000)

    def click(self, selector):
        self.page.click(selector)

    def go_offline(self):
        self.page.context.set_offline(True)


class WebKit:
    """WebKitGTK through its own driver, since Playwright drives only a build of its own."""

    def __init__(self, driver):
        self.driver, self.open, self.reload = driver, driver.get, driver.refresh

    @classmethod
    @contextmanager
    def start(cls, playwright):
        path = program("WebKit")
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
        with (
            TemporaryDirectory() as config,
            subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen,
        ):
            try:
                # Without a GPU, motion is so costly to draw that a click can last as a long press.
                (folder := Path(config, "gtk-3.0")).mkdir()
                (folder / "settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
                env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
                env["XDG_CONFIG_HOME"] = config
                service = webdriver.WebKitGTKService(path, env=env)
                with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                    print(f"WebKitGTK {driver.capabilities['browserVersion']}")
                    yield cls(driver)
            finally:
                screen.terminate()

    def find(self, selector):
        wait = WebDriverWait(self.driver, PATIENCE, poll_frequency=0.02)
        return wait.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector), selector)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def click(self, selector):
        """Again while something covers the element, or if a drawing has just replaced it."""
        # A key ends the rest after the last click, which could otherwise swallow this one.
        self.evaluate("dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift' }))")
        enabled = f"{selector}:not([aria-disabled=true])"
        passing = [ElementClickInterceptedException, StaleElementReferenceException]
        wait = WebDriverWait(self.driver, PATIENCE, 0.02, passing)
        wait.until(lambda _: self.find(enabled).click() or True, selector)

    def go_offline(self):
        """Its driver has no such switch. With the server stopped and nothing cacheable, it is."""


def hook(name):
    return f"[data-testid={name}]"


def follow(browser, fragment):
    browser.evaluate(f"location.hash = '{fragment}'")


def make(browser, move, held):
    """Press a move, given the places of the dice held. Returns those held after it."""
    if not isinstance(move, Roll):
        browser.click(hook(f"box-0-{move}"))
        return set()
    for place in held ^ set(move.held):
        browser.click(hook(f"die-{place}"))
        browser.find(f"{hook(f'die-{place}')}[aria-pressed={str(place not in held).lower()}]")
    browser.click(hook("roll"))
    return set(move.held)


def reload_with_a_snapshot(browser, is_damaged):
    """Returns whether the engine was restored from it."""
    deadline = time.monotonic() + PATIENCE
    while not browser.evaluate(SNAPSHOT_BYTES):
        assert time.monotonic() < deadline, "no snapshot was made"
        time.sleep(0.2)
    if is_damaged:
        browser.evaluate(f"({SPOIL_SNAPSHOT})(false)")
    browser.reload()
    browser.find("html[data-engine=ready]")
    return browser.evaluate(WAS_RESTORED)


def begin_a_game(browser, host, case):
    """The first roll comes before Python, and the last moves are made offline."""
    host.bits_per_second = SLOW_LINE
    browser.open(f"{host.url}#seed={case.seed}")
    held, rolls, totals = set(), iter(case.rolls), iter(case.totals)
    for number, move in enumerate(notation.read(case.moves)[:8]):
        if number == 1:
            browser.find("html[data-engine=loading]")
            host.bits_per_second = None
            browser.find("html[data-offline=ready]")
            assert browser.evaluate(EVERY_ROW_IS_ON_THE_CARD)
            assert browser.evaluate("matchMedia('(prefers-reduced-motion: reduce)').matches")
        if number == 6:
            host.stop()
            browser.go_offline()
        if number in (3, 6):
            # The first reload meets a damaged snapshot, and the second the one made in its place.
            assert reload_with_a_snapshot(browser, is_damaged=number == 3) == (number == 6)
        held = make(browser, move, held)
        if isinstance(move, Roll):
            browser.find(" + ".join(f".die[data-face='{face}']" for face in next(rolls)))
        else:
            browser.find(f"{hook('total-0')}[data-value='{next(totals)}']")


def end_it_and_review(browser, case):
    """The moves between are written to storage, which is far quicker than pressing them."""
    id_ = browser.evaluate(f"document.querySelector('{hook('game')}').dataset.id")
    key = f"yacht:game:{id_}"
    stored = json.loads(browser.evaluate(f"localStorage['{key}']"))
    nearly_over = json.dumps(stored | {"moves": case.moves[:-1], "held": []})
    browser.evaluate(f"localStorage.setItem('{key}', {json.dumps(nearly_over)})")
    browser.reload()
    browser.find("html[data-engine=ready]")
    make(browser, notation.read(case.moves)[-1], set())
    browser.find(hook("review"))
    # By a script, since the ending's news may move the button while the driver aims at it.
    browser.evaluate(f"document.querySelector('{hook('review')}').click()")
    browser.find(f"{hook('loss')}[data-value^='{int(case.loss)}.']")


def practise(browser):
    follow(browser, "#practice")
    browser.click(f"{hook('board')} [data-state=open]")
    browser.find(hook("reason"))
    browser.click(hook("next"))
    browser.find(f"{hook('drill')}[data-value='1']")


def take_up_a_duel(browser, case):
    follow(browser, f"#seed={case.seed}&moves={case.moves}&by=Ana")
    browser.find(f"{hook('rival-total')}[data-value='0']")
    browser.click(hook("roll"))
    browser.click("[data-state=open]")
    browser.find(f"{hook('rival-total')}[data-value='{case.totals[0]}']")


def ask_the_coach_in_generala(browser):
    follow(browser, "#seed=demo&rules=generala")
    browser.find(hook("box-0-double_yacht"))
    browser.click(hook("roll"))
    browser.find(f"{hook('game')}[data-rolls-left='2']")
    for name in ("hint", "confirm"):
        browser.click(hook(name))
    best = advise(Card(rules="generala"), (1, 6, 6, 5, 5), rolls_left=2)[0]
    browser.find(f"{hook('advice')}[data-choice='{''.join(map(str, best.keep))}']")


def keep_the_score_of_real_dice(browser):
    browser.click(hook("new-game"))
    for name in ("rules-yatzy", "mode-pad", "start", "box-0-two_pairs", "points-22"):
        browser.click(hook(name))
    browser.find(f"{hook('total-0')}[data-value='22']")


@pytest.mark.parametrize("kind", [Firefox, WebKit])
def test_each_way_to_play_from_an_early_roll_to_offline(playwright, host, kind):
    # So that nothing but our own cache can answer once the server has stopped.
    host.extra_headers = {"Cache-Control": "no-store"}
    with kind.start(playwright) as browser:
        begin_a_game(browser, host, GAMES[0])
        end_it_and_review(browser, GAMES[0])
        practise(browser)
        take_up_a_duel(browser, GAMES[1])
        ask_the_coach_in_generala(browser)
        keep_the_score_of_real_dice(browser)
