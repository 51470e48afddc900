import csv
import io

import pytest

from support.app import DEVICE, App
from support.texts import worded
from tasks.samples import many_games, saved_game
from yacht.app.pages.backup import spreadsheet
from yacht.app.storage import summary
from yacht.app.storage.saved import Rival
from yacht.app.vocabulary.players import Player

GAMES = [
    *many_games(2),
    saved_game(7, seats=2, players=(Player('Zoë "[{🎲'), Player("", "good"))),
    saved_game(8, steps=5),
]


def sheet(games, locale="en-US", example="1.5", zone="UTC", language="en"):
    """As the page does it: the rows, their messages in words, and then the file."""
    app = App(*games)
    app.device["timeZone"] = zone
    cells = app.do("backup.sheet_rows")
    words = iter(worded([c for row in cells for c in row if isinstance(c, dict)], language))
    rows = [[next(words) if isinstance(c, dict) else c for c in row] for row in cells]
    region = {"locale": locale, "example": example}
    return app.do("backup.export_sheet", rows=rows, region=region)["text"]


def rows_of(text, delimiter=","):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff")), delimiter=delimiter))


@pytest.mark.parametrize(("decimal", "delimiter"), [(".", ","), (",", ";")])
def test_a_row_for_each_player(decimal, delimiter):
    text = sheet(GAMES, example=f"1{decimal}5")
    assert text.startswith("\ufeff")
    assert text.count("\r\n") == 6
    rows = rows_of(text, delimiter)
    assert [row["Player"] for row in rows] == ["You", "You", 'Zoë "[{🎲', "Good bot", "You"]
    assert sum(map(int, list(rows[0].values())[7:22])) == int(rows[0]["Total"])
    assert rows[0]["Lost to mistakes"] == str(summary.of(GAMES[0]).loss).replace(".", decimal)
    assert rows[0]["Link"] == f"{DEVICE['site']}#seed={GAMES[0].seed}&rules=yacht13"
    assert (rows[-1]["Status"], rows[-1]["Link"]) == ("In progress", "")


def test_it_names_practice_and_has_every_rule_sets_boxes():
    first = saved_game(0, origin="daily", seed="daily-2026-01-05")
    games = [first, saved_game(1, origin="daily", seed=first.seed), saved_game(2, rules="generala")]
    daily, again, generala = rows_of(sheet(games))
    assert (daily["Kind"], generala["Kind"]) == ("Daily", "Solo")
    assert "practice" in again["Kind"].lower()
    assert (generala["Rules"], generala["Chance"], generala["House rules"]) == ("Generala", "", "")
    points = [int(cell) for cell in list(generala.values())[7:-6] if cell]
    assert sum(points) == int(generala["Total"])


def test_house_rules_are_spelt_out_and_share_their_rule_sets_columns():
    games = [saved_game(1, rules="generala"), saved_game(2, rules="generala:yacht=60")]
    text = sheet(games, language="es")
    assert text.split("\r\n")[0] == sheet(games[:1], language="es").split("\r\n")[0]
    house = rows_of(text)[1]
    assert house["Juego"] == "Generala"
    assert "60" in house["Reglas de la casa"]
    assert "yacht%3D60" in house["Enlace"] or "yacht=60" in house["Enlace"]


def test_a_rivals_total_shows_only_once_the_game_is_complete():
    whole = saved_game(1, origin="link")
    total = whole.position.cards[0].total
    rivals = (Rival("=Ana", whole.moves, total),)
    begun = saved_game(1, steps=4, origin="link", id="b", rivals=rivals)
    rows = rows_of(sheet([whole._replace(rivals=rivals), begun]))
    assert [(row["Rival"], row["Rival’s total"]) for row in rows] == [
        ("'=Ana", str(total)),
        ("'=Ana", ""),
    ]


@pytest.mark.parametrize(
    ("locale", "example", "zone", "mark"),
    [("es-419", "1.5", z, ",") for z in ("Buenos_Aires", "Argentina/Salta", "Santiago", "Bogota")]
    + [("es-419", "1.5", z, ".") for z in ("Mexico_City", "Lima")]
    + [("en-US", "1.5", "Bogota", "."), ("de", "1,5", "Lima", ",")],
)
def test_only_latin_american_spanish_takes_its_mark_from_the_time_zone(locale, example, zone, mark):
    region = {"locale": locale, "example": example}
    assert spreadsheet.decimal_mark(region, f"America/{zone}") == mark


@pytest.mark.parametrize(
    ("name", "cell"),
    [(name, f"'{name}") for name in ("=1+1", "+1", "-1", "@A1", "007", "＝1", " =1")]
    + [("Ana", "Ana"), ("Ana, Luis", "Ana, Luis"), ("a;=1+1", "a;'=1+1")],
)
def test_a_name_stays_text(name, cell):
    assert spreadsheet.as_text(name) == cell
