import re

from playwright.sync_api import expect

from support.fingers import centre
from support.pages import MARKUP, settings, stored_games, total
from support.reference import GAMES
from tasks.samples import as_storage, many_games, saved_game
from yacht import notation
from yacht.app.vocabulary.players import Player
from yacht.game import Game, Roll

# Seeds on which the first roll of the first seat, and of the second, is five alike.
FIVE_ALIKE, SECOND_SEAT_SERVED = "577", "68"
WATCH_MOTION = """window.moved = new Set();
window.banners = [];
const { animate } = Element.prototype;
Element.prototype.animate = function (frames, ...timing) {
  for (const frame of [frames].flat()) Object.keys(frame).forEach((name) => moved.add(name));
  if (this.matches(".banner")) banners.push([this.innerText, timing[0].duration]);
  return animate.call(this, frames, ...timing);
}"""


def test_a_whole_solo_game_with_jokers(visitor):
    case = GAMES[0]
    table = visitor(as_storage(*many_games(5))).open(f"#seed={case.seed}")
    rolls, totals, jokers = iter(case.rolls), iter(case.totals), []
    for move in notation.read(case.moves):
        if isinstance(move, Roll):
            table.roll(move.held)
            assert table.dice == next(rolls)
            continue
        if "bonus" in (prompt := table["prompt"].inner_text()):
            expect(table["combination"]).to_have_text("Joker!")
            jokers.append((prompt, table.page.locator("[data-state=open]").count()))
        table.score(move)
        assert table.number("total-0") == next(totals)
    bonus = "You get a bonus of 100."
    assert jokers[0] == (f"It must go in Fives, which is free. {bonus}", 1)
    assert jokers[2] == (f"With Sixes taken, pick any box in the lower section. {bonus}", 3)
    expect(table["result"]).to_contain_text("713 points!")
    expect(table["goal-news"]).to_contain_text("No record, since shared dice")
    expect(table.page.get_by_role("row", name="Yacht bonus")).to_contain_text("+400")
    expect(table.page.get_by_role("row", name="Upper bonus")).to_contain_text("+35")
    expect(table["game"]).not_to_contain_text("rolls left")
    expect(table["roll"]).to_be_disabled()


def test_a_game_of_two_its_podium_and_a_rematch(visitor):
    table = visitor(as_storage(saved_game(9)), locale="es-ES").open()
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
    table.roll()
    expect(table["prompt"]).to_have_text(re.compile("^Luis: "))
    table.score()
    _, game = stored_games(table)
    table.store(as_storage(game._replace(moves="".join(f"r{box}" * 2 for box in "ABCDEFGHIJKL"))))
    table.reload().play_turns(2)
    _, game = stored_games(table)
    totals = {"Ana": total(game), "Luis": total(game, 1)}
    assert [table.number(f"total-{seat}") for seat in (0, 1)] == list(totals.values())
    first, second = sorted(totals, key=lambda name: -totals[name])
    is_draw = totals[first] == totals[second]
    expect(table["result"]).to_contain_text("Empate" if is_draw else f"Gana {first}")
    expect(table["podium"].get_by_role("listitem")).to_contain_text([first, second])
    table["share"].click()
    expect(table["share-text"]).to_contain_text(f"🥇 {first}: {totals[first]} puntos")
    table["close"].click()
    table["rematch"].click()
    expect(table["prompt"]).to_have_text("Turno de Ana: tira los dados")
    expect(table["share-text"]).to_have_count(0)
    table.reload()["new-game"].click()
    expect(table["name-1"]).to_have_value("Luis")


def test_six_seats_on_a_phone_are_told_apart_and_an_opened_card_stays(visitor):
    table = visitor(as_storage(saved_game(9)), size=(360, 640)).open()
    table.start(MARKUP, "bot:easy", "bot:easy", "Alejandra", "Alejandro", "x" * 40, rules="yatzy")
    shorts = table.page.locator(".tab [data-short]").evaluate_all(
        "all => all.map((name) => [name.dataset.short, name.dataset.number].join(' ').trim())"
    )
    assert shorts[1:5] == ["Easy 1", "Easy 2", "Al…dra", "Al…dro"]
    expect(table["prompt"]).to_have_text(f"{MARKUP}’s turn: roll the dice")
    table.play_turns(1)
    table["tab-4"].click()
    table["skip"].click()
    expect(table["prompt"]).to_have_text("Alejandra’s turn: roll the dice")
    expect(table["whose"]).to_have_text("Alejandro’s card")
    expect(table["box-4-two_pairs"]).to_be_visible()
    table["card-back"].click()
    expect(table["box-3-two_pairs"]).to_be_visible()
    table["tab-0"].click()
    table.roll()
    expect(table["whose"]).to_have_text("Alejandra’s card")
    assert stored_games(table)[-1].players[5].name == "x" * 20
    expect(table.page.locator("#evil")).to_have_count(0)

    table.reload()["new-game"].click()
    expect(table["add-player"]).to_have_count(0)
    for chosen in ("rules-yatzy", "mode-computer", "level-2-easy"):
        expect(table[chosen]).to_have_attribute("aria-pressed", "true")


def test_previews_explanations_undo_and_keys(visitor):
    table = visitor().open("#seed=demo")
    expect(table["prompt"]).to_contain_text("13 boxes")
    for hook in ("die-0", "undo", "hint", "box-0-ones"):
        expect(table[hook]).to_be_disabled()
    assert table.dice == ()
    table.roll()
    expect(table["prompt"]).to_contain_text("Pick the dice you want to hold")
    highest = table.page.locator("[data-highest]")
    expect(highest).to_have_attribute("data-testid", "box-0-chance")
    table.toggle(2)
    table.page.get_by_text("Three of a kind").click()
    expect(table["explanation"]).to_contain_text("At least three dice alike")
    keys = table.page.keyboard
    keys.press("r")
    keys.press("Escape")
    table.score("sixes")
    expect(table["last-move"]).to_have_text("12 in Sixes")
    table["undo"].click()
    expect(table["box-0-sixes"]).to_have_attribute("data-state", "open")
    assert (table.dice, table.held, table.number("total-0")) == ((1, 6, 6, 5, 5), (2,), 0)

    for key in ["Alt+r", "2", "Numpad1", "1", "5", "5", "6", "R"]:
        keys.press(key, delay=100)
    table.wait_for("[data-rolls-left='1']")
    assert table.dice == Game.replay("demo", 1, notation.read("rr23")).position.dice
    expect(table["legend"]).to_be_visible()
    table["new-game"].click()
    table["name-0"].clear()
    table["name-0"].press_sequentially("r1h")
    expect(table["name-0"]).to_have_value("r1h")
    table["close"].click()
    table.from_menu("settings")
    table["setting-shortcuts"].click()
    table["close"].click()
    keys.press("r")
    keys.press("1")
    table.toggle(4)
    assert (table.held, table.number("game", "rolls-left")) == ((1, 2, 4), 1)
    table.roll()
    expect(table["prompt"]).to_contain_text("Choose a box")
    expect(table["roll"]).to_be_disabled()
    table.score()
    table.roll()
    expect(table["undo"]).to_be_disabled()


def test_a_reload_resumes_exactly_and_each_kind_of_game_keeps_its_place(table):
    table.play_turns(1)
    table.roll()
    table.toggle(1)
    table.toggle(4)
    dice, (game,) = table.dice, stored_games(table)
    table.reload()
    assert (table.dice, table.held, table.number("game", "rolls-left")) == (dice, (1, 4), 2)
    table.roll()
    solo = table.dice
    assert solo == game.replay().play(Roll((1, 4))).position.dice
    assert len(game.seed) >= 16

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
    assert [game.status for game in stored_games(table)] == ["abandoned", "playing", "playing"]


def tap_through_celebration(table, hook):
    """Aim at a control under it. The celebration is slowed, since a busy machine may be late."""
    table.wait_for(".celebration.shown")
    table.page.evaluate("document.getAnimations().forEach((a) => { a.playbackRate = 0.1 })")
    table.page.mouse.click(*centre(table[hook]))
    assert table.page.locator(".celebration").count() == 0
    table.page.evaluate("document.getAnimations().forEach((a) => { a.playbackRate = 1 })")


def test_shortcuts_follow_the_letter_or_on_another_script_the_position(table):
    def press(key, code):
        table["roll"].dispatch_event("keydown", {"key": key, "code": code, "bubbles": True})

    # Dvorak's P, and then its R.
    press("p", "KeyR")
    press("r", "KeyO")
    table.wait_for("[data-rolls-left='2']")
    press("к", "KeyR")
    table.wait_for("[data-rolls-left='1']")
    table.score()
    press("θ", "KeyU")
    table.wait_for("[data-rolls-left='1']")
    assert stored_games(table)[0].moves == "rr"


def test_moments_are_sized_to_their_rarity_and_take_the_tap_that_ends_them(visitor):
    pair = {"seats": 2, "players": (Player("Ana"), Player("Luis")), "rules": "generala"}
    storage = as_storage(group=saved_game(1, steps=0, seed=SECOND_SEAT_SERVED, moves="rA", **pair))
    options = {"script": WATCH_MOTION, "reduced_motion": "no-preference"}
    table = visitor(storage | settings(mode="group"), **options).open()
    table["roll"].click()
    expect(table["result"]).to_contain_text("Luis wins with a generala servida!")
    tap_through_celebration(table, "rematch")
    expect(table["result"]).to_be_visible()
    table.go(f"#seed={FIVE_ALIKE}")
    table.wait_for("[data-rolls-left='3']")
    table.roll()
    tap_through_celebration(table, "roll")
    table.score("yacht")
    assert stored_games(table)[-1].moves == "rL"
    (served, longest), (yacht, shorter) = table.page.evaluate("banners")
    assert (served, yacht) == ("Generala servida!", "Yacht!")
    assert longest > 2 * shorter
    assert table.page.evaluate("[...moved].sort()") == ["easing", "offset", "opacity", "transform"]
    expect(table.page.locator(".stage, [data-counted]")).to_have_count(0)

    table.page.emulate_media(reduced_motion="reduce")
    table.page.evaluate("moved.clear()")
    table.play_turns(1)
    assert table.page.evaluate("moved.size + document.getAnimations().length") == 0


def test_sound_settings_and_language_on_a_phone(visitor):
    listen = """window.felt = [0, 0];
    OscillatorNode.prototype.stop = () => { felt[0]++ };
    navigator.vibrate = () => { felt[1]++ }"""
    table = visitor(script=listen, locale="es-MX", size=(390, 844), has_touch=True).open()
    page = table.page.locator("html")
    expect(page).to_have_attribute("lang", "es")
    for label in ("Tirar dados", "Categoría", "Bonificación superior", "Bonificación de Yacht"):
        expect(table["game"]).to_contain_text(label)
    expect(table["legend"]).to_be_hidden()
    table.play_turns(1)
    assert table.page.evaluate("felt") == [0, 0]
    table["sound"].click()
    table.page.evaluate("felt = [0, 0]")
    table.roll()
    assert min(table.page.evaluate("felt")) > 0

    table["menu"].click()
    table["box-0-sixes"].click()
    expect(table["settings"]).to_be_hidden()
    table.from_menu("settings")
    table["setting-learning"].click()
    table["confirm"].click()
    expect(table["setting-learning"]).to_be_checked()
    expect(table["setting-learning"]).to_be_focused()
    table["theme-dark"].click()
    table["text-150"].click()
    table.page.mouse.click(2, 2)
    expect(table["theme-dark"]).to_have_count(0)
    table.speak("en")
    table.reload()
    expect(table["box-0-sixes"]).to_have_attribute("data-state", "open")
    expect(table["learning"]).to_have_text("Learning")
    expect(page).to_have_attribute("lang", "en")
    expect(page).to_have_css("color-scheme", "dark")
    expect(page).to_have_css("font-size", "24px")
