import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import yacht
from support.app import TODAY, by_id, call
from tasks import facts
from tasks.samples import many_games, saved_game
from yacht.app import fairness, spread, summary
from yacht.app.players import Player


def total(game):
    return game.replay().position.cards[0].total


def records(*games):
    return call("records", games=by_id(*games), today=TODAY)


def daily(number, day, played=None, **fields):
    began = f"2026-12-{played or day}T09:00:{number:02}+01:00"
    return saved_game(
        number, seed=f"daily-2026-12-{day}", began=began, **{"origin": "daily"} | fields
    )


def test_only_finished_solo_games_on_drawn_dice_count():
    counting = [saved_game(number) for number in range(12)]
    coached = saved_game(20, coached=True)
    others = [
        saved_game(21, origin="link"),
        saved_game(22, seats=2),
        saved_game(23, steps=4),
        saved_game(24, steps=4, status="abandoned"),
        daily(25, 25),
    ]
    answer = records(*counting, coached, *others)
    own, totals = answer["uncoached"], [total(game) for game in counting]
    assert (own["games"], own["abandoned"]) == (12, 1)
    assert [row["total"] for row in own["top"]] == sorted(totals, reverse=True)[:10]
    assert own["play"]["mean"] == pytest.approx(sum(totals) / 12)
    assert [run["value"] for run in own["scores"]] == totals
    assert [row["total"] for row in answer["coached"]["top"]] == [total(coached)]
    assert len(answer["history"]) == 18


def test_the_figures_of_cards():
    with_both = [3, 6, 9, 12, 15, 18, 20, 20, 25, 30, 40, 50, 22, 35, 0]
    with_neither = [1, 2, 3, 4, 5, 6, 0, 0, 0, 0, 0, 0, 10, 0, 0]
    play = spread.describe([with_both, with_neither])
    assert (play["mean"], play["upperBonus"], play["yacht"]) == (168, 0.5, 0.5)
    assert play["boxes"]["chance"] == 16
    assert [band["from"] for band in play["bands"] if band["share"]] == [0, 300]


def test_perfect_plays_spread_agrees_with_the_exact_mean():
    play = spread.perfect_play()
    standard_error = play["deviation"] / play["games"] ** 0.5
    assert abs(play["mean"] - yacht.expected(yacht.Card())) < 3 * standard_error
    assert (play["upperBonus"], play["yacht"]) == pytest.approx((0.681, 0.337), abs=0.015)


def test_a_long_history_is_charted_in_runs():
    games = many_games(130)
    runs = records(*games)["uncoached"]["losses"]
    assert (len(runs), runs[0]["last"], runs[-1]["last"]) == (44, 3, 130)
    assert runs[-1]["value"] == summary.of(games[-1]).loss


def test_a_record_must_beat_the_best_of_its_own_kind():
    low, high = sorted((saved_game(1), saved_game(2)), key=total)

    def standing(game, *others):
        return call("standing", game=game.as_text(), games=by_id(*others), today=TODAY)

    assert standing(low)["record"] == "first"
    assert standing(high, low)["record"] == "new"
    assert standing(low, high)["record"] is None
    assert standing(high._replace(id="tie"), high)["record"] is None
    assert standing(high._replace(origin="link"), low)["record"] is None
    assert standing(low._replace(coached=True), high)["record"] == "first"
    assert standing(saved_game(3, steps=1), low, high)["target"] == total(high) + 1
    assert standing(saved_game(3, steps=1, seats=2), high)["target"] is None


def test_the_shortlist_of_a_review_has_only_earlier_games():
    games = [saved_game(number) for number in range(9)]
    found = call("shortlist", games=by_id(*games), game=games[3].as_text(), earlier=True)
    assert found["ids"] == [max(games[:3], key=total).id]


@pytest.mark.parametrize(
    ("games", "streak"),
    [
        (lambda: [daily(1, 23), daily(2, 24), daily(3, 25)], 3),
        (lambda: [daily(1, 23), daily(2, 24)], 2),
        (lambda: [daily(1, 22), daily(2, 23)], 0),
        (lambda: [daily(1, 23), daily(2, 24, played=25), daily(3, 25)], 1),
        (lambda: [daily(1, 25, steps=3, status="abandoned"), daily(2, 25)], 0),
        (lambda: [daily(1, 25, origin="link"), daily(2, 25)], 0),
    ],
    ids=["unbroken", "today to play", "broken", "played late", "second try", "seen by a link"],
)
def test_the_daily_streak(games, streak):
    assert records(*games())["daily"]["streak"] == streak


def test_head_to_head_follows_names_across_seats_and_case():
    ana, luis = Player("Ana"), Player("Luis")
    game = saved_game(1, seats=2, players=(ana, luis))
    swapped = game._replace(id="swapped", players=(Player("LUIS"), ana))
    again = game._replace(id="again")
    (tally,) = records(game, swapped, again)["rivalries"]
    assert [player["name"] for player in tally["players"]] == ["Ana", "Luis"]
    assert tally["wins"] == ([2, 1] if game.replay().position.winners == (0,) else [1, 2])


def test_faces_are_counted_once_and_only_for_people():
    game = saved_game(1, seats=2, seed="demo", moves="rr23Ar", status="abandoned")
    game = summary.refreshed(game._replace(players=(Player(), Player("", "easy")), summary=None))
    assert records(game, saved_game(2, origin="link"))["fairness"]["dice"] == 5 + 3


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [
        ([], "too_few"),
        ([30, 0, 0, 0, 0, 0], "too_few"),
        ([104, 96, 100, 110, 90, 100], "fair"),
        ([125, 75, 100, 100, 100, 100], "unusual"),
        ([150, 50, 100, 100, 100, 100], "suspect"),
    ],
)
def test_the_verdict_on_the_dice(counts, verdict):
    assert fairness.judge(counts)["verdict"] == verdict


def test_the_chance_matches_the_published_tables():
    # Both have a statistic within 0.02 of the 95th and 99th percentiles, 11.07 and 15.09.
    assert fairness.judge([1074, 926, 1008, 992, 1000, 1000])["chance"] == pytest.approx(0.05, 0.01)
    assert fairness.judge([1086, 914, 1012, 988, 1000, 1000])["chance"] == pytest.approx(0.01, 0.01)


@pytest.mark.parametrize("cache", [None, 7, {}, {"totals": [1575]}, {"loss": "x"}])
def test_a_summary_that_does_not_hold_gives_way_to_a_replay(cache):
    game = saved_game(1)
    wrong = game.summary | cache if cache and isinstance(cache, dict) else cache
    answer = records(game._replace(summary=wrong))
    assert answer["uncoached"]["top"][0]["total"] == total(game)


def test_grading_caches_the_loss_and_nothing_else_changes():
    game = saved_game(1)
    graded = json.loads(call("grade", game=game.as_text())["text"])
    loss = graded["summary"].pop("loss")
    assert loss == call("seat_review", game=game.as_text(), seat=0)["shown"]["loss"]
    assert graded == game.as_json()


def test_the_published_figures_of_the_help():
    def chance(alike, rolls):
        if not rolls or alike == 5:
            return Fraction(alike == 5)
        rest = product(range(6), repeat=5 - alike)
        outcomes = Counter(max(Counter((0,) * alike + roll).values()) for roll in rest)
        return sum(n * chance(most, rolls - 1) for most, n in outcomes.items()) / outcomes.total()

    assert round(float(chance(0, 3)), 6) == facts.YACHT_IN_A_TURN
    assert round(yacht.expected(yacht.Card()), 1) == facts.PERFECT_MEAN
    assert facts.facts()["yachtInARoll"] == 1296
