"""The records page: scores, other bests, the logbook and people."""

import pytest

from bench.games import solo_game
from solver.perfect_play import count_feats
from support.app import TODAY, App
from support.scores import abandoned, daily, in_play, scored
from support.texts import worded
from tasks.samples import saved_game
from yacht import feats, notation, review, tables
from yacht.app.storage import codec
from yacht.app.storage.saved import Rival
from yacht.app.vocabulary.players import Player
from yacht.rules import MAIN, RULE_SETS, find

ANA, LUIS = Player("Ana"), Player("Luis")


def total(game, seat=0):
    return game.position.cards[seat].total


def page(*games, rules=None, **settings):
    app = App(*games)
    app.settings |= settings
    return app.do("records.page", rules=rules)


def values(rows):
    return {row["hook"]: row["value"] for row in rows}


def all_feats(view):
    return view["logbook"]["feats"] + view["logbook"]["others"]


def achieved(view):
    return {feat["id"]: feat["href"] for feat in all_feats(view) if feat["href"]}


def test_only_finished_solo_games_on_drawn_dice_count():
    counting = [scored(points) for points in (150, *range(200, 210), 209)]
    others = [
        scored(400, coached=True),
        scored(400, origin="link"),
        saved_game(22, seats=2),
        in_play(),
        abandoned(),
        daily(495, "2026-12-01", played=TODAY),
    ]
    view = page(*counting, *others)
    tiles, top = view["uncoached"]["tiles"], view["uncoached"]["top"]
    assert values(tiles) == {"best": 209, "average": pytest.approx(2404 / 12), "games": 12}
    assert tiles[1]["note"]["args"] == {"games": 1}
    assert [game["total"] for game in top] == [209, *range(209, 200, -1)]
    assert top[0]["href"] == f"#history={counting[-2].id}"
    assert values(view["coached"]["tiles"])["coached-best"] == 400
    assert page(*counting)["uncoached"]["tiles"][1]["note"] is None


def test_a_daily_game_that_counts_is_a_game_like_any_other_and_is_listed_once():
    view = page(scored(237), game := daily(348, TODAY), daily(400, TODAY))
    assert values(view["uncoached"]["tiles"]) == {"best": 348, "average": 292.5, "games": 2}
    assert view["uncoached"]["top"][0]["href"] == f"#history={game.id}"
    assert list(values(view["bests"])) == ["best-cleanest"]
    assert list(values(page(scored(349), game)["bests"])) == ["best-daily", "best-cleanest"]


def test_the_last_thirty_games_have_an_average_beside_that_of_all():
    tiles = values(page(*[scored(100 if n < 10 else 200) for n in range(40)])["uncoached"]["tiles"])
    assert (tiles["average"], tiles["recent"]) == (175, 200)


def test_the_logbook_is_folded_to_the_latest_feats_and_the_next():
    games = scored(260), scored(100, boxes={"yacht": 50}), scored(100, loss=19)
    assert [feat["id"] for feat in page(*games)["logbook"]["feats"]] == [
        *("loss-20", "box-yacht", "total-250"),
        *("straights", "upper-bonus", "box-points-sixes-24"),
    ]


@pytest.mark.parametrize(
    ("rules", "highest"),
    [
        ("console", 275),
        ("yacht13:yacht_bonus=0", 300),
        ("yacht13:yacht_bonus=50", 400),
        ("generala:double_yacht=0", 200),
        ("yacht12:large_straight=1,small_straight=1,yacht=1", 150),
    ],
)
def test_no_feat_asks_for_more_than_good_play_can_make(rules, highest):
    assert max(feat.figure for feat in feats.of(find(rules)) if feat.kind == "total") == highest


def test_with_no_games_it_invites_and_lists_the_feats_to_come():
    view = page(rules="yatzy")
    assert (view["uncoached"], view["bests"], view["tabs"], achieved(view)) == (None, [], [], {})
    assert (view["invitation"]["id"], len(all_feats(view))) == ("records-first", 18)


def test_it_opens_on_a_rule_set_that_has_records():
    games = [
        scored(200, rules="yatzy"),
        scored(150, rules="generala"),
        scored(160, "2027-12-25", rules="yacht12"),
        scored(300, rules="generala:yacht=60", coached=True),
        daily(250, TODAY, coached=True),
    ]
    tabs = page(*games)["tabs"]
    assert [tab["rules"] for tab in tabs if tab["isChosen"]] == ["generala"]
    assert len(tabs) == 5
    house = page(*games, rules="generala:yacht=60")
    assert (house["uncoached"], house["coached"]["top"][0]["total"]) == (None, 300)
    assert {feat["rarity"] for feat in house["logbook"]["feats"]} == {None}


def test_the_other_bests():
    games = [
        *[scored(points) for points in (100, 300, 310, 320, 330, 340)],
        scored(260, "2026-12-01"),
        scored(250, "2026-12-21", loss=7.5),
        scored(240, TODAY),
        scored(290, "2027-12-25"),
        scored(100, origin="link", seed="demo"),
        scored(100, origin="link", seed="demo", loss=0),
    ]
    assert values(page(*games)["bests"]) == {
        "best-month": 260,
        "best-week": 250,
        "best-today": 240,
        "best-run": 320,
        "best-cleanest": 7.5,
    }


def test_a_feat_links_to_the_first_game_that_achieved_it_and_goes_with_it():
    boxes = {"yacht": 50, "yacht_bonus": 100, "upper_bonus": 35}
    first, second = daily(260, "2026-02-01", boxes=boxes, loss=19.9), scored(200, loss=20)
    barred = [scored(500, loss=0, coached=True), scored(500, loss=0, origin="link")]
    ids = ("total-200", "total-250", "upper-bonus", "box-yacht", "yachts-2", "loss-20")
    assert achieved(page(first, second, *barred)) == dict.fromkeys(ids, f"#history={first.id}")
    assert achieved(page(second, *barred)) == {"total-200": f"#history={second.id}"}


@pytest.mark.parametrize(
    ("rules", "id_", "enough", "too_little"),
    [
        ("yacht13", "total-400", {"chance": 400}, {"chance": 399}),
        ("yacht13", "upper-total-75", {"ones": 45, "sixes": 30}, {"ones": 74, "three_kind": 9}),
        ("yacht13", "upper-par", dict(MAIN.par), {**MAIN.par, "ones": 2, "sixes": 30}),
        ("yacht13", "box-points-sixes-24", {"sixes": 24}, {"sixes": 18, "fives": 25}),
        (
            "yatzy",
            "straights",
            {"small_straight": 15, "large_straight": 20},
            {"large_straight": 20},
        ),
        ("yacht13:yacht_bonus=50", "yachts-3", {"yacht_bonus": 100}, {"yacht_bonus": 50}),
        ("generala", "served", {"full_house": 35}, {"full_house": 30, "yacht": 50}),
        ("generala", "box-double_yacht", {"double_yacht": 100}, {"yacht": 50}),
        ("yacht13", "no-zero", dict.fromkeys(MAIN.boxes, 1), dict.fromkeys(MAIN.boxes[:-1], 1)),
    ],
)
def test_each_feat_needs_what_it_names(rules, id_, enough, too_little):
    (feat,) = [feat for feat in feats.of(find(rules)) if feat.id == id_]
    columns = (*find(rules).boxes, "upper_bonus", "yacht_bonus")
    rows = [[boxes.get(box, 0) for box in columns] for boxes in (enough, too_little)]
    assert [bool(feat.is_met(row, 50)) for row in rows] == [True, False]


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_every_feat_is_measured_and_agrees_with_fresh_games_of_perfect_play(rules):
    measured = tables.facts("feats", rules)
    assert list(measured["counts"]) == [feat.id for feat in feats.of(rules)]
    cards = [review.perfect_card(f"fresh/{number}", rules=rules) for number in range(20)]
    fresh = count_feats(rules, list(map(feats.row_of, cards)))["counts"]
    for id_, times in measured["counts"].items():
        count, share = fresh.get(id_, 0), times / measured["games"]
        assert share > 0
        assert abs(count - 20 * share) <= 4 * (20 * share * (1 - share)) ** 0.5 + 1, id_


def test_a_rarity_in_words():
    rows = {feat["id"]: feat["rarity"] for feat in all_feats(page())}
    assert worded(
        [rows["upper-bonus"], rows["total-400"], rows["total-500"], rows["flawless"]]
    ) == [
        "Perfect play: 68%",
        "Perfect play: 1 in 26",
        "Perfect play: 1 in 120",
        "Perfect play: always",
    ]


def people(*games, **settings):
    rows = page(*games, **settings)["people"]
    texts = iter(worded([cell for row in rows for cell in row.values()]))
    return list(zip(texts, texts, texts, texts, strict=True))


def duel(number, name, level):
    """Against the perfect computer's game, which wins, or the easy one's, which draws."""
    own = saved_game(number, origin="link")
    game = solo_game(own.seed, level)
    return own._replace(rivals=(Rival(name, notation.write(game.moves), total(game)),))


def test_people_are_followed_across_seats_and_case():
    game = saved_game(1, seats=2, players=(ANA, LUIS))
    swapped = game._replace(id="across", players=(Player("LUIS"), ANA))
    unfinished = saved_game(2, seats=2, steps=9, players=(ANA, LUIS), status="abandoned")
    first, second = total(game, 0), total(game, 1)
    assert first > second
    assert people(swapped, game, game._replace(id="again"), unfinished) == [
        ("Ana", "2 wins · 1 loss", str(first), str(round((2 * first + second) / 3))),
        ("Luis", "1 win · 2 losses", str(first), str(round((2 * second + first) / 3))),
    ]


def test_two_computers_of_one_level_have_a_row_each():
    game = saved_game(1, seats=3, players=(Player(), Player("", "easy"), Player("", "easy")))
    assert sorted(row[0] for row in people(game)) == ["Easy bot", "Easy bot 2", "You"]


def test_a_draw_with_real_dice_is_no_loss_and_no_record():
    moves = "".join(f"{letter}0" * 2 for letter in "ABCDEFGHIJK")
    fields = {"origin": "real", "seed": "", "players": (ANA, LUIS), "summary": None}
    game = scored(0, rules="generala")._replace(moves=moves, **fields)
    assert people(codec.read(codec.write(game))) == [
        (name, "1 draw", "0", "0") for name in ("Ana", "Luis")
    ]
    assert (page(game)["uncoached"], page(game)["arePeopleFirst"]) == (None, True)


def test_a_rivals_game_is_never_the_players_own():
    games = duel(3, "Ana", "perfect"), duel(4, "Luis", "easy")
    assert [row[:2] for row in people(*games, sender="Ana")] == [
        ("Ana (by link)", "1 win"),
        ("Ana", "1 draw · 1 loss"),
        ("Luis (by link)", "1 draw"),
    ]
    assert page(*games)["uncoached"] is None


@pytest.mark.parametrize("cache", [None, 7, {}, {"totals": [1575]}, {"loss": "x"}])
def test_a_summary_that_does_not_hold_gives_way_to_a_replay(cache):
    game = saved_game(1)
    wrong = game.summary | cache if cache and isinstance(cache, dict) else cache
    assert page(game._replace(summary=wrong))["uncoached"]["top"][0]["total"] == total(game)
