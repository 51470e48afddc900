"""Challenges and duels."""

import json
import re
from urllib.parse import quote

import pytest

from support.app import TODAY, App, ask, refusal
from tasks.samples import saved_game
from yacht import review
from yacht.app import links
from yacht.app.storage import codec
from yacht.rules import RULE_SETS

SITE = "https://some-user-name.github.io/yacht/#"


def duel(game, name="Ana"):
    return App(game).do("duel.share", id=game.id, name=name)["fragment"]


def total(game):
    return game.position.cards[0].total


ANAS = saved_game(1)
DUEL = duel(ANAS)


@pytest.mark.parametrize(
    ("fragment", "code"),
    [
        ("seed=", "bad_seed"),
        ("seed=" + "x" * 201, "bad_seed"),
        ("seed=a&rules=poker", "unknown_rules"),
        ("seed=a&daily", "bad_link"),
        ("nonsense", "bad_link"),
        ("%E0%A4%A", "bad_link"),
        ("seed=a&beat=1576", "bad_score"),
        ("seed=a&rules=generala&beat=1000", "bad_score"),
        ("seed=a&beat=١٢", "bad_score"),
        ("daily=2026-02-30", "bad_day"),
        ("daily=20260101", "bad_day"),
        ("daily=2026-12-27", "future_day"),
        (DUEL[:-1], "bad_duel"),
        (DUEL[:80], "bad_duel"),
        (DUEL.replace("seed=", "seed=x"), "bad_duel"),
        (DUEL.replace("moves=r", "moves=rrrr"), "bad_duel"),
        (DUEL.replace("yacht13", "yatzy"), "bad_duel"),
        (DUEL + "&v=2", "newer_link"),
        (DUEL + "&by=" + "x" * 5000, "link_too_long"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_is_explained_and_changes_nothing(app, fragment, code):
    app.open("seed=demo")
    app.press("roll")
    before = dict(app.games), dict(app.settings), app.view
    app.open(fragment)
    assert app.notices == [code]
    assert (app.games, app.settings, app.view) == before


def test_no_cut_of_a_duels_moves_opens_a_game():
    start, end = DUEL.index("moves=") + len("moves="), DUEL.index("&by=")
    assert {refusal(read, DUEL[:cut]) for cut in range(start, end)} == {"bad_duel"}


def read(fragment):
    return ask("games.pasted", text=f"#{fragment}", today=TODAY)


@pytest.mark.parametrize("mark", [".", ",", ")", "!?", "»", "…", "*"])
@pytest.mark.parametrize("fragment", ["daily", f"daily={TODAY}", "seed=a&beat=250", DUEL])
def test_punctuation_that_a_chat_leaves_is_ignored(fragment, mark):
    assert links.read(fragment + mark, TODAY) == links.read(fragment, TODAY)


@pytest.mark.parametrize(
    ("fragment", "seed", "beat"),
    [
        ("seed=a+b%26c&rules=yacht13&beat=250", "a b&c", 250),
        ("daily=2026-12-24&beat=5", "daily-2026-12-24", 5),
        ("seed=why%3F.&utm=x", "why?.", None),
        ("seed=daily-2999-01-01", "daily-2999-01-01", None),
    ],
)
def test_the_links_of_version_1_open_as_they_did(app, fragment, seed, beat):
    assert (app.open(fragment)["beat"], json.loads(app.shown)["seed"]) == (beat, seed)
    app.press("roll")
    assert app.another_tab().open(app.view["fragment"]) == app.view


def test_a_link_to_an_ended_solo_games_dice_plays_them_again():
    app = App(ANAS)
    assert app.open(f"seed={ANAS.seed}")["moves"] == 0
    assert app.open(duel(ANAS, "Luis"))["rivals"] == 1
    assert app.open(f"seed={ANAS.seed}")["moves"] == 0


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_duel_there_and_back(rules):
    anas = saved_game(1, rules=rules)
    ana, luis = App(anas), App()
    link = ana.do("duel.share", id=anas.id, name="María José")["fragment"]
    assert re.fullmatch(r"[A-Za-z0-9=&%-]+\d", link)
    assert len(SITE + link) < 300
    assert f"beat={total(anas)}" in link

    view = luis.open(link)
    assert (view["rival"]["name"], view["rival"]["total"], view["beat"]) == ("María José", 0, None)
    boxes = [step for step in anas.replay().steps if isinstance(step.move, str)]
    for number, step in enumerate(boxes):
        cells = luis.press("roll")["rival"]["cells"]
        assert sum(cell["state"] == "filled" for cell in cells.values()) == number
        luis.turn()
        assert luis.view["rival"]["total"] == step.after.cards[0].total
        assert not luis.view["canUndo"]
    assert luis.achieved is None

    answer = luis.do("duel.share", id=luis.view["id"], name="Luis")
    view = ana.open(answer["fragment"])
    assert (view["id"], view["rival"]["total"]) == (anas.id, answer["total"])
    winner = "player" if total(anas) > answer["total"] else "rival"
    assert view["result"]["winner"] == winner != answer["outcome"]["winner"]
    assert (len(ana.games), ana.achieved) == (1, "first-record")
    ours, theirs = (ask("duel.comparison", game=app.text) for app in (ana, luis))
    assert ours["parting"]["round"] == theirs["parting"]["round"]
    assert [c["loss"] for c in ours["ranking"]] == [c["loss"] for c in theirs["ranking"]]


def test_the_comparison():
    weaker = saved_game(2, seed=ANAS.seed, moves="".join(f"r{box}" for box in "ABCDEFGHIJKLM"))
    app = App(weaker)
    app.open(DUEL)
    shown = ask("duel.comparison", game=app.text)
    assert [(c["name"], c["total"]) for c in shown["ranking"]] == [
        ("Ana", total(ANAS)),
        (None, total(weaker)),
    ]
    assert shown["ranking"][0]["loss"] == review.review(ANAS.replay()).loss
    assert shown["decidedBetter"] == "rival"
    totals = [
        [0] + [s.after.cards[0].total for s in game.replay().steps if isinstance(s.move, str)]
        for game in (weaker, ANAS)
    ]
    behind = [ours < theirs for ours, theirs in zip(*totals, strict=True)]
    parted = shown["parting"]["round"]
    assert behind[parted - 1 :] == [False] + [True] * (14 - parted)


def test_friends_gather_into_a_days_table_and_a_link_twice_adds_nothing(app):
    seed = f"daily-{TODAY}"
    friends = [
        saved_game(1, seed=seed, origin="daily", coached=coached) for coached in (False, True)
    ]
    first, second = duel(friends[0], "Ana"), duel(friends[1], "<b>Eva</b>")
    for link in (first, second, first):
        app.open(link)
    assert (app.open("daily")["rivals"], app.view["kind"]) == (2, "daily")
    assert (app.view["rival"]["name"], app.view["rival"]["coached"]) == ("<b>Eva</b>", True)
    app.finish()
    totals = [c["total"] for c in ask("duel.comparison", game=app.text)["ranking"]]
    assert (len(totals), totals) == (3, sorted(totals, reverse=True))
    assert (len(app.lines), app.do("goals.stakes")["caution"]) == (1, None)


def test_a_rival_joins_a_game_in_progress_as_far_as_it_has_got(app):
    app.open(f"seed={ANAS.seed}")
    app.turn(3)
    cells = app.open(DUEL)["rival"]["cells"].values()
    assert (app.view["round"], sum(cell["state"] == "filled" for cell in cells)) == (4, 3)


def test_the_senders_own_link_adds_no_rival():
    app = App(ANAS)
    link = app.do("duel.share", id=ANAS.id, name=" Ana ")["fragment"]
    assert app.open(link)["rival"] is None
    assert app.do("duel.share", id=ANAS.id, name=None)["name"] == "Ana"


def test_a_game_takes_only_so_many_rivals(app):
    for number in range(codec.MAX_RIVALS + 1):
        app.open(DUEL.replace("by=Ana", "by=" + quote(f"{number}" + "🎲" * 18)))
    assert (app.notices, app.view["rivals"]) == (["too_many_rivals"], codec.MAX_RIVALS)
    app.finish()
    assert len(codec.read(app.text).rivals) == codec.MAX_RIVALS


def test_a_pasted_message_gives_its_link():
    assert read(f"{DUEL} y ya") == DUEL
    message = f"🎲 Yacht #359: 200 points\n{SITE}{DUEL}"
    assert ask("games.pasted", text=message, today=TODAY) == DUEL
    assert refusal(ask, "games.pasted", text="hola #records", today=TODAY) == "no_link_pasted"


def test_the_senders_own_link_to_a_second_game_is_no_rival_of_their_first():
    app = App(ANAS)
    app.do("games.play_again", id=ANAS.id)
    app.finish()
    link = app.do("duel.share", id=app.view["id"], name="Ana")["fragment"]
    assert (app.open(link)["id"], app.view["rival"]) == (ANAS.id, None)
