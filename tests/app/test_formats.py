"""Version 3 of the stored game, today's links, and what the last release makes of both.

`samples/bb774cf.json` is that release's own answer, which `against_last_release.py` checks.
"""

import json
from pathlib import Path

import pytest

from support.app import TODAY
from tasks.samples import saved_game
from yacht.app.storage import codec, links
from yacht.app.storage.saved import Rival, Series
from yacht.errors import Refusal


def sample(name):
    return json.loads((Path(__file__).parent.parent / "samples" / name).read_text("utf-8"))


STORED = [text for key, text in sample("storage-3.json").items() if key.startswith("yacht:game:")]
LINKS, OLD = sample("links-3.json"), sample("bb774cf.json")
SERIES = Series("Ana", "before", 2, 1)


def test_the_sample_has_all_that_version_3_added():
    games = list(map(codec.read, STORED))
    assert {game.origin for game in games if game.rules.amendments} == {"drawn", "link", "real"}
    assert {game.status for game in games if game.series} == {"playing", "closed"}
    assert [game.aims for game in games if game.aims] == [((5, "win"),)]
    assert [game.seed for game in games if game.repeated] == ["twice"]


def test_the_last_release_leaves_every_game_of_version_3_alone():
    newer = [game.id for game in map(codec.read, STORED) if codec.version_of(game) == 3]
    assert OLD["unreadable"] == dict.fromkeys(newer, "newer_data")
    assert (OLD["untouched"], OLD["backup"]) == (sorted(newer), "backup_newer")


@pytest.mark.parametrize("name", LINKS)
def test_the_last_release_reads_a_link_as_we_do_or_refuses_its_rules(name):
    link = links.read(LINKS[name], TODAY)
    assert links.write(link, TODAY) == LINKS[name]
    same = [link.seed, link.rules.id, [link.rival[:4]] if link.rival else []]
    same[2] = [dict(zip(Rival._fields, rival, strict=False)) for rival in same[2]]
    assert OLD["links"][name] == ("unknown_rules" if link.rules.amendments else same)


@pytest.mark.parametrize(
    ("field", "value", "code"),
    [
        ("series", 7, "damaged_data"),
        ("series", SERIES._replace(won=-1)._asdict(), "damaged_data"),
        ("series", SERIES._replace(lost=True)._asdict(), "damaged_data"),
        ("series", SERIES._replace(after="")._asdict(), "damaged_data"),
        ("series", SERIES._replace(rival=7)._asdict(), "damaged_data"),
        ("deleted", -1, "damaged_data"),
        ("restored", "now", "damaged_data"),
        ("revised", [1], "damaged_data"),
        ("repeated", "yes", "damaged_data"),
        ("aims", [[1, "lose"]], "damaged_data"),
        ("rules", "generala:later=1", "newer_data"),
    ],
)
def test_an_impossible_field_is_refused(field, value, code):
    data = codec.as_json(saved_game(1, steps=3, series=SERIES))
    assert codec.read(json.dumps(data)).series == SERIES
    with pytest.raises(Refusal) as refused:
        codec.read(json.dumps(data | {field: value}))
    assert refused.value.code == code
