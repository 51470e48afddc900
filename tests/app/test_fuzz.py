"""Our parsers give a right result or a clear refusal, whatever they are fed."""

import json
from base64 import b64encode
from contextlib import suppress
from urllib.parse import parse_qsl

from hypothesis import given, settings
from hypothesis import strategies as st

from support.app import TODAY, App, by_id, call
from tasks.samples import saved_game
from yacht import notation
from yacht.app import links, stored, summary
from yacht.errors import Refusal
from yacht.game import Game

fuzz = settings(max_examples=300, derandomize=True, database=None, deadline=None)

GAMES = [saved_game(1), saved_game(2, seats=2), saved_game(3, steps=4, held=(1,))]
BACKUP = call("export", games=by_id(*GAMES), settings={}, kept={}, now="")["text"].encode()

texts = st.text(st.characters(exclude_categories=()))
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=6,
) | st.sampled_from([*stored.STATUSES, *stored.ORIGINS, "2999-12-31T23:59:59-23:59", "r", ""])


@st.composite
def spliced(draw, original, filling):
    start = draw(st.integers(0, len(original)))
    return original[:start] + draw(filling) + original[start + draw(st.integers(0, 3)) :]


@st.composite
def altered(draw, value):
    """A JSON value with one part of it, at any depth, replaced."""
    if not value or not isinstance(value, dict | list) or draw(st.integers(0, 4)) == 0:
        return draw(values)
    copy = value.copy()
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    copy[key] = draw(altered(value[key]))
    return copy


stored_texts = st.sampled_from(GAMES).flatmap(
    lambda game: altered(game.as_json()).map(json.dumps) | spliced(game.as_text(), texts)
)


@fuzz
@given(texts | spliced(GAMES[0].moves, st.text("r0123456ALMN ", max_size=4)))
def test_moves(text):
    with suppress(Refusal):
        assert notation.write(Game.replay("fuzz", 1, notation.read(text)).moves) == text


@fuzz
@given(stored_texts)
def test_stored_games(text):
    app = App()
    app.games, app.slots = dict.fromkeys(by_id(*GAMES), text), {"solo": GAMES[0].id}
    assert app.open(returning=True)["view"]["seats"]
    for row in app.records()["history"]:
        if row["id"] in by_id(*GAMES):
            cards = stored.read(app.games[row["id"]]).replay().position.cards
            assert row["totals"] == [card.total for card in cards]


@fuzz
@given(
    st.binary()
    | spliced(BACKUP, st.binary(max_size=4))
    | altered(json.loads(BACKUP)).map(lambda data: json.dumps(data).encode())
)
def test_backups(content):
    answer = call("unpack", file=b64encode(content).decode())
    if "refusal" in answer:
        assert answer["refusal"]["code"].startswith("backup_")
        return
    for _, text in call("check", games=answer["games"])["sound"]:
        saved = stored.read(text)
        assert summary.of(saved).totals == [card.total for card in saved.replay().position.cards]


@fuzz
@given(
    st.dictionaries(
        st.sampled_from(["seed", "daily", "rules", "beat", "other"]),
        texts | st.dates().map(str) | st.integers(0, 2000).map(str) | st.just("yacht13"),
        max_size=3,
    )
)
def test_links(params):
    try:
        link = links.read(params, TODAY)
    except Refusal as refusal:
        code = refusal.code
        assert not params or App().open(**params)["notices"][0]["code"] == code
    else:
        assert links.read(dict(parse_qsl(links.write(link))), TODAY) == link
        assert App().open(**params)["notices"] == []
