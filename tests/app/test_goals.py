"""The meter's ladder of goals, and what an ending announces. Today is Friday 25 December."""

from itertools import pairwise

import pytest

from bench.games import solo_game
from support.app import TODAY, App
from support.scores import abandoned, daily, in_play, scored, showing, transaction
from support.texts import ids_in, worded
from tasks.samples import saved_game
from yacht import review
from yacht.app.services.records import ladder
from yacht.app.storage import codec
from yacht.game import Game
from yacht.rules import find

MONDAY, SUNDAY, THIS_MONTH = "2026-12-21", "2026-12-20", "2026-12-02"


def long_history():
    """Every goal has a target of its own. The average is 284.6."""
    tops = [scored(total) for total in (421, *range(340, 349))]
    recent = [scored(330, THIS_MONTH), scored(300, MONDAY), scored(290, TODAY)]
    return [*tops, *[scored(total) for total in (135, 136, 137, 138, 139)], *recent]


def goals(game, *others):
    return showing(game, *others).do("goals.stakes")["goals"]


def targets(game, *others):
    return [(goal["kind"], goal["target"]) for goal in goals(game, *others)]


def meter(app):
    return app.do("goals.meter", goals=app.do("goals.stakes")["goals"])


def news(game, *others):
    shown = showing(game, *others).do("goals.news")
    return ids_in([shown["headline"], shown["details"]])


def bests(game, *others):
    return [id_ for id_ in news(game, *others) if id_.startswith(("goals-set", "goals-brief"))]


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
        daily(400, TODAY),
    ]
    assert targets(in_play(), scored(200), *others) == [("record", 201)]
    assert targets(in_play(), *others) == [("coached-best", 401)]


@pytest.mark.parametrize(("first_weekday", "has_goal"), [(1, False), (7, True)])
def test_the_week_starts_as_in_the_region(first_weekday, has_goal):
    app = showing(in_play(), scored(400), scored(300, THIS_MONTH), scored(250, SUNDAY))
    app.device["firstWeekday"] = first_weekday
    assert ("week" in [goal["kind"] for goal in app.do("goals.stakes")["goals"]]) == has_goal


def test_neither_yesterdays_game_nor_a_future_one_has_a_part_in_todays_best():
    assert "today" not in dict(targets(in_play(day="2026-12-24"), *long_history()))
    ahead = scored(335, "2026-12-30")
    assert dict(targets(in_play(), *long_history(), ahead))["month"] == 331


@pytest.mark.parametrize(
    "fields",
    [
        {"origin": "link"},
        {"origin": "daily", "seed": f"daily-{TODAY}"},
        {"rules": "yatzy:yacht=60"},
    ],
)
def test_a_game_that_can_set_no_record_or_has_no_chances_has_no_goal(fields):
    record = scored(200, rules=fields.get("rules", "yacht13"))
    assert goals(in_play(**fields), record) == []


def test_the_meter_shows_the_highest_goal_within_reach_and_moves_only_on_a_roll():
    history, places, steps = long_history(), [], set()
    for number in range(4):
        app = App(*history)
        app.open()
        ladder_ = app.do("goals.stakes")["goals"]
        while not app.view["result"]:
            app.press("roll")
            game = codec.read(app.text).replay()
            shown = app.do("goals.meter", goals=ladder_)
            near = [g for g in ladder_ if review.chance_at_last_roll(game, g["target"]) >= 0.05]
            assert (shown and shown["target"]) == (near[0]["target"] if near else None)
            app.turn()
            assert app.do("goals.meter", goals=ladder_) == shown
            places.append(len(near))
        steps |= set(places)
        history = [scored(game.summary["totals"][0] - 40 * number - 40) for game in history]
    assert len(steps) > 2


def test_the_meter_steps_down_after_bad_dice_and_up_again_after_good_ones():
    ladder_, changes = goals(in_play(), *long_history()), set()
    for number in range(3):
        game = solo_game(f"ladder/{number}", "good")
        so_far = [Game(game.seed, s.after, game.steps[: n + 1]) for n, s in enumerate(game.steps)]
        shown = [found[0]["target"] for g in so_far if (found := ladder.within_reach(ladder_, g))]
        changes |= {later > earlier for earlier, later in pairwise(shown) if later != earlier}
    assert changes == {True, False}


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
        ({}, long_history, ["Over 340 with hints", "Over 421 (your record stays)"]),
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


def test_a_record_comes_first_and_the_other_bests_follow_briefly():
    shown = showing(scored(430, TODAY, loss=30), *long_history()).do("goals.news")
    assert shown["achieved"] == "record"
    assert worded([shown["headline"], shown["details"]]) == [
        "New record! Your best was 421.",
        "Also your cleanest game, best this month, best this week, and best today. "
        "You did it again: 275 points with a 0 in Yacht · 400 points.",
    ]


@pytest.mark.parametrize(
    ("total", "expected"),
    [
        (421, ["set-top", "brief-month", "brief-week", "brief-today"]),
        (341, ["set-top", "brief-month", "brief-week", "brief-today"]),
        (340, ["set-month", "brief-week", "brief-today"]),
        (330, ["set-week", "brief-today"]),
        (291, ["set-today"]),
        (290, []),
    ],
)
def test_a_best_must_be_beaten_and_not_equalled(total, expected):
    history = long_history()
    assert bests(scored(total, TODAY), *history) == [f"goals-{id_}" for id_ in expected]


def test_the_first_game_of_a_day_is_not_praised_for_being_its_best():
    assert news(scored(100, TODAY), scored(190)) == ["goals-record-stands"]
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
    assert bests(daily(190, TODAY), before, scored(199)) == ["goals-set-daily"]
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
    assert bests(scored(100, loss=39), first, scored(100, loss=None)) == []


def test_a_coached_game_sets_only_the_coached_best():
    history = scored(200), scored(150, coached=True)
    game = scored(410, TODAY, loss=0, coached=True)
    assert news(game, *history) == ["goals-set-coached", "goals-record-kept"]
    assert news(scored(140, coached=True), *history) == ["goals-coached-stands"]


def test_a_feat_is_announced_the_first_time_and_a_rare_one_every_time():
    def game(**more):
        return scored(199, **{"boxes": {"yacht": 50}} | more)

    first = game()
    assert "goals-feats-new" in news(first, scored(250))
    assert "goals-feats-new" not in news(game(), first, scored(250))
    flawless = game(loss=0)
    assert news(game(loss=0), flawless, scored(250)) == ["goals-feats-again", "feat-flawless"]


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
    feats = showing(game).do("records.page")["logbook"]["feats"]
    impossible = {"upper-bonus", "yachts-2", "served", "box-double_yacht"}
    assert not impossible & {feat["id"] for feat in feats}
