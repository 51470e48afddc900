"""A whole game, a reload and offline play in real Firefox and WebKit, where they can be had."""

import os
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from support.reference import GAMES
from yacht import notation
from yacht.game import Roll

PATIENCE = 90
LAST_ROW_IS_ON_THE_CARD = """[".card table:last-child .sum", ".card"]
  .map((selector) => document.querySelector(selector).getBoundingClientRect().bottom)
  .reduce((row, card) => row <= card)"""


def program(browser):
    if path := os.environ.get(f"YACHT_{browser.upper()}"):
        return path
    if browser.lower() in os.environ.get("YACHT_REQUIRED_BROWSERS", "").split():
        pytest.fail(f"{browser} is required here, and could be neither found nor installed.")
    return pytest.skip(f"{browser} was LEFT OUT: it could be neither found nor installed.")


class Firefox:
    # Without the first, Firefox reaches loopback while offline, which hides its workers' faults.
    PREFERENCES = (
        ("network.disable-localhost-when-offline", True),
        ("browser.cache.disk.enable", False),
        ("browser.cache.memory.enable", False),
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
        self.page.wait_for_selector(selector, state="attached", timeout=PATIENCE * 1000)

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
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
            try:
                env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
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
        self.find(f"{selector}:not([aria-disabled=true])").click()

    def go_offline(self):
        """Its driver has no such switch. With the server stopped and nothing cacheable, it is."""


def hook(name):
    return f"[data-testid={name}]"


@pytest.mark.parametrize("kind", [Firefox, WebKit])
def test_a_whole_game_a_reload_and_offline_play(playwright, host, kind):
    case = GAMES[0]
    # So that nothing but our own cache can answer once the server has stopped.
    host.extra_headers = {"Cache-Control": "no-store"}
    with kind.start(playwright) as browser:
        browser.open(f"{host.url}#seed={case.seed}")
        browser.find("html[data-offline=ready]")
        assert browser.evaluate(LAST_ROW_IS_ON_THE_CARD)
        held, rolls, totals = set(), iter(case.rolls), iter(case.totals)
        for number, move in enumerate(notation.read(case.moves)):
            if number == 22:
                host.stop()
                browser.go_offline()
            if number in (10, 22):
                browser.reload()
                browser.find("html[data-engine=ready]")
            if isinstance(move, Roll):
                for place in held ^ set(move.held):
                    browser.click(hook(f"die-{place}"))
                    browser.find(
                        f"{hook(f'die-{place}')}[aria-pressed={str(place not in held).lower()}]"
                    )
                browser.click(hook("roll"))
                held = set(move.held)
                for place, face in enumerate(next(rolls)):
                    browser.find(f"{hook(f'die-{place}')}[data-face='{face}']")
            else:
                browser.click(hook(f"box-0-{move}"))
                browser.find(f"{hook('total-0')}[data-value='{next(totals)}']")
                held = set()
        browser.click(hook("review"))
        browser.find(f"{hook('loss')}[data-value^='{int(case.loss)}.']")
