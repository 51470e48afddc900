"""Our parsers give a right result or a clear refusal, whatever they are fed.

Each test counts both outcomes, so that a parser that refused everything would fail it.
"""

import json
from base64 import b64encode
from collections import Counter
from typing import get_args
from urllib.parse import urlencode

from hypothesis import given, settings
from hypothesis import strategies as st

from support.app import TODAY, App, Refused, ask
from tasks.samples import saved_game
from yacht import notation
from yacht.app.storage import codec, links, summary
from yacht.app.storage.saved import Rival
from yacht.app.storage.shelf import Shelf
from yacht.app.vocabulary.protocol import Origin, Status
from yacht.errors import Refusal
from yacht.game import Game
from yacht.rules import RULE_SETS

EXAMPLES = 300
# Of the examples, how many must be accepted, and how many refused.
FEWEST = 10

SOLO = saved_game(1)
RIVAL = Rival("Ana", SOLO.moves, SOLO.position.cards[0].total)
GAMES = [
    SOLO,
    saved_game(2, seats=2, rules="generala"),
    saved_game(3, steps=4, held=(1,), aims=((1, 300),)),
    saved_game(4, steps=4, seed=SOLO.seed, origin="link", rivals=(RIVAL,)),
    saved_game(5, steps=0, seed="", origin="real", moves="L50F30+"),
]
BACKUP = App(*GAMES).do("backup.export", kept={})["text"].encode()
DUEL = links.write(links.Link(SOLO.seed, rival=RIVAL), TODAY)

texts = st.text(st.characters(exclude_categories=()))
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=6,
) | st.sampled_from(
    [*get_args(Status), *get_args(Origin), *RULE_SETS, "2999-12-31T23:59:59-23:59", "r", ""]
)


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


def fuzz(inputs, is_accepted):
    outcomes = Counter()

    @settings(max_examples=EXAMPLES, derandomize=True, database=None, deadline=None)
    @given(inputs)
    def run(value):
        outcomes[is_accepted(value)] += 1

    run()
    assert min(outcomes[True], outcomes[False]) >= FEWEST, outcomes


def test_moves():
    def is_accepted(text):
        try:
            game = Game.replay(SOLO.seed, 1, notation.read(text))
        except Refusal:
            return False
        assert notation.write(game.moves) == text
        return True

    fuzz(texts | spliced(SOLO.moves, st.text("r0123456ALMN ", max_size=4)), is_accepted)


def test_stored_games():
    def is_accepted(case):
        id_, text = case
        app = App()
        app.games, app.slots = {id_: text}, {"solo": id_}
        view = app.open("", {"id": id_})
        if view["id"] != id_:
            app.turn()
            assert app.games[id_] == text
            return False
        totals = [card.total for card in codec.read(text).position.cards]
        assert [seat["total"] for seat in view["seats"]] == totals
        assert summary.of(Shelf({id_: text}).game(id_)).totals == totals
        return True

    def changed(game):
        forms = altered(codec.as_json(game)).map(json.dumps) | spliced(codec.write(game), texts)
        return st.tuples(st.just(game.id), forms)

    fuzz(st.sampled_from(GAMES).flatmap(changed), is_accepted)


def test_backups():
    def is_accepted(content):
        try:
            unpacked = ask(
                "importing.unpack", size=len(content), content=b64encode(content).decode()
            )
        except Refused as refused:
            cause = refused.cause
        else:
            checked = ask("importing.check", games=unpacked["games"])
            app = App()
            _, offered, documents = unpacked.values()
            app.do("importing.take_extras", offered=offered, documents=documents)
            app.do("importing.take_games", games=checked["sound"])
            stored = app.games
            for saved in map(codec.read, stored.values()):
                assert summary.of(saved).totals == [card.total for card in saved.position.cards]
            return bool(stored)
        assert cause["code"].startswith("backup_")
        return False

    changed = altered(json.loads(BACKUP)).map(lambda data: json.dumps(data).encode())
    fuzz(st.binary() | spliced(BACKUP, st.binary(max_size=4)) | changed, is_accepted)


def opens(fragment):
    """A link either opens the game that it names, or changes nothing and says why."""
    app = App(solo=GAMES[2])
    before = app.open(), dict(app.games)
    app.open(fragment or "?")
    if app.notices:
        assert (app.view, app.games) == before
        return False
    link = links.read(fragment, TODAY)
    assert links.read(links.write(link, TODAY), TODAY) == link
    assert json.loads(app.shown)["seed"] == link.seed
    if link.rival:
        (rival,) = codec.read(app.text).rivals
        end = Game.replay(link.seed, 1, notation.read(rival.moves, link.rules), link.rules).position
        assert (end.is_over, end.cards[0].total) == (True, rival.total)
    return True


def test_links():
    fields = st.dictionaries(
        st.sampled_from(["seed", "daily", "rules", "beat", "other"]),
        st.text() | st.dates().map(str) | st.integers(0, 2000).map(str) | st.just("yacht13"),
        max_size=3,
    )
    fuzz(fields.map(urlencode) | texts, opens)


def test_duel_links():
    fuzz(spliced(DUEL, texts | st.text("r12345ABM&=%", max_size=3)), opens)
