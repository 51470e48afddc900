import csv
import io
import json
from base64 import b64encode
from collections import defaultdict

import pytest

from support.app import by_id, call, refusal
from tasks.samples import many_games, saved_game
from yacht.app import spreadsheet, stored, summary
from yacht.app.players import Player

GAMES = [
    *many_games(2),
    saved_game(7, seats=2, players=(Player('Zoë "[{🎲'), Player("", "good"))),
    saved_game(8, steps=5),
]
TEXT = call("export", games=by_id(*GAMES), settings={"sound": True}, kept={}, now="")["text"]
DATA = json.loads(TEXT)


def unpack(content):
    return call("unpack", file=b64encode(content).decode())


def imported(content):
    return call("check", games=unpack(content)["games"])


def as_floats(text):
    return json.dumps(json.loads(text, parse_int=float))


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.encode("utf-16-be"),
        json.dumps(DATA, indent="\t", sort_keys=True, ensure_ascii=False).encode(),
        json.dumps(DATA, ensure_ascii=False).encode("utf-16-le"),
        as_floats(TEXT).encode(),
    ],
    ids=["as written", "BOM", "Notepad", "UTF-16 without a BOM", "sorted", "wide", "floats"],
)
def test_a_file_saved_again_gives_the_same_games(content):
    assert imported(content) == {"sound": [list(p) for p in by_id(*GAMES).items()], "refused": []}
    assert unpack(content)["settings"] == {"sound": True}


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"", "backup_empty"),
        (TEXT[:-40].encode(), "backup_cut"),
        (TEXT.encode("utf-16")[:501], "backup_cut"),
        (TEXT.replace(",\n", "\n", 1).encode(), "backup_damaged"),
        (b'{"games": []}', "backup_foreign"),
        (b"[1, 2]", "backup_foreign"),
        (b"name,total\r\nAna,200", "backup_foreign"),
        (b"\x89PNG\r\n\x1a\n\x00\xff", "backup_foreign"),
        (json.dumps(DATA | {"version": 2, "games": 0}).encode(), "backup_newer"),
        (json.dumps(DATA | {"games": {}}).encode(), "backup_incomplete"),
        (TEXT.replace("Zo\\u00eb", "Zoë").encode("cp1252"), "backup_encoding"),
        (b"[" * 1_000_000, "backup_nested"),
        (b'{"a":' * 21 + b"1" + b"}" * 21, "backup_nested"),
        (TEXT.encode().ljust(20_000_001), "backup_too_big"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_its_cause(content, code):
    assert refusal(unpack(content)) == code


@pytest.mark.parametrize("began", ["2026-01-05 18:00:00+0000", "2026-01-05T18:00:00.0000000Z"])
def test_a_date_that_a_tool_wrote_again_is_the_same_moment(began):
    content = json.dumps(DATA | {"games": [GAMES[0].as_json() | {"began": began}]}).encode()
    ((_, text),) = imported(content)["sound"]
    assert stored.read(text).moment == GAMES[0].moment


def test_every_cut_is_called_a_cut():
    cuts = {refusal(unpack(TEXT[:length].encode())) for length in range(1, len(TEXT) - 1)}
    assert cuts == {"backup_cut"}


def test_each_game_is_replayed_whatever_its_summary_claims():
    good = GAMES[0]
    claimed = summary.of(good)._replace(totals=[1575])
    boastful = summary._cached(good, claimed).as_json()
    games = [boastful, good.as_json() | {"moves": "rAA"}, good.as_json() | {"version": 2}, None]
    answer = imported(json.dumps(DATA | {"games": games}).encode())
    assert answer["refused"] == ["damaged_data", "newer_data", "damaged_data"]
    assert json.loads(answer["sound"][0][1])["summary"]["totals"] == good.summary["totals"]


def test_merging_keeps_the_game_that_got_further():
    whole, begun = saved_game(1), saved_game(1, steps=5)

    def merged(ours, theirs):
        (outcome,) = call("merge", pairs=[[ours, theirs.as_text()]])["outcomes"]
        return outcome["outcome"], outcome.get("text")

    assert merged(whole.as_text(), begun) == ("known", None)
    assert merged(begun.as_text(), whole) == ("updated", whole.as_text())
    assert merged("garbage", whole) == ("added", whole.as_text())
    coached = whole._replace(coached=True)
    assert merged(begun._replace(coached=True).as_text(), whole) == ("updated", coached.as_text())


def test_what_cannot_be_read_is_in_the_backup_too():
    text = call("export", games={"a": "{oops"}, settings={}, kept={"kept:x": "?"}, now="")["text"]
    assert json.loads(text)["unreadable"] == {"a": "{oops", "kept:x": "?"}
    assert imported(text.encode()) == {"sound": [], "refused": []}


class Echo(defaultdict):
    def __missing__(self, key):
        return key


WORDS = {"columns": Echo(), "kinds": Echo(), "statuses": Echo(), "yes": "yes", "no": "no"} | {
    "computers": {"good": "Bot"},
    "seats": ["Tú"],
}


@pytest.mark.parametrize(("decimal", "delimiter"), [(".", ","), (",", ";")])
def test_the_spreadsheet(decimal, delimiter):
    text = spreadsheet.export_csv(by_id(*GAMES), WORDS, decimal)["text"]
    assert text.startswith("\ufeff")
    assert text.count("\r\n") == 6
    rows = list(csv.DictReader(io.StringIO(text[1:]), delimiter=delimiter))
    assert [row["player"] for row in rows] == ["Tú", "Tú", 'Zoë "[{🎲', "Bot", "Tú"]
    assert sum(map(int, list(rows[0].values())[7:22])) == int(rows[0]["total"])
    assert float(rows[0]["loss"].replace(decimal, ".")) == summary.of(GAMES[0]).loss
    assert (rows[-1]["status"], rows[-1]["link"]) == ("playing", "")


@pytest.mark.parametrize(
    ("name", "cell"),
    [(name, f"'{name}") for name in ("=1+1", "+1", "-1", "@A1", "007", "＝1", " =1")]
    + [("Ana", "Ana"), ("Ana, Luis", "Ana, Luis"), ("a;=1+1", "a;'=1+1")],
)
def test_a_name_stays_text(name, cell):
    assert spreadsheet.as_text(name) == cell
