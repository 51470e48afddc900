"""Links to games: reading them, whole or damaged."""

import json
from urllib.parse import quote

import pytest

from support.app import TODAY, App
from support.duels import link_of, played
from tasks.samples import saved_game
from yacht.app.storage import links
from yacht.errors import Refusal

ANAS = saved_game(1, coached=True)
DUEL = link_of(ANAS, "Ana María")
# As the release before wrote it.
OLD_DUEL = (
    f"seed={ANAS.seed}&rules=yacht13&moves={ANAS.moves}&by=Ana%20Mar%C3%ADa&coached=1"
    f"&beat={ANAS.position.cards[0].total}"
)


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
        ("seed=a&bea", "cut_link"),
        ("seed=a&rules=generala%3Ayacht%3D999", "unknown_rules"),
        ("daily&rules=yacht13%3Ajoker%3Dnone", "bad_link"),
        (DUEL.replace("&moves", "&series=2&moves"), "bad_duel"),
        ("daily=2026-02-30", "bad_day"),
        ("daily=20260101", "bad_day"),
        ("daily=2026-12-27", "future_day"),
        (DUEL[:-1], "bad_duel"),
        (DUEL[:120], "bad_duel"),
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


def reading(fragment):
    """The link, or None if it is refused."""
    try:
        return links.read(fragment, TODAY)
    except Refusal:
        return None


@pytest.mark.parametrize(
    "game",
    [
        ANAS,
        saved_game(2, seed=f"daily-{TODAY}", origin="daily"),
        saved_game(3, rules="generala:yacht=60,double_yacht=120"),
    ],
    ids=["coached", "daily", "house rules"],
)
def test_a_duel_cut_anywhere_opens_whole_or_is_refused(game):
    link = link_of(game, "Ana María")
    readings = {reading(link[:cut] + end) for cut in range(1, len(link)) for end in ("", "…")}
    assert readings == {None, links.read(link, TODAY)}


def test_a_duel_of_the_last_release_opens_and_is_refused_if_cut_in_its_moves_or_a_key():
    assert links.read(OLD_DUEL, TODAY) == links.read(DUEL, TODAY)
    cuts = range(OLD_DUEL.index("&moves") + 1, OLD_DUEL.index("&by="))
    in_a_key = [OLD_DUEL.index(key) + 2 for key in ("&rules", "&by", "&coached", "&beat")]
    assert {reading(OLD_DUEL[:cut]) for cut in [*cuts, *in_a_key]} == {None}


@pytest.mark.parametrize("link", [DUEL, OLD_DUEL, "seed=a&rules=yatzy&beat=250"])
@pytest.mark.parametrize(
    "damage",
    [
        lambda link: link.replace("&", "&amp;"),
        lambda link: link.replace("&", "&amp;amp;"),
        lambda link: link.replace("&", "&amp%3B"),
        lambda link: link.replace("&", "%26"),
        lambda link: quote(link, safe=""),
        lambda link: link.replace("rr1", "r%0D%0Ar1"),
        lambda link: link + "&utm_source=chat",
    ],
)
def test_what_mail_and_chats_do_to_a_link_is_undone(link, damage):
    assert links.read(damage(link), TODAY) == links.read(link, TODAY)


@pytest.mark.parametrize("link", [DUEL, OLD_DUEL])
@pytest.mark.parametrize(
    "damage",
    [
        str.lower,
        str.upper,
        lambda link: link.replace("&", ";"),
        lambda link: link.replace("&", ""),
        lambda link: link.replace("&moves", "%26moves"),
        lambda link: link.replace("moves", "Moves"),
        lambda link: link.replace(f"&moves={ANAS.moves}", ""),
    ],
)
def test_other_damage_is_refused(link, damage):
    assert reading(damage(link)) is None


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
        ("seed=moves%3D1&rules=yacht13", "moves=1", None),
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
    assert app.open(link_of(played(ANAS.seed, 1), "Luis"))["rivals"] == 1
    assert app.open(f"seed={ANAS.seed}")["moves"] == 0
