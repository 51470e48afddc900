"""The history: its list, a game's own page, and deleting."""

import pytest

from support.app import PAIR, App, refusal
from support.duels import link_of, played, total
from support.texts import worded
from tasks.samples import saved_game
from yacht.app.pages.history.listing import FILTERS, ROWS_A_PAGE
from yacht.app.storage import summary
from yacht.app.storage.saved import Rival, Saved
from yacht.app.vocabulary.players import Player

PEOPLE = tuple(Player(**player) for player in PAIR)


def sheet(id_, moves, rules):
    began = "2026-02-01T10:00:00+01:00"
    return summary.refreshed(Saved(id_, "", "real", began, PEOPLE, moves, "closed", rules=rules))


def duel(number, *friends):
    game = saved_game(number, origin="link")
    others = [played(game.seed, place) for place in range(len(friends))]
    rivals = [Rival(name, g.moves, total(g)) for name, g in zip(friends, others, strict=True)]
    return game._replace(rivals=tuple(rivals))


GENERALA = saved_game(20, rules="generala")
GAMES = {
    "solo": summary.graded(saved_game(1), 12.4),
    "daily": saved_game(2, origin="daily", seed="daily-2026-01-05"),
    "duel": duel(3, "Ana"),
    "group": saved_game(4, seats=2),
    "pad": sheet("served", "F18!", GENERALA.rules),
    "link": played("shared", 5, "yatzy:upper_bonus=100"),
    "coached": saved_game(6, coached=True),
    "playing": saved_game(7, steps=6),
    "abandoned": saved_game(8, steps=6, status="abandoned"),
}


def listed(app, **choices):
    query = {"kind": "", "rules": "", "order": "", "pages": 1} | choices
    return app.do("history.page", fragment="history", query=query)["list"]


def ids(app, **choices):
    return [row["id"] for row in listed(app, **choices)["rows"]]


def opened(app, game):
    query = {"kind": "", "rules": "", "order": "", "pages": 1}
    return app.do("history.page", fragment=f"history={game.id}", query=query)["game"]


def test_an_empty_history_says_so_and_offers_no_choices(app):
    page = listed(app)
    assert (page["count"]["id"], page["pickers"], page["rows"]) == ("history-empty", [], [])


def test_each_filter_finds_its_games():
    app = App(*GAMES.values())
    assert {*GAMES, "all", "deleted"} == FILTERS.keys()
    for kind, game in GAMES.items():
        also = ["coached", "playing", "abandoned"] if kind == "solo" else []
        assert {*ids(app, kind=kind)} == {game.id, *(GAMES[other].id for other in also)}
    assert ids(app, rules="yatzy:upper_bonus=100") == [GAMES["link"].id]
    none = listed(app, kind="duel", rules="generala")
    assert (worded([none["count"]]), none["rows"]) == (["0 of 9 games"], [])
    assert len(ids(app, kind="gone", rules="gone", order="gone")) == len(GAMES)


def test_the_orders_put_games_without_their_figure_last():
    games = [summary.graded(saved_game(n), loss) for n, loss in [(1, 30), (2, 0), (3, 12)]]
    app = App(*games, group := saved_game(4, seats=2))
    by_total = [game.id for game in sorted(games, key=total)]
    first, second, third = (game.id for game in games)
    assert ids(app) == ids(app, order="oldest")[::-1] == [group.id, third, second, first]
    assert ids(app, order="lowest") == [*by_total, group.id]
    assert ids(app, order="highest") == [*by_total[::-1], group.id]
    assert ids(app, order="cleanest") == [second, third, first, group.id]
    assert ids(app, order="costliest") == [first, third, second, group.id]


def test_the_games_shown_get_their_loss_unless_their_rules_have_no_coach():
    app = App(GAMES["duel"], GAMES["link"])
    assert [row["loss"] for row in listed(app)["rows"]] == [None, None]
    app.idle()
    losses = {row["id"]: bool(row["loss"]) for row in listed(app)["rows"]}
    assert (losses, app.later) == ({GAMES["duel"].id: True, GAMES["link"].id: False}, {})


def test_a_long_history_comes_a_page_at_a_time():
    games = [GAMES["solo"]._replace(id=f"g{n}") for n in range(ROWS_A_PAGE + 5)]
    app = App(*games)
    assert (len(ids(app)), listed(app)["hasMore"]) == (ROWS_A_PAGE, True)
    assert (len(ids(app, pages=2)), listed(app, pages=2)["hasMore"]) == (len(games), False)


@pytest.mark.parametrize(
    ("game", "text"),
    [
        (GAMES["solo"], "{0} points | Jan 5, 2026 · Yacht · Solo | −12"),
        (GAMES["pad"], "Luis won with a generala servida | Ana:\u00a018 · Luis:\u00a00 | Feb 1"),
        (GAMES["duel"], "{0} points | You won, {0} to"),
        (duel(9, "Ana", "Eva"), "{0} points | 1st of 3 | Jan 6, 2026 · Yacht · Duel with Ana and"),
        (GAMES["playing"], "In progress, round "),
    ],
    ids=["solo", "servida", "duel", "rivals", "playing"],
)
def test_what_a_row_says(game, text):
    (row,) = listed(App(game))["rows"]
    parts = [row[name] for name in ("lead", "outcome", "about", "loss") if row[name]]
    assert " | ".join(worded(parts)).startswith(text.format(total(game)))
    assert row["href"] == f"#history={game.id}"


@pytest.mark.parametrize(
    ("kind", "hooks"),
    [
        ("solo", ["review", "share", "same-dice"]),
        ("duel", ["review", "share", "rematch", "same-dice"]),
        ("group", ["review"]),
        ("pad", ["correct"]),
        ("link", ["share", "same-dice"]),
        ("playing", ["resume"]),
        ("abandoned", ["review", "same-dice"]),
    ],
)
def test_a_games_page_has_its_whole_card_and_its_steps(kind, hooks):
    game = GAMES[kind]
    app = App(game)
    app.open()
    page = opened(app, game)
    assert [step["hook"] for step in page["steps"]] == hooks
    totals = [column["total"] for column in filter(None, [*page["seats"], page["rival"]])]
    assert totals == [card.total for card in game.position.cards] + [r.total for r in game.rivals]
    for step in page["steps"]:
        if "op" in step:
            app.do(step["op"], **step["args"])
            assert app.changes["goTo"] == "table"


def test_a_waiting_duel_is_in_the_history_and_gives_nothing_away(app):
    anas = saved_game(1)
    app.open(link_of(anas))
    (row,) = listed(app)["rows"]
    assert worded([row["lead"], row["about"]])[0] == "Your turn to play"
    app.turn()
    page = app.do("history.page", fragment=row["href"][1:], query={})["game"]
    assert (page["rival"], page["row"]["outcome"]["id"]) == (None, "history-points")


def test_deleting_asks_and_leads_back_to_the_list():
    game = GAMES["duel"]
    app = App(game)
    step = opened(app, game)["delete"]
    app.do(step["op"], **step["args"])
    assert worded(app.question["body"])[0] == f"Duel with Ana · Jan 5, 2026 · {total(game)} points"
    assert game.id in app.games
    app.do(step["op"], True, **step["args"])
    assert (app.lines, app.changes["goTo"]) == ([], "history")
    assert [step["hook"] for step in opened(app, game)["steps"]] == ["bring-back"]
    assert refusal(app.do, "games.resume", id=game.id) == "game_deleted"
    app.do("history.erase", True)
    assert (opened(app, game), app.notices) == (None, ["no_such_game"])
    app.games[game.id] = "{"
    assert (opened(app, game), app.notices) == (None, ["damaged_data"])
