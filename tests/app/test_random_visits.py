"""Random visits in two tabs, over every rule set, with links, midnights, reloads and deletions."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from support.app import PAIR, SOLO, App, Refused
from support.duels import link_of
from tasks.samples import saved_game
from yacht.app.storage import codec, policy
from yacht.app.vocabulary import days
from yacht.rules import RULE_SETS

STEPS = 1000
WITH_A_BOT = [*SOLO, {"name": "", "computer": "easy"}]


def duel(seed, rules="yacht13"):
    game = saved_game(1, seed=seed, rules=rules)
    return link_of(game, "Eva")


def play(app, chooser):
    view = app.view
    cells = view["seats"][view["seat"]]["cells"]
    open_boxes = [box for box, cell in cells.items() if cell["state"] == "open"]
    if view["computer"]:
        app.press("computer", skip=True)
    elif view["result"]:
        app.do("games.rematch")
    elif view["kind"] == "pad":
        box = chooser.choice(open_boxes)
        offer = chooser.choice(
            app.do("pad.offers", seat=view["seat"], box=box)["groups"][0]["offers"]
        )
        app.do("pad.write", **offer["entry"])
    elif open_boxes and chooser.random() < 0.8:
        app.press("score", box=chooser.choice(open_boxes))
    elif view["canHold"] and chooser.random() < 0.5:
        app.press("hold", place=chooser.randrange(5))
    else:
        app.press("roll")


def link(app, chooser):
    day = days.shifted(app.today, chooser.randint(-2, 2))
    rules = chooser.choice(list(RULE_SETS))
    plain = ["", "daily", f"daily={day}", f"seed=daily-{day}", f"seed=a&rules={rules}&beat=99"]
    app.open(chooser.choice([*plain, duel("b", rules), duel(f"daily-{day}")]))


def start(app, chooser):
    players, mode = chooser.choice([(SOLO, None), (PAIR, None), (WITH_A_BOT, None), (PAIR, "pad")])
    app.start(players, chooser.choice(list(RULE_SETS)), mode, confirmed=chooser.random() < 0.3)


ACTIONS = {
    play: 85,
    link: 4,
    start: 1,
    lambda app, _: app.press("undo"): 3,
    lambda app, _: app.reload(app.view["fragment"]): 3,
    lambda app, chooser: app.do("games.resume", id=chooser.choice([*app.games, "none"])): 2,
    lambda app, _: app.do("games.play_again", id=app.view["id"]): 1,
}


@pytest.mark.parametrize("seed", range(3))
def test_no_game_is_lost_and_no_day_counts_twice(seed):
    chooser, first = random.Random(seed), App()
    tabs, seen = [first, first.another_tab()], Counter()
    for tab in tabs:
        tab.open()
    app = first
    for _ in range(STEPS):
        if chooser.random() < 0.02:
            app = chooser.choice(tabs)
            app.do("games.follow")
        if chooser.random() < 0.004:
            tabs[0].today = tabs[1].today = days.shifted(app.today, 1)
        (action,) = chooser.choices(list(ACTIONS), list(ACTIONS.values()))
        before, holders = dict(app.games), set(app.slots.values())
        with suppress(Refused):
            action(app, chooser)
        for id_ in (id_ for id_, text in before.items() if app.games[id_] != text):
            old, new = codec.read(before[id_]), codec.read(app.games[id_])
            assert new.status != "abandoned" or action is start
            assert set(old.rivals) <= set(new.rivals)
            is_undo = len(new.moves) < len(old.moves)
            assert old.moves.startswith(new.moves) if is_undo else new.moves.startswith(old.moves)
            # Only a sheet of real dice can be put right after it was left.
            is_final = old.status == "closed" and old.origin != "real"
            assert not is_final or (new.moves, new.beat) == (old.moves, old.beat)
        slotted = [codec.read(app.games[id_]) for id_ in app.slots.values()]
        for game in (codec.read(app.games[id_]) for id_ in holders - set(app.slots.values())):
            taken_by = next(new for new in slotted if policy.slot(new) == policy.slot(game))
            assert taken_by.is_under_way or not game.is_under_way
        seen[app.view["kind"]] += 1
    games = list(map(codec.read, app.games.values()))
    tries = Counter(game.seed for game in games if game.origin == "daily" and game.moves)
    assert set(tries.values()) == {1}
    assert sum(game.is_complete for game in games) >= 5
    assert len(seen) >= 5
