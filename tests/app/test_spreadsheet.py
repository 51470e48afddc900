from support.app import DEVICE, App
from support.texts import worded
from tasks.samples import many_games, saved_game
from yacht.app.storage import summary
from yacht.app.storage.saved import Rival
from yacht.app.vocabulary.players import Player

GAMES = [
    *many_games(2),
    saved_game(7, seats=2, players=(Player('=Zoë "[{🎲'), Player("", "good"))),
    saved_game(8, steps=5),
]


def sheet(games, language="en"):
    """Each row by its headings, with the messages in words as the page puts them."""
    cells = App(*games).do("backup.sheet")["rows"]
    said = [c for row in cells for c in row if isinstance(c, dict) and "localTime" not in c]
    words = iter(worded(said, language))
    headings, *rows = [[next(words) if c in said else c for c in row] for row in cells]
    return [dict(zip(headings, row, strict=True)) for row in rows]


def test_a_row_for_each_player():
    rows = sheet(GAMES)
    assert [row["Player"] for row in rows] == ["You", "You", '=Zoë "[{🎲', "Good bot", "You"]
    assert sum(list(rows[0].values())[7:22]) == rows[0]["Total"]
    assert rows[0]["Date"] == {"localTime": GAMES[0].began[:16]}
    assert rows[0]["Lost to mistakes"] == summary.of(GAMES[0]).loss
    assert rows[0]["Link"] == f"{DEVICE['site']}#seed={GAMES[0].seed}&rules=yacht13"
    assert (rows[-1]["Status"], rows[-1]["Link"]) == ("In progress", None)


def test_it_names_practice_and_has_every_rule_sets_boxes():
    first = saved_game(0, origin="daily", seed="daily-2026-01-05")
    games = [first, saved_game(1, origin="daily", seed=first.seed), saved_game(2, rules="generala")]
    daily, again, generala = sheet(games)
    assert (daily["Kind"], generala["Kind"]) == ("Daily", "Solo")
    assert "practice" in again["Kind"].lower()
    assert [generala[key] for key in ("Rules", "Chance", "House rules")] == ["Generala", None, None]
    assert sum(filter(None, list(generala.values())[7:-6])) == generala["Total"]


def test_house_rules_are_spelt_out_and_share_their_rule_sets_columns():
    games = [saved_game(1, rules="generala"), saved_game(2, rules="generala:yacht=60")]
    house = sheet(games, language="es")[1]
    assert house.keys() == sheet(games[:1], language="es")[0].keys()
    assert house["Juego"] == "Generala"
    assert "60" in house["Reglas de la casa"]
    assert "yacht%3D60" in house["Enlace"]


def test_a_rivals_total_shows_only_once_the_game_is_complete():
    whole = saved_game(1, origin="link")
    total = whole.position.cards[0].total
    rivals = (Rival("=Ana", whole.moves, total),)
    begun = saved_game(1, steps=4, origin="link", id="b", rivals=rivals)
    rows = sheet([whole._replace(rivals=rivals), begun])
    assert [(row["Rival"], row["Rival’s total"]) for row in rows] == [
        ("=Ana", total),
        ("=Ana", None),
    ]
