import json
from statistics import mean, stdev

import pytest

import yacht
from bench.flaws import FLAWS, with_flaw
from bench.games import solo_game
from support.app import TODAY, ask, by_id, lines
from tasks.samples import many_games, saved_game
from yacht import notation, review, simulation, tables
from yacht.app.grading import grades
from yacht.app.help import fairness
from yacht.app.players import Player
from yacht.app.storage import codec, summary
from yacht.app.storage.saved import Rival
from yacht.rules import RULE_SETS

ANA, LUIS = Player("Ana"), Player("Luis")


def total(game, seat=0):
    return game.position.cards[seat].total


def records(*games, **settings):
    return ask("records.of", games=by_id(*games), settings=settings, today=TODAY, rows=20)


def only(*games, **settings):
    (of_rules,) = records(*games, **settings)["ruleSets"]
    return of_rules


def graded(game):
    return codec.read(ask("grading.grade", game=codec.write(game)))


def played_as(number, game):
    saved = saved_game(number, steps=1, seed=game.seed)
    moves = notation.write(game.moves)
    return graded(summary.refreshed(saved._replace(moves=moves, status="closed")))


def flawed(number, habit):
    return played_as(number, simulation.play(with_flaw(FLAWS[habit]), f"flawed/{number}"))


def duel(number, *rivals):
    """Against the perfect computer's game, which wins, or the player's own, which draws."""
    own = saved_game(number, origin="link")
    games = {"strong": solo_game(own.seed, "perfect"), "same": own.replay()}
    sides = [(name, games[kind]) for name, kind in rivals]
    return own._replace(
        rivals=tuple(Rival(name, notation.write(game.moves), total(game)) for name, game in sides)
    )


def test_only_finished_solo_games_on_drawn_dice_count():
    counting = [saved_game(number) for number in range(12)]
    coached = saved_game(20, coached=True)
    others = [
        saved_game(21, origin="link"),
        saved_game(22, seats=2),
        saved_game(23, steps=4),
        saved_game(24, steps=4, status="abandoned"),
        saved_game(25, origin="daily", seed="daily-2026-01-06"),
    ]
    answer = records(*counting, coached, *others)
    (main,), totals = answer["ruleSets"], [total(game) for game in counting]
    own = main["uncoached"]
    assert (own["games"], own["abandoned"]) == (12, 1)
    assert [row["value"] for row in own["top"]] == sorted(totals, reverse=True)[:10]
    assert own["profile"]["mean"] == pytest.approx(sum(totals) / 12)
    assert [run["value"] for run in own["history"]["runs"]] == totals
    assert [row["value"] for row in main["coached"]["top"]] == [total(coached)]
    assert len(answer["history"]) == 18


def test_each_rule_set_has_its_own_records_and_the_last_played_comes_up():
    games = [graded(saved_game(number, rules=rules)) for number, rules in enumerate(RULE_SETS)]
    answer = records(*games)
    assert answer["latest"] == games[-1].rules.id
    for game, shown in zip(games, answer["ruleSets"], strict=True):
        assert (shown["rules"], shown["uncoached"]["top"][0]["value"]) == (
            game.rules.id,
            total(game),
        )
        perfect, loss = (
            yacht.expected(yacht.Card(rules=game.rules)),
            review.review(game.replay()).loss,
        )
        assert shown["skill"]["value"] == pytest.approx(perfect - loss, abs=0.1)
        assert [habit["example"]["game"] for habit in shown["habits"]] == [game.id] * 3
    assert only(games[1], saved_game(9, steps=2))["rules"] == "generala"
    assert only(rules="yatzy")["rules"] == "yatzy"


def test_skill_comes_from_solo_daily_and_linked_games_without_hints():
    telling = [
        saved_game(1),
        saved_game(2, origin="link"),
        saved_game(3, origin="daily", seed="daily-2026-01-05"),
    ]
    coached, pair = saved_game(4, coached=True), saved_game(5, seats=2)
    dropped = saved_game(6, steps=9, status="abandoned")
    before = records(*telling, coached, pair, dropped)
    assert before["ruleSets"][0]["skill"] is None
    assert before["ungraded"] == [game.id for game in (*reversed(telling), coached)]
    assert set(ask("grading.due", lines=lines(*telling, coached, pair))) == set(before["ungraded"])

    skill = only(*map(graded, (*telling, coached)), pair, dropped)["skill"]
    losses = [review.review(game.replay()).loss for game in telling]
    assert (skill["games"], skill["history"]["trend"]) == (3, None)
    assert skill["value"] == pytest.approx(254.59 - mean(losses), abs=0.1)
    assert skill["margin"] == pytest.approx(4.303 * stdev(losses) / 3**0.5, abs=0.3)
    assert only(*map(graded, telling[:2]))["skill"]["margin"] is None


def test_a_habit_is_named_priced_shown_and_seen_to_fade():
    with_flaw_ = [flawed(number, "two_pairs") for number in range(4)]
    cured = [played_as(number, solo_game(f"cured/{number}", "perfect")) for number in range(4, 8)]
    shown = only(*with_flaw_, *cured)
    (habit,) = shown["habits"]
    assert (habit["habit"]["id"], habit["course"]["verdict"]) == ("two_pairs", "fading")
    assert (habit["course"]["before"], habit["course"]["now"]) == (1, 0)
    assert habit["price"] == pytest.approx(shown["skill"]["loss"], rel=0.1)
    assert shown["skill"]["history"]["trend"]["sign"] == 1
    assert (shown["cleanest"]["id"], shown["cleanest"]["value"]) == (cured[0].id, 0)

    example = habit["example"]
    game = next(game for game in with_flaw_ if game.id == example["game"])
    decision = review.decisions(game.replay(), 0)[example["decision"]]
    assert list(decision.position.dice) == example["dice"]
    assert list(decision.chosen.keep) == example["played"]["keep"]
    assert list(decision.best.keep) == example["better"]["keep"]

    assert only(*with_flaw_)["habits"][0]["course"] is None
    relapsed = [game._replace(began=game.began.replace("2026", "2027")) for game in with_flaw_]
    assert only(*cured, *relapsed)["habits"][0]["course"]["verdict"] == "growing"


def test_a_long_history_is_charted_in_runs_and_needs_no_table(monkeypatch, tmp_path):
    games = [game._replace(id=f"{game.id}{n}") for game in many_games(5) for n in range(26)]
    monkeypatch.setattr(tables, "FOLDER", tmp_path)
    tables.forget()
    answer = records(*games)
    skill = answer["ruleSets"][0]["skill"]
    runs = skill["history"]["runs"]
    assert (len(runs), runs[0]["last"], runs[-1]["last"]) == (44, 3, 130)
    assert skill["loss"] == pytest.approx(mean(summary.of(game).loss for game in games[-30:]))
    assert (answer["ungraded"], answer["stored"], len(answer["history"])) == ([], 130, 20)
    assert max(len(codec.write(game)) for game in games) < 700


def test_the_months_best_is_of_this_month():
    low, middle, high = sorted(map(saved_game, range(3)), key=total)
    now = [game._replace(began=f"{TODAY}T08:00:00+01:00") for game in (low, middle)]
    assert only(high, *now)["uncoached"]["monthsBest"]["id"] == middle.id
    assert only(high)["uncoached"]["monthsBest"] is None


def people(*games, **settings):
    columns = ("games", "wins", "best", "average")
    return {
        (row["player"]["name"].casefold(), row["isRival"]): tuple(row[key] for key in columns)
        for row in only(*games, **settings)["people"]
    }


def test_people_are_followed_across_seats_and_case():
    game = saved_game(1, seats=2, players=(ANA, LUIS))
    swapped = game._replace(id="swapped", players=(Player("LUIS"), ANA))
    unfinished = saved_game(2, seats=2, steps=9, players=(ANA, LUIS), status="abandoned")
    first, second = total(game, 0), total(game, 1)
    assert first != second
    assert people(game, swapped, game._replace(id="again"), unfinished) == {
        ("ana", False): (3, 1 + (first > second), max(first, second), (2 * first + second) / 3),
        ("luis", False): (3, 1 + (second > first), max(first, second), (2 * second + first) / 3),
    }


def test_two_computers_of_one_level_have_a_row_each():
    game = saved_game(1, seats=3, players=(ANA, Player("", "easy"), Player("", "easy")))
    assert [row["games"] for row in only(game)["people"]] == [1, 1, 1]


def test_a_game_with_real_dice_counts_for_people_alone(app):
    app.start([{"name": "Ana"}, {"name": "Luis"}], rules="generala", mode="pad")
    for box in RULE_SETS["generala"].boxes:
        app.do("pad.write", box=box, points=18 * (box == "sixes"), bonus=False)
        app.do("pad.write", box=box, points=0, bonus=False)
    game = codec.read(app.text)
    assert people(game) == {("ana", False): (1, 1, 18, 18), ("luis", False): (1, 0, 0, 0)}
    answer = records(game)
    assert (answer["ruleSets"][0]["uncoached"]["games"], answer["ungraded"]) == (0, [])
    assert (answer["history"][0]["hasReview"], answer["history"][0]["winners"]) == (False, [0])


def test_a_rivals_game_is_never_the_players_own():
    lost, drawn = duel(3, ("Ana", "strong")), duel(4, ("Luis", "same"))
    theirs = lost.rivals[0].total
    assert theirs > total(lost)
    assert people(lost, drawn, sender="Ana") == {
        ("ana", False): (2, 0, max(total(lost), total(drawn)), (total(lost) + total(drawn)) / 2),
        ("ana", True): (1, 1, theirs, theirs),
        ("luis", True): (1, 0, total(drawn), total(drawn)),
    }
    answer = records(graded(lost), graded(drawn))
    assert answer["ruleSets"][0]["uncoached"]["games"] == 0
    assert answer["ruleSets"][0]["skill"]["games"] == 2
    assert [row["results"][0]["winner"] for row in answer["history"]] == ["even", "rival"]


def test_the_history_hides_a_rivals_total_until_the_end():
    whole = duel(1, ("Ana", "strong"))
    (row,) = records(whole._replace(moves="r", status="playing", summary=None))["history"]
    assert (row["rivals"], "results" in row) == (["Ana"], False)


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
    assert answer["ruleSets"][0]["uncoached"]["top"][0]["value"] == total(game)


def test_grading_by_turns_caches_a_grade_and_changes_nothing_else():
    game, found = saved_game(1), []
    text = codec.write(game)
    while more := ask("grading.advance", game=text, start=len(found)):
        assert len(more) <= 3
        found += more
    assert ask("grading.grade", game=text, found=found) == codec.write(graded(game))
    stored = json.loads(codec.write(graded(game)))
    loss, tallies = stored["summary"].pop("loss"), grades.read(stored["summary"].pop("grade"))
    assert stored == json.loads(text)
    assert loss == round(review.review(game.replay()).loss, 1)
    assert sum(tally.loss for tally in tallies.values()) == pytest.approx(loss, abs=0.5)


def test_a_grade_of_version_1_is_read():
    assert grades.read("1a7,2,31,12,20d25z1,1,5,0,5") == {
        "two_pairs": (7, 2, 3.1, 12, 2.0),
        "stray_die": (25, 0, 0, 0, 0),
        None: (1, 1, 0.5, 0, 0.5),
    }


@pytest.mark.parametrize("grade", [None, "", "2a7", "1a7,2", "1a1,2,3,4,5", "1y3", "1a0", "1a٣"])
def test_a_game_with_a_loss_but_no_sound_grade_is_graded_again(grade):
    game = summary.graded(saved_game(1), 50, grade)
    answer = records(game)
    assert (answer["ungraded"], answer["ruleSets"][0]["habits"]) == ([game.id], [])


@pytest.mark.parametrize("decision", [0, 99])
def test_a_grade_that_does_not_fit_the_moves_gives_no_example(decision):
    game = summary.graded(saved_game(1, seed="demo"), 5, f"1e1,1,50,{decision},50")
    assert only(game)["habits"][0]["example"] is None
