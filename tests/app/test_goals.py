"""The meter's ladder of goals, and what an ending announces. Today is Friday 25 December."""

from itertools import pairwise

import pytest

from bench.games import solo_game
from support.app import TODAY, App
from support.scores import abandoned, daily, in_play, scored, showing, transaction
from support.texts import ids_in, worded
from tasks.samples import saved_game
from yacht import Card, expected, probability, review
from yacht.app.services.records import ladder
from yacht.app.services.skill import grades
from yacht.app.services.telling.result import result
from yacht.app.storage import codec
from yacht.app.storage.saved import Rival
from yacht.app.vocabulary.messages import chance
from yacht.coach import odds, verdict
from yacht.game import Game
from yacht.rules import MAIN, RULE_SETS, find

MONDAY, SUNDAY, THIS_MONTH = "2026-12-21", "2026-12-20", "2026-12-02"


def long_history():
    """Every goal has a target of its own. The average is 284.6."""
    tops = [scored(total) for total in (421, *range(340, 349))]
    recent = [scored(330, THIS_MONTH), scored(300, MONDAY), scored(290, TODAY)]
    return [*tops, *[scored(total) for total in (135, 136, 137, 138, 139)], *recent]


def goals(game, *others):
    return showing(game, *others).do("goals.stakes")["ladder"]["goals"]


def targets(game, *others):
    return [(goal["kind"], goal["target"]) for goal in goals(game, *others)]


def meter(app):
    return app.do("goals.meter", goals=app.do("goals.stakes")["ladder"])


def news(game, *others):
    shown = showing(game, *others).do("goals.news")
    return ids_in([shown["headline"], shown["more"]])


def bests(game, *others):
    return [id_ for id_ in news(game, *others) if id_.startswith("goals-set")]


def test_the_ladder_has_every_goal_highest_first():
    assert targets(in_play(), *long_history()) == [
        ("record", 422),
        ("top", 341),
        ("month", 331),
        ("week", 301),
        ("today", 291),
        ("average", 285),
    ]


def test_one_target_is_one_goal_and_the_top_ten_needs_ten():
    assert targets(in_play()) == []
    assert targets(in_play(), scored(200, TODAY)) == [("record", 201)]
    assert "top" not in dict(targets(in_play(), *map(scored, range(200, 209))))


def test_goals_come_only_from_games_that_count():
    others = [
        scored(400, coached=True),
        scored(400, origin="link"),
        scored(300, rules="yatzy"),
        scored(300, rules="yacht13:joker=none"),
        daily(400, "2026-12-01", played=TODAY),
    ]
    assert targets(in_play(), scored(200), *others) == [("record", 201)]
    assert targets(in_play(), *others) == [("coached-best", 401)]


@pytest.mark.parametrize(("first_weekday", "has_goal"), [(1, False), (7, True)])
def test_the_week_starts_as_in_the_region(first_weekday, has_goal):
    app = showing(in_play(), scored(400), scored(300, THIS_MONTH), scored(250, SUNDAY))
    app.device["firstWeekday"] = first_weekday
    assert (
        "week" in [goal["kind"] for goal in app.do("goals.stakes")["ladder"]["goals"]]
    ) == has_goal


def test_neither_yesterdays_game_nor_a_future_one_has_a_part_in_todays_best():
    assert "today" not in dict(targets(in_play(day="2026-12-24"), *long_history()))
    ahead = scored(335, "2026-12-30")
    assert dict(targets(in_play(), *long_history(), ahead))["month"] == 331


def test_a_daily_game_has_the_same_goals_and_is_one_of_them():
    todays = in_play(origin="daily", seed=f"daily-{TODAY}")
    assert targets(todays, daily(348, "2026-03-01"))[0] == ("record", 349)
    assert targets(todays, daily(348, TODAY, began=f"{TODAY}T01:00:00+01:00")) == []
    assert targets(in_play(origin="link"), scored(200)) == []


@pytest.mark.parametrize("fields", [{"rules": "yatzy:yacht=60"}, {"seats": 2}])
def test_house_rules_and_games_of_several_have_no_meter(fields):
    assert showing(saved_game(1, steps=1, **fields)).do("goals.stakes")["ladder"] is None


@pytest.mark.parametrize("history", [long_history, lambda: [scored(415)], list])
def test_the_meter_always_shows_the_highest_goal_within_reach_and_moves_only_on_a_roll(history):
    app = App(*history())
    app.open()
    ladder_ = app.do("goals.stakes")["ladder"]
    offered = [goal["target"] for goal in ladder_["goals"]] + [*range(700, 0, -50)]
    while not app.view["result"]:
        app.press("roll")
        game, shown = codec.read(app.text).replay(), app.do("goals.meter", goals=ladder_)
        chances = {t: odds.at_last_roll(game, t, ladder_["losses"]) for t in offered}
        near = [(target, chance) for target, chance in chances.items() if chance >= 0.05]
        assert (shown["target"], shown["chance"]) == (near[0] if near else (50, chances[50]))
        app.turn()
        assert app.do("goals.meter", goals=ladder_) == shown


def test_the_meter_steps_down_after_bad_dice_and_up_again_after_good_ones():
    ladder_, changes = showing(in_play(), *long_history()).do("goals.stakes")["ladder"], set()
    for number in range(3):
        so_far = beginnings(solo_game(f"ladder/{number}", "good"))
        shown = [ladder.on_the_meter(ladder_, game)[0]["target"] for game in so_far]
        changes |= {later > earlier for earlier, later in pairwise(shown) if later != earlier}
    assert changes == {True, False}


def beginnings(game):
    return [Game(game.seed, step.after, game.steps[:n]) for n, step in enumerate(game.steps, 1)]


def chance_of_237(*losses):
    app = App(*[scored(237, loss=loss) for loss in losses])
    app.open()
    return meter(app)["chance"]


def test_the_chance_is_the_players_own_and_a_beginners_until_their_games_say_more():
    """The easy computer loses 70 points a game and beats 237 in 9%; the good one 31 and 33%."""
    assert chance_of_237(*[70] * 30) == pytest.approx(0.09, abs=0.03)
    assert chance_of_237(*[70] * 30, *[31] * 30) == pytest.approx(0.33, abs=0.05)
    rising = [chance_of_237(*[0] * games) for games in (1, 3, 5, 30)]
    assert 0.2 > rising[0] < rising[1] < rising[2] == rising[3] < probability(Card(), 238)


def test_grading_tells_the_meter_in_which_rounds_the_points_go():
    game = grades.graded(saved_game(1))
    costs = [0] * 13
    for decision in review.decisions(game.replay(), 0):
        costs[decision.position.round] += decision.cost
    app = App(*[game._replace(id=f"copy{number}") for number in range(5)])
    app.open()
    assert app.do("goals.stakes")["ladder"]["losses"] == pytest.approx(costs, abs=0.5)


def test_games_without_a_grade_are_graded_for_the_meter():
    app = App(game := saved_game(1))
    app.open()
    app.do("goals.stakes")
    assert app.later["grading.advance"]["ids"] == [game.id]


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
@pytest.mark.parametrize("loss", [0, 5, 500])
def test_sure_and_out_of_reach_are_exact_and_a_higher_total_is_never_likelier(rules, loss):
    targets_ = range(5, 400, 13)
    for game in beginnings(solo_game("exact", "easy", rules))[1:-1:4]:
        if (at := game.position).dice:
            shown = [odds.at_last_roll(game, t, [loss] * rules.rounds) for t in targets_]
            exact = [verdict(at.card, at.dice, at.rolls_left, target) for target in targets_]
            assert [{1: "certain", 0: "out_of_reach"}.get(one, "open") for one in shown] == exact
            assert all(low >= high - 0.005 for low, high in pairwise(shown))


def test_the_odds_of_a_first_roll_are_those_that_the_computers_have():
    # Their shares of games with 238 or more.
    for loss, share in [(32, 0.33), (70, 0.09)]:
        shown = odds.at_last_roll(Game.replay("odds"), 238, odds.spread(MAIN, loss))
        assert shown == pytest.approx(share, abs=0.03)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_more_mistakes_and_long_shots_never_flatter_the_odds(rules):
    for game in beginnings(solo_game("flatter", "good", rules))[1:-1:5]:
        if (at := game.position).dice:
            likely = round(expected(at.card))
            losses = [odds.spread(rules, loss) for loss in (0, 25, 50, 100, 200)]
            shown = [odds.at_last_roll(game, likely, each) for each in losses]
            assert all(better >= worse - 0.02 for better, worse in pairwise(shown))
            assert odds.at_last_roll(game, 3 * likely, losses[0]) < 0.002


def test_the_reviews_chart_has_what_the_meter_showed():
    app = showing(game := saved_game(1), *[scored(200, "2025-01-01", loss=20) for _ in range(5)])
    losses = ladder.usual_losses(transaction(app), game)
    ends = [so_far for so_far in beginnings(game.replay()) if not so_far.position.dice][:-1]
    shown = [chance(odds.at_last_roll(so_far, 201, losses)) for so_far in ends]
    points = app.do("review.chances", fragment=f"review={game.id}")["chart"]["points"]
    assert sum(losses) == pytest.approx(20)
    assert [point["figure"] for point in points[1:-1]] == shown


@pytest.mark.parametrize(("aims", "has_chart"), [((), False), (((1, 901),), True)])
def test_a_record_far_out_of_reach_has_a_chart_if_a_hint_was_aimed_at_it(aims, has_chart):
    game = saved_game(1, coached=True, aims=aims)
    app = App(scored(900, "2025-01-01"), game)
    assert bool(app.do("review.chances", fragment=f"review={game.id}")) == has_chart


def test_a_challenge_keeps_its_target_however_far_it_is():
    app = showing(saved_game(1, steps=30, origin="link", beat=1500), scored(100))
    shown = meter(app)
    assert (shown["hook"], shown["target"], shown["chance"]) == ("challenge-meter", 1501, 0)
    assert ids_in(shown)[0] == "goals-meter-lost"


def test_the_meter_never_tells_a_coached_game_that_it_beats_the_record():
    plain, coached = (saved_game(1, steps=40, coached=flag) for flag in (False, True))
    shown = [meter(showing(game, scored(20)))["text"] for game in (plain, coached)]
    assert worded(shown) == ["Beat your record (20): done!", "Over 20 (your record stays): done!"]
    only_coached = meter(showing(coached, scored(20, coached=True)))
    assert "goals-beat-coached-best" in ids_in(only_coached)


@pytest.mark.parametrize(
    ("fields", "history", "labels"),
    [
        (
            {},
            lambda: [scored(421), scored(240, MONDAY)],
            ["Over 240 with hints", "Over 421 (your record stays)"],
        ),
        ({}, lambda: [scored(200)], ["Over 200 (your record stays)"]),
        ({}, lambda: [scored(200, coached=True)], ["Beat your coached best (200)"]),
        (
            {"origin": "link", "beat": 250},
            lambda: [scored(200, coached=True)],
            ["Beat the challenge (250)", "Over 200 with hints"],
        ),
    ],
)
def test_a_hint_can_aim_at_the_meters_goal_and_at_the_record(fields, history, labels):
    game = in_play(**fields)._replace(seed="demo")
    aims = ladder.to_aim_at(transaction(App(*history())), game)
    assert worded([goal["label"] for goal in aims]) == labels


def test_a_record_is_the_one_piece_of_news_and_the_rest_is_a_tap_away():
    shown = showing(scored(430, TODAY, loss=30), *long_history()).do("goals.news")
    assert shown["achieved"] == "record"
    assert worded([shown["headline"], *shown["more"]]) == [
        "New record! Your best was 421.",
        "Your cleanest game yet!",
        "You did it again: 400 points!",
    ]


def test_news_is_what_was_true_when_the_game_ended():
    def headline(game, *others):
        return worded([showing(game, *others).do("goals.news")["headline"]])[0]

    first, game, later = scored(100), scored(200), [scored(14), scored(300)]
    assert headline(first, game, *later) == "Your first record!"
    assert headline(game, first, *later) == "New record! Your best was 100."
    assert "goals-set-record" not in news(game._replace(took=60), first, *later)
    assert "goals-set-record" not in news(game, first, scored(300, "2027-12-25"))


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"origin": "link"}, "goals-no-record-shared"),
        ({"origin": "link", "seed": "seen"}, "goals-no-record-seen"),
        ({"origin": "daily", "seed": "daily-2026-01-01"}, "goals-no-record-shared"),
        ({"origin": "daily", "seed": f"daily-{TODAY}"}, "goals-set-record"),
    ],
)
def test_a_total_above_the_record_replaces_it_or_says_why_not(fields, said):
    record = scored(237, seed="seen")
    assert news(scored(238, TODAY, **fields), record)[0] == said
    assert said not in news(scored(237, TODAY, **fields), record)


@pytest.mark.parametrize("language", ["en", "es", "de"])
def test_the_wordiest_endings_have_at_most_25_words(language):
    week = [daily(150, f"2026-12-{day}") for day in range(19, 25)]
    boxes = dict.fromkeys(find("yacht13").boxes, 18)
    rival = (Rival("Ana", saved_game(1).moves, saved_game(1).summary["totals"][0]),)
    for history, game in [
        (week, daily(300, TODAY, boxes=boxes, loss=0)),
        ([scored(400), *week], daily(199, TODAY, beat=100)),
        ([scored(400), *week], daily(150, TODAY, loss=19, beat=100)),
        (week, daily(300, TODAY, coached=True, beat=100)),
        (week, daily(300, "2026-12-01", played=TODAY, beat=100)),
        (week, scored(300, TODAY, origin="link", seed=saved_game(1).seed, rivals=rival)),
    ]:
        app = showing(game, *history)
        shown, ended = app.do("goals.news"), result(game._replace(seed=saved_game(1).seed))
        said = [ended["outcome"], *ended["remarks"], shown["headline"], shown["streak"]]
        words = " ".join(worded([each for each in said if each], language))
        assert len(words.split()) <= 25, words


@pytest.mark.parametrize(
    ("total", "expected"),
    [
        (421, ["set-top", "set-month"]),
        (341, ["set-top", "set-month"]),
        (340, ["set-month"]),
        (330, ["set-week"]),
        (291, ["set-today"]),
        (290, []),
    ],
)
def test_a_best_must_be_beaten_and_not_equalled(total, expected):
    history = long_history()
    assert bests(scored(total, TODAY), *history) == [f"goals-{id_}" for id_ in expected]


def test_the_first_game_of_a_day_is_not_praised_for_being_its_best():
    assert news(scored(100, TODAY), scored(190)) == []
    assert news(scored(100, TODAY)) == ["goals-first-record"]
    assert news(scored(190, TODAY), scored(190)) == ["goals-record-equalled"]
    assert news(scored(160, TODAY), scored(190), scored(100)) == ["goals-above-average"]


@pytest.mark.parametrize(
    ("between", "is_best"), [(lambda: [], True), (lambda: [abandoned()], False)]
)
def test_the_best_five_in_a_row_has_none_abandoned_between(between, is_best):
    history = [*map(scored, (100, 190, 190)), *between(), *map(scored, (190, 190))]
    history += [scored(total, "2026-01-01") for total in (199, 199, 5) * 5]
    assert bests(scored(150, TODAY), *history) == ["goals-set-run"] * is_best


def test_the_best_daily_game_is_one_that_counted_without_hints():
    before = daily(150, "2026-12-20")
    assert bests(daily(190, TODAY), before, scored(199))[0] == "goals-set-daily"
    assert bests(daily(190, "2026-12-23", played=TODAY), before) == []
    assert bests(daily(190, TODAY, coached=True), before) == []


def test_the_least_loss_is_of_an_uncoached_first_game_on_its_dice():
    first = scored(190, loss=40)
    assert bests(scored(100, loss=39, origin="link"), first) == ["goals-set-cleanest"]
    assert bests(scored(100, loss=40, origin="link"), first) == []
    assert bests(scored(100, loss=39, origin="link", seed=first.seed), first) == []
    earlier = scored(100, "2025-01-01", loss=39, origin="link", seed=first.seed)
    assert bests(earlier, first) == []
    assert bests(scored(100, loss=39, origin="link", repeated=True), first) == []
    assert bests(scored(100, loss=39, origin="link", coached=True), first) == []
    assert bests(scored(100, loss=39), first, scored(100, "2025-01-01", loss=None)) == []


def test_a_coached_game_sets_only_the_coached_best():
    history = scored(200), scored(150, coached=True)
    game = scored(410, TODAY, loss=0, coached=True)
    assert news(game, *history) == ["goals-record-kept", "goals-set-coached"]
    assert news(scored(140, coached=True), *history) == []


def test_a_feat_is_announced_the_first_time_and_a_rare_one_every_time():
    def game(**more):
        return scored(199, **{"boxes": {"yacht": 50}} | more)

    first, flawless = game(), game(loss=0)
    assert "goals-feat-new" in news(first, scored(250))
    assert "goals-feat-new" not in news(game(), first, scored(250))
    assert news(game(loss=0), flawless) == ["goals-feat-again", "feat-flawless"]


def test_every_new_feat_is_named():
    game = scored(510, loss=0, boxes={"yacht": 50, "yacht_bonus": 200})
    assert news(game).count("goals-feat-new") == 12


@pytest.mark.parametrize(("record", "moments"), [(5, ["record"]), (1500, [])])
def test_a_record_is_celebrated_once_as_the_game_ends(record, moments):
    every_feat = scored(record, boxes={"small_straight": 30, "large_straight": 40, "sixes": 24})
    app = App(every_feat)
    app.open()
    app.finish()
    app.do("goals.celebrate", **app.later.pop("goals.celebrate"))
    assert [event["moment"] for event in app.events if "moment" in event] == moments
    app.reload()
    app.do("goals.news")
    assert (app.events, "goals.celebrate" in app.later) == ([], False)


@pytest.mark.parametrize(
    "rules", ["yacht13:upper_bonus=0,yacht_bonus=0", "generala:double_yacht=0,served=0"]
)
def test_house_rules_have_records_and_feats_of_their_own(rules):
    own, base = find(rules).id, find(rules).base.id
    game = scored(180, TODAY, loss=None, boxes={"yacht": 50}, rules=own)
    said = news(game, scored(100, rules=own, loss=None), scored(190, rules=base))
    assert (said[0], "feat-box" in said) == ("goals-set-record", True)
    logbook = showing(game).do("records.page")["logbook"]
    feats = logbook["feats"] + logbook["others"]
    impossible = {"upper-bonus", "yachts-2", "served", "box-double_yacht"}
    assert not impossible & {feat["id"] for feat in feats}
