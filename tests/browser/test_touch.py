"""Every way that a finger lands, and what the page shows before the engine has answered."""

import time

from playwright.sync_api import expect

from support.fingers import Fingers, centre
from support.pages import settings, stored_games
from tasks.samples import as_storage, many_games, saved_game

PHONE = {"size": (360, 640), "has_touch": True, "is_mobile": True}
SIZES = [(320, 568), (412, 915), (667, 375), (820, 1180)]
# A busy machine would stretch any tap into a long press, so the test says when one is long.
MANUAL_LONG_PRESS = """{
  const { setTimeout: set, clearTimeout: clear } = window, timers = new Map();
  window.setTimeout = (run, delay, ...more) => {
    const id = set(delay === 450 ? () => {} : run, delay, ...more);
    if (delay === 450) timers.set(id, run);
    return id;
  };
  window.clearTimeout = (id) => { timers.delete(id); clear(id) };
  window.linger = () => { timers.forEach((run) => run()); timers.clear() };
}"""
# Between `pause()` and `resume()` the engine hears nothing.
PAUSABLE_ENGINE = """{
  const post = Worker.prototype.postMessage;
  let waiting;
  Worker.prototype.postMessage = function (message) {
    waiting ? waiting.push(() => post.call(this, message)) : post.call(this, message);
  };
  window.pause = () => { waiting = [] };
  window.resume = () => { waiting.forEach((send) => send()); waiting = null };
}"""
IN_THE_AIR = """[...document.querySelectorAll(".tray .die")].flatMap((die, place) =>
  die.querySelector(".tumbler")?.getAnimations().length ? [place] : [])"""


def expect_held(table, *places):
    """Once the engine has answered, and with no roll spent and nothing scrolled."""
    for place in range(5):
        pressed = str(place in places).lower()
        expect(table[f"die-{place}"]).to_have_attribute("aria-pressed", pressed)
    expect(table.page.locator("[data-unconfirmed]")).to_have_count(0)
    (game,) = stored_games(table)
    assert (game.held, game.moves, table.page.evaluate("scrollY")) == (places, "r", 0)


def test_a_tap_holds_one_die_however_it_slips(visitor):
    table = visitor(script=MANUAL_LONG_PRESS, **PHONE).open("#seed=demo")
    fingers = Fingers(table.page)
    table.roll()
    for width, height in SIZES:
        table.page.set_viewport_size({"width": width, "height": height})
        die = table["die-2"].bounding_box()
        x, y = centre(table["die-2"])
        left, right, bottom = die["x"], die["x"] + die["width"], die["y"] + die["height"]
        taps = [
            *((x - 15, y, (30, 0)), (x, y, (-13, 13)), (x, y, (0, -24))),
            # Off the die: up, down onto Roll, up in a thumb's arc, and just over its neighbour.
            *((x, y, (0, -110)), (x, y, (0, 70)), (x, y, (55, -110)), (right - 4, y, (25, 0))),
            # Beside it.
            *((left - 2, y, None), (right + 2, y, None), (x, bottom + 3, None)),
        ]
        for tap in taps:
            for held in ((2,), ()):
                fingers.tap(*tap)
                expect_held(table, *held)


def test_several_dice_at_once(visitor):
    table = visitor(script=MANUAL_LONG_PRESS, **PHONE).open("#seed=demo")
    fingers, mouse = Fingers(table.page), table.page.mouse
    table.roll()
    assert table.dice == (1, 6, 6, 5, 5)
    dice = [centre(table[f"die-{place}"]) for place in range(5)]
    pitch = dice[1][0] - dice[0][0]

    def long_press(place):
        fingers.down(*dice[place])
        table.page.evaluate("linger()")
        fingers.up()

    long_press(2)
    expect_held(table, 1, 2)
    # One that has nothing to add is a slow tap.
    long_press(2)
    expect_held(table, 1)
    fingers.down(*dice[0])
    fingers.down(*dice[1], finger=1)
    fingers.up()
    fingers.up(finger=1)
    expect_held(table, 0)
    # While another finger rests on the rail.
    fingers.down(130, 20, finger=1)
    fingers.tap(*dice[0])
    fingers.up(finger=1)
    expect_held(table)
    fingers.down(*dice[3])
    fingers.cancel()
    table.page.evaluate("linger()")
    for place in (0, 0, 0, 4, 1, 1):
        fingers.tap(*dice[place], after=0.06)
    expect_held(table, 0, 4)
    fingers.tap(*dice[4], slip=(-2 * pitch, 10))
    expect_held(table, 0, 2, 3, 4)

    # A mouse that is dragged away takes its press back, and along the row it swipes.
    for place, (x, y), held in ((0, (dice[0][0], 200), (0, 2, 3, 4)), (2, dice[1], range(5))):
        mouse.move(*dice[place])
        mouse.down()
        mouse.move(x, y)
        mouse.up()
        expect_held(table, *held)
    table["die-4"].click()
    table["die-3"].press("Enter")
    table["die-2"].dispatch_event("click")
    expect_held(table, 0, 1)

    # A quick swipe is no fling, which the next tap would only stop.
    fingers.tap(*dice[0], slip=(2 * pitch, 0))
    fingers.tap(*centre(table["roll"]), after=0.05)
    table.wait_for("[data-rolls-left='1']")
    assert stored_games(table)[0].moves == "rr123"


def test_the_dice_answer_before_the_engine_which_confirms_or_undoes_it(visitor):
    options = {"script": PAUSABLE_ENGINE, "reduced_motion": "no-preference"}
    table = visitor(settings(learning=True), **options | PHONE).open("#seed=demo")
    page, fingers = table.page, Fingers(table.page)
    dice = [centre(table[f"die-{place}"]) for place in range(5)]
    page.evaluate("pause()")
    table["roll"].tap()
    # With no faces to land on, they stay up.
    page.wait_for_timeout(700)
    assert (page.evaluate(IN_THE_AIR), table.dice) == ([0, 1, 2, 3, 4], ())
    page.evaluate("window.cubes = [...document.querySelectorAll('.tumbler')]; resume()")
    table.wait_for("[data-rolls-left='2']")

    page.evaluate("pause(); document.getAnimations().forEach((motion) => motion.pause())")
    fingers.tap(*dice[0])
    expect(table["die-0"]).to_have_attribute("aria-pressed", "true")
    assert (0 in page.evaluate(IN_THE_AIR), stored_games(table)[0].held) == (False, ())
    page.evaluate("resume(); document.getAnimations().forEach((motion) => motion.finish())")
    expect_held(table, 0)

    # The coach asks about holding a lone one, so the dice come down as they were.
    table["roll"].tap()
    expect(table["confirm"]).to_be_visible()
    assert (page.evaluate(IN_THE_AIR), table.dice) == ([], (1, 6, 6, 5, 5))
    table["confirm"].tap()
    table.wait_for("[data-rolls-left='1']")
    lands = page.evaluate("cubes.map((cube) => cube.isConnected && Number(cube.dataset.lands))")
    assert (tuple(lands), page.locator(".tumbler").count()) == (table.dice, 5)

    # A hold that comes just after the turn has ended is shown, and then taken back.
    page.evaluate("pause()")
    table["box-0-chance"].tap()
    fingers.tap(*dice[1])
    expect(table["die-1"]).to_have_attribute("aria-pressed", "true")
    page.evaluate("resume()")
    table.wait_for("[data-testid=confirm], [data-round='2']")
    if table["confirm"].count():
        table["confirm"].tap()
    table.wait_for("[data-round='2']")
    expect(table["die-1"]).to_have_attribute("aria-pressed", "false")


def test_a_second_tap_does_not_land_on_what_has_appeared(visitor):
    storage = as_storage(*many_games(2), solo=saved_game(5, steps=1, coached=True))
    table = visitor(storage, size=(360, 640), has_touch=True).open()
    fingers = Fingers(table.page)

    def twice(control, between, pointer="touch", meanwhile=""):
        # A key ends the rest after the last tap, whose spot this control may be scrolled to.
        table.page.keyboard.press("Shift")
        expect(control).to_be_enabled()
        control.scroll_into_view_if_needed()
        (x, y), start = centre(control), time.time()
        for delay in (0, 0.2):
            if pointer == "touch":
                fingers.tap(x, y, after=delay)
            for kind in ("mousePressed", "mouseReleased") if pointer == "mouse" else ():
                event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
                event["timestamp"] = start + delay
                fingers.device.send("Input.dispatchMouseEvent", event)
            if not delay:
                table.wait_for(between)
                table.page.evaluate(meanwhile)

    def settled():
        """The moves so far, once the engine has answered every press before this one."""
        held = table.held
        table.toggle(0)
        table.toggle(0)
        assert table.held == held
        return [(game.status, game.moves) for game in stored_games(table)]

    for pointer in ("mouse", "touch"):
        table.score()
        twice(table["roll"], "[data-rolls-left='2']", pointer)
        before = settled()
        assert table.number("game", "rolls-left") == 2

    twice(table["die-1"], "[data-testid=die-1][aria-pressed=true]")
    expect(table["die-1"]).to_have_attribute("aria-pressed", "false")

    # A control that stays as it was takes both taps.
    twice(table["sound"], "[data-testid=sound][aria-pressed=true]")
    expect(table["sound"]).to_have_attribute("aria-pressed", "false")

    # The page moves with no drawing, as when it shrinks, and the help comes under the finger.
    (x, y), (help_x, help_y) = centre(table["sound"]), centre(table.page.locator("footer a").first)
    shift = f"app.style.translate = '{x - help_x}px {y - help_y}px'"
    twice(table["sound"], "[data-testid=sound][aria-pressed=true]", meanwhile=shift)
    table.page.evaluate("app.style.translate = ''")

    table["hint"].click()
    twice(table["close-hint"], "[data-testid=prompt]")
    twice(table["explain-chance"], "[data-testid=explanation]")
    twice(table["close"], "dialog:not([open]) + dialog:not([open])")
    twice(table["new-game"], "dialog[open]", "mouse")
    twice(table["start"], "[data-testid=confirm]")
    twice(table["decline"], "dialog:not([open]) + dialog:not([open])")
    assert settled() == before

    table.go(f"#history={stored_games(table)[0].id}")
    expect(table["past-game"].get_by_role("heading")).to_be_focused()
    twice(table["delete"], "[data-testid=confirm]")
    table["decline"].click()
    table.go("#records")
    table.page.set_viewport_size({"width": 667, "height": 375})
    twice(table["erase"], "[data-testid=confirm]")
    table["decline"].click()
    table.go("")
    assert settled() == before


def test_a_browsers_automatic_dark_mode_leaves_the_light_theme_alone(visitor):
    table = visitor(settings(theme="light"), color_scheme="dark", **PHONE).open("#seed=demo")
    table.roll()
    table.toggle(1)
    before = table.page.locator(".dice").screenshot()
    Fingers(table.page).device.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert table.page.locator(".dice").screenshot() == before
