import re
import time

import pytest
from playwright.sync_api import expect

from support.pages import MARKUP, before_last_box, settings, stored_games, total
from support.reference import GAMES
from tasks.samples import as_storage, saved_game
from yacht import notation
from yacht.game import Game, Roll

COUNT_ANIMATIONS = """window.animations = 0;
const { animate } = Element.prototype;
Element.prototype.animate = function (...how) { animations++; return animate.apply(this, how) }"""


def test_a_whole_solo_game_with_jokers(visitor):
    case = GAMES[0]
    table = visitor().open(f"#seed={case.seed}")
    rolls, totals, jokers = iter(case.rolls), iter(case.totals), []
    for move in notation.read(case.moves):
        if isinstance(move, Roll):
            table.roll(move.held)
            assert table.dice == next(rolls)
            continue
        if "Joker" in (prompt := table["prompt"].inner_text()):
            jokers.append((prompt, table.page.locator("[data-state=open]").count()))
        table.score(move)
        assert table.number("total-0") == next(totals)
    assert jokers[0] == ("Joker, +100 bonus! It must go in Fives, which is free", 1)
    assert jokers[2] == ("Joker, +100 bonus! Sixes is taken: pick any lower box", 3)
    expect(table["result"]).to_contain_text("You scored 713 points")
    expect(table.page.get_by_role("row", name="Yacht bonus")).to_contain_text("+400")
    expect(table.page.get_by_role("row", name="Upper bonus")).to_contain_text("+35")
    expect(table["game"]).not_to_contain_text("rolls left")
    expect(table["roll"]).to_be_disabled()


def test_a_whole_game_of_two_and_a_rematch(visitor):
    table = visitor(locale="es-ES").open()
    table["new-game"].click()
    expect(table["mode-solo"]).to_have_text("Individual")
    table.page.get_by_text("2 jugadores").click()
    expect(table["name-0"]).to_have_value("Tú")
    expect(table["name-1"]).to_have_value("Jugador 2")
    table["close"].click()
    table.start("Ana", "Luis")
    table.play_turns(1)
    expect(table["last-move"]).to_have_text(re.compile(r"Ana: \d+ en \w+"))
    expect(table["prompt"]).to_have_text("Turno de Luis: tira los dados")
    table.play_turns(25)
    (game,) = [game for game in stored_games(table) if game.moves]
    assert [table.number(f"total-{seat}") for seat in (0, 1)] == [total(game), total(game, 1)]
    winners = game.replay().position.winners
    expect(table["result"]).to_contain_text(
        {(0,): "Gana Ana", (1,): "Gana Luis"}.get(winners, "Empate")
    )
    table["rematch"].click()
    expect(table["prompt"]).to_have_text("Turno de Ana: tira los dados")
    table.reload()["new-game"].click()
    expect(table["name-1"]).to_have_value("Luis")


def test_a_draw_is_noticed(visitor):
    moves = "".join(f"r{box}r{box}" for box in "ABCDEFGHIJKLM")
    game, box = before_last_box(saved_game(1, seats=2, seed="163", moves=moves))
    table = visitor(as_storage(group=game) | settings(mode="group")).open()
    table.score(box)
    expect(table["result"]).to_contain_text("A draw! You and Player 2 have")


def test_six_players_whose_names_stay_text(table):
    table.start(MARKUP, "x" * 40, "", "", "", "")
    table["new-game"].click()
    expect(table["add-player"]).to_have_count(0)
    table["close"].click()
    table.play_turns(6)
    assert (table.number("game", "round"), table.number("game", "seat")) == (2, 0)
    expect(table["prompt"]).to_have_text(f"{MARKUP}’s turn: roll the dice")
    expect(table["box-5-chance"]).to_be_visible()
    assert stored_games(table)[-1].players[1].name == "x" * 20
    expect(table.page.locator("#evil")).to_have_count(0)


def test_previews_prompts_and_undo(visitor):
    table = visitor().open("#seed=demo")
    expect(table["prompt"]).to_have_text("Roll the dice to begin")
    for hook in ("die-0", "undo", "hint", "box-0-ones"):
        expect(table[hook]).to_be_disabled()
    assert table.dice == ()
    table.roll()
    expect(table["prompt"]).to_contain_text("Click a die to hold it")
    highest = table.page.locator("[data-highest]")
    expect(highest).to_have_attribute("data-testid", "box-0-chance")
    assert table.number("box-0-sixes", "points") == 12
    table.toggle(2)
    assert table.held == (2,)
    table.page.get_by_role("rowheader", name="Sixes").click()
    expect(table["last-move"]).to_have_text("12 in Sixes")
    table["undo"].click()
    expect(table["box-0-sixes"]).to_have_attribute("data-state", "open")
    assert (table.dice, table.held, table.number("total-0")) == ((1, 6, 6, 5, 5), (2,), 0)
    table.roll()
    table.roll()
    expect(table["prompt"]).to_have_text("Choose a box")
    expect(table["roll"]).to_be_disabled()
    table.score()
    table.roll()
    expect(table["undo"]).to_be_disabled()


def test_a_reload_resumes_exactly_and_changes_no_roll(table):
    table.play_turns(1)
    table.roll()
    table.toggle(1)
    table.toggle(4)
    dice, (game,) = table.dice, stored_games(table)
    table.reload()
    assert (table.dice, table.held, table.number("game", "rolls-left")) == (dice, (1, 4), 2)
    table.roll()
    assert table.dice == game.replay().play(Roll((1, 4))).position.dice
    assert len(game.seed) >= 16


def test_keys(visitor):
    table = visitor().open("#seed=demo")
    keys = table.page.keyboard
    for rolls_left, presses in ((2, "1 Alt+r R"), (1, "2 Numpad3 5 5 6 r")):
        for key in presses.split():
            keys.press(key, delay=100)
        table.wait_for(f"[data-rolls-left='{rolls_left}']")
    assert table.dice == Game.replay("demo", 1, notation.read("rr23")).position.dice
    expect(table["legend"]).to_contain_text("R roll")

    table["new-game"].click()
    table["name-0"].clear()
    table["name-0"].press_sequentially("r1h")
    expect(table["name-0"]).to_have_value("r1h")
    table["close"].click()
    table["settings"].click()
    table["setting-shortcuts"].click()
    table["close"].click()
    keys.press("r")
    keys.press("1")
    table.toggle(4)
    assert (table.held, table.number("game", "rolls-left")) == ((1, 2, 4), 1)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_double_click_or_tap_rolls_once(visitor, motion):
    table = visitor(reduced_motion=motion, has_touch=True, script=COUNT_ANIMATIONS).open()
    spot = table["roll"].bounding_box()
    x, y = spot["x"] + 20, spot["y"] + 20
    device = table.page.context.new_cdp_session(table.page)
    mouse = {"x": x, "y": y, "button": "left", "clickCount": 1}
    click = [("Mouse", mouse | {"type": kind}) for kind in ("mousePressed", "mouseReleased")]
    tap = [
        ("Touch", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}),
        ("Touch", {"type": "touchEnd", "touchPoints": []}),
    ]
    for rolls_left, press in ((2, click), (1, tap)):
        # Each event says when it happened, however long a busy machine takes to deliver it.
        start = time.time()
        for number, (kind, event) in enumerate(press * 2):
            device.send(f"Input.dispatch{kind}Event", event | {"timestamp": start + number / 20})
        table.wait_for(f"[data-rolls-left='{rolls_left}']")
        expect(table["roll"]).to_be_enabled()
        table.toggle(rolls_left)
        assert table.number("game", "rolls-left") == rolls_left
    assert table.page.evaluate("window.animations > 0") == (motion != "reduce")


def test_sound_is_off_until_it_is_switched_on(visitor):
    count = "window.notes = 0; OscillatorNode.prototype.stop = () => { notes++ }"
    table = visitor(script=count).open()
    table.play_turns(1)
    assert table.page.evaluate("notes") == 0
    table["settings"].click()
    table["setting-sound"].click()
    table["close"].click()
    table.roll()
    assert table.page.evaluate("notes") > 0


def test_the_language_follows_the_browser_until_it_is_switched(visitor):
    table = visitor(locale="es-MX").open()
    expect(table.page.locator("html")).to_have_attribute("lang", "es")
    for label in ("Tirar dados", "Categoría", "Bonificación superior", "Bonificación de Yacht"):
        expect(table["game"]).to_contain_text(label)
    table["language"].click()
    table.reload()
    expect(table.page.locator("html")).to_have_attribute("lang", "en")
    expect(table["roll"]).to_contain_text("Roll dice")


def test_each_kind_of_game_keeps_its_place(table):
    table.roll()
    solo = table.dice
    table.go("#seed=demo")
    table.wait_for("[data-rolls-left='3']")
    table.roll()
    table.start("", "")
    table.roll()
    table["new-game"].click()
    table["resume-solo"].click()
    expect(table["total-1"]).to_have_count(0)
    assert table.reload().dice == solo
    table.go("#seed=demo")
    expect(table["game"]).to_contain_text("Shared dice")
    assert table.dice == (1, 6, 6, 5, 5)
    table.start("")
    table["confirm"].click()
    table.wait_for("[data-rolls-left='3']")
    assert [game.status for game in stored_games(table)] == ["abandoned"] + ["playing"] * 3
