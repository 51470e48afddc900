"""The daily game: midnight, time zones, first tries and streaks."""

import pytest

from support import scores
from support.app import TODAY, App, ask, lines, refusal
from support.duels import link_of
from support.texts import messages_in, worded
from tasks.samples import saved_game
from yacht.app.storage import codec, policy
from yacht.app.vocabulary import days

TOMORROW, DAY_AFTER = "2026-12-26", "2026-12-27"


def daily(number, day, played=None, **fields):
    began = f"2026-12-{played or day}T09:00:{number:02}+01:00"
    fields = {"origin": "daily", "seed": f"daily-2026-12-{day}", "began": began} | fields
    return saved_game(number, **fields)


def calendar(app, month=None):
    return app.do("daily.calendar", month=month)


def figures(app):
    return {tile["hook"]: tile["value"] for tile in calendar(app)["tiles"]}


def streak_at_the_end(app):
    """As the ending says it. None if it says that the game does not count."""
    said = {message["id"]: message for message in messages_in(app.do("goals.news"))}
    return None if "daily-not-counting" in said else said["daily-streak-of"]["args"]["days"]


def test_todays_game(app):
    assert (app.open("daily")["kind"], app.view["tags"][0]["args"]["number"]) == ("daily", 359)
    app.press("roll")
    assert (app.stored["seed"], app.stored["origin"]) == (f"daily-{TODAY}", "daily")


@pytest.mark.parametrize("earlier", [[], [daily(1, 20, played=24, steps=4)]])
def test_once_rolled_in_it_stays_across_midnight_and_a_reload_and_counts(earlier):
    app = App(*earlier)
    app.open("daily")
    app.turn(12)
    app.today = TOMORROW
    app.do("games.follow")
    assert (app.reload("daily")["day"], app.view["round"]) == (TODAY, 13)
    assert app.another_tab().open("daily")["day"] == TOMORROW
    app.finish()
    assert streak_at_the_end(app) == 1
    assert "abandoned" not in app.statuses


@pytest.mark.parametrize("op", ["games.follow", "table.roll"])
def test_not_yet_rolled_in_it_moves_on_at_midnight(app, op):
    app.open("daily")
    app.today = TOMORROW
    app.do(op)
    assert (app.view["day"], app.view["kind"]) == (TOMORROW, "daily")
    assert app.view["moves"] == (op == "table.roll")


def test_yesterdays_can_be_made_up_and_a_challenge_on_it_stays(app):
    app.open(f"daily={TODAY}&beat=200")
    app.today = TOMORROW
    app.do("games.follow")
    assert (app.view["day"], app.view["kind"], app.notices) == (TODAY, "daily", [])
    assert (app.open(f"daily={TODAY}")["kind"], app.press("roll")["day"]) == ("daily", TODAY)
    assert policy.is_made_up(codec.read(app.text))


def test_a_challenge_that_comes_too_late_says_so_before_its_first_roll(app):
    app.open(f"daily={TODAY}&beat=200")
    app.today = DAY_AFTER
    view = app.press("roll")
    assert (view["moves"], view["kind"], view["beat"]) == (0, "practice", 200)
    assert app.notices == ["day_passed"]
    assert app.press("roll")["moves"] == 1


def test_an_earlier_day_is_practice_from_the_start_and_stays(app):
    assert app.open("daily=2026-12-01")["kind"] == "practice"
    app.today = TOMORROW
    assert (app.press("roll")["day"], app.view["moves"]) == ("2026-12-01", 1)


def test_tomorrows_opens_from_a_link_and_counts_as_that_days(app):
    assert app.open(f"daily={TOMORROW}")["kind"] == "daily"
    app.finish()
    id_, app.today = app.view["id"], TOMORROW
    assert app.another_tab().open("daily")["id"] == id_
    assert calendar(app)["month"]["days"][25]["state"] == "counted"
    app.open("daily=2026-12-28")
    assert app.notices == ["future_day"]


@pytest.mark.parametrize("fragment", ["daily", f"daily={TODAY}", f"seed=daily-{TODAY}"])
@pytest.mark.parametrize("steps", [5, None])
def test_any_way_to_a_days_dice_finds_the_game_begun_on_them(fragment, steps):
    imported = daily(1, 25, steps=steps)
    app = App(imported)
    assert app.open(fragment)["id"] == imported.id
    assert len(app.games) == 1


def test_a_link_with_its_seed_begins_the_game_that_counts(app):
    assert app.open(f"seed=daily-{TODAY}")["kind"] == "daily"


def test_a_challenge_is_not_written_into_a_finished_day():
    app = App(game := daily(1, 25))
    before = dict(app.games)
    view = app.open("daily&beat=100")
    assert (view["id"], view["beat"], len(view["result"]["remarks"])) == (game.id, 100, 1)
    assert app.games == before


def test_playing_a_day_again_is_a_choice_and_does_not_count():
    app = App(game := daily(1, 25))
    app.open("daily")
    app.do("games.play_again", id=game.id)
    assert (app.view["kind"], app.view["moves"]) == ("practice", 0)
    assert app.reload(f"daily={TODAY}")["moves"] == 0
    app.finish()
    assert (streak_at_the_end(app), figures(app)["streak"]) == (None, 1)
    assert app.open("daily")["id"] == game.id


def test_a_game_that_version_1_abandoned_unasked_can_be_finished():
    app = App(daily(1, 25, steps=9, status="abandoned"))
    assert app.open("daily")["moves"] == 9
    app.finish()
    assert streak_at_the_end(app) == 1


@pytest.mark.parametrize("op", ["delete", "erase"])
def test_deleting_todays_game_gives_no_second_try(op):
    app = App(daily(1, 24), game := daily(2, 25))
    args = {"id": game.id} if op == "delete" else {}
    app.open()
    app.do(f"history.{op}", **args)
    assert (streak_warned_of(app), len(app.games)) == ([2], 2)
    app.do(f"history.{op}", confirmed=True, **args)
    shown = calendar(app)
    assert (shown["about"]["id"], shown["month"]["days"][24]["state"]) == ("daily-erased", "erased")
    assert app.open("daily")["kind"] == "practice"
    assert app.do("goals.stakes")["caution"]["id"] == "daily-not-counting"
    app.finish()
    assert streak_at_the_end(app) is None


def test_deleting_a_first_try_does_not_promote_the_second():
    app = App(first := daily(1, 25), daily(2, 25))
    app.do("history.delete", confirmed=True, id=first.id)
    assert figures(app) == {"streak": 0}


def test_deleting_a_game_outside_the_streak_does_not_speak_of_it():
    app = App(old := daily(1, 20), daily(2, 25))
    app.do("history.delete", id=old.id)
    assert streak_warned_of(app) == []


def test_seeing_the_dice_under_other_rules_spends_the_try(app):
    app.open(f"seed=daily-{TODAY}&rules=generala")
    app.press("roll")
    assert app.open("daily")["kind"] == "practice"


@pytest.mark.parametrize(
    ("games", "streak", "longest"),
    [
        (lambda: [daily(1, 23), daily(2, 24), daily(3, 25)], 3, 3),
        (lambda: [daily(1, 23), daily(2, 24)], 2, 2),
        (lambda: [daily(1, 22), daily(2, 23)], 2, 2),
        (lambda: [daily(1, 21), daily(2, 22)], 0, 2),
        (lambda: [daily(1, 23), daily(2, 24, played=25), daily(3, 25)], 3, 3),
        (lambda: [daily(1, 22), daily(2, 23, played=25), daily(3, 24)], 1, 1),
        (lambda: [daily(1, 25), daily(2, 26, played=25)], 2, 2),
        (lambda: [daily(1, 25, steps=3), daily(2, 25)], 1, 1),
        (lambda: [daily(1, 25, origin="link"), daily(2, 25)], 0, 0),
    ],
    ids=[
        "unbroken",
        "today to play",
        "yesterday to make up",
        "broken",
        "made up",
        "late",
        "early",
        "two devices",
        "seen by a link",
    ],
)
def test_the_streak(games, streak, longest):
    played = policy.counted_dailies(lines(*games()))
    assert (len(days.current_run(played, TODAY)), len(days.longest_run(played, TODAY))) == (
        streak,
        longest,
    )


def test_a_game_played_with_the_clock_a_year_ahead_does_no_harm():
    ahead = [scores.daily(400, f"2027-12-{day}") for day in (23, 24, 25)]
    assert figures(App(*ahead)) == {"streak": 0}
    assert days.current_run([game.day for game in ahead], TODAY) == []
    app = App(*ahead, scores.daily(200, "2026-12-24"), scores.daily(400, "2026-12-29"))
    assert figures(app) == {"streak": 1}
    month = calendar(app)["month"]
    assert (month["later"], month["days"][28]["state"]) == (None, "closed")


def test_the_calendar():
    app = App(daily(1, 22), daily(2, 23, played=25), daily(3, 24, steps=3))
    december = calendar(app)["month"]
    states = [day["state"] for day in december["days"]]
    assert states[20:] == ["open", "counted", "practice", "playing", "open"] + ["closed"] * 6
    assert (december["earlier"], december["later"]) == ("2026-11", None)
    february, january = (calendar(app, month)["month"] for month in ("2026-02", "2026-01"))
    assert (len(february["days"]), february["later"], january["earlier"]) == (28, "2026-03", None)


def test_each_day_is_shaded_by_its_score():
    totals = {"01": 149, "02": 150, "03": 249, "04": 250, "05": 495}
    games = [scores.daily(total, f"2026-12-{day}") for day, total in totals.items()]
    late = scores.daily(600, "2026-12-07", played=TODAY)
    app = App(*games, scores.daily(500, "2026-12-06", coached=True), late)
    assert figures(app) == {"streak": 0, "longest": 6}
    shown = calendar(app)
    assert [day["shade"] for day in shown["month"]["days"][:8]] == [0, 1, 2, 3, 4, 4, None, None]


@pytest.mark.parametrize(
    ("locale", "reported", "first", "blanks"),
    [
        ("es-ES", 1, "2026-11-30", 1),
        ("es-MX", 7, "2026-11-29", 2),
        ("es-MX", None, "2026-11-29", 2),
        ("ar-EG", None, "2026-11-28", 3),
        ("de", None, "2026-11-30", 1),
    ],
)
def test_the_calendar_starts_on_the_regions_first_weekday(app, locale, reported, first, blanks):
    app.device |= {"locale": locale, "firstWeekday": reported}
    month = calendar(app)["month"]
    assert (month["weekdays"][0]["day"], month["blanks"]) == (first, blanks)


def test_the_daily_game_has_no_other_rules():
    assert refusal(ask, "duel.pasted", text="#daily&rules=yatzy", today=TODAY) == "bad_link"


def streak_warned_of(app):
    body = app.question["body"]
    return [said["args"]["days"] for said in body if said.get("id") == "history-breaks-streak"]


def friends_link(day):
    game = daily(9, day)
    return link_of(game, "Eva")


def test_a_reload_on_the_morning_after_a_finished_game_brings_the_new_days(app):
    app.open("daily")
    app.finish()
    assert app.reload("daily")["result"]
    app.today = TOMORROW
    assert (app.reload("daily")["day"], app.view["moves"]) == (TOMORROW, 0)


def test_a_friends_link_in_another_tab_joins_the_table_that_waits_in_this_one(app):
    app.open("daily")
    app.another_tab().open(friends_link(25))
    assert (app.press("roll")["rivals"], app.view["kind"], len(app.games)) == (1, "daily", 1)


def test_a_duel_that_midnight_overtakes_says_so_once(app):
    app.open(friends_link(25))
    app.today = DAY_AFTER
    app.do("games.follow")
    assert (app.notices, app.view["kind"]) == (["day_passed"], "practice")
    assert (app.press("roll")["moves"], app.notices) == (1, [])


def test_a_link_that_came_days_early_does_not_spend_the_try(app):
    assert app.open(friends_link(28))["kind"] == "practice"
    app.today = "2026-12-28"
    assert (app.another_tab().open("daily")["kind"], len(app.games)) == ("daily", 1)


def test_a_tab_that_slept_through_a_game_and_its_deletion_gives_no_second_try(app):
    asleep = app.another_tab()
    asleep.open("daily")
    app.open("daily")
    app.do("history.delete", confirmed=True, id=app.press("roll")["id"])
    assert (asleep.press("roll")["kind"], asleep.view["moves"]) == ("practice", 0)


def test_an_imported_game_that_version_1_abandoned_can_be_played_on_at_once(app):
    app.open("daily")
    app.games |= App(daily(1, 25, steps=1, status="abandoned")).games
    app.do("games.follow")
    assert app.press("roll")["moves"] == 2


def test_deleting_todays_game_in_progress_speaks_of_the_streak():
    app = App(daily(1, 23), daily(2, 24), game := daily(3, 25, steps=3))
    app.do("history.delete", id=game.id)
    assert streak_warned_of(app) == [2]


def reminders(app):
    steps = app.do("daily.waiting")["steps"]
    return dict(zip([s["href"] for s in steps], worded([s["label"] for s in steps]), strict=True))


def days_up_to(last, count):
    return [scores.daily(150, days.shifted(last, -back)) for back in reversed(range(count))]


def test_the_first_screen_says_that_todays_game_is_waiting(app):
    app.open()
    assert reminders(app) == {}
    app = App(*days_up_to("2026-12-24", 6))
    app.open()
    assert reminders(app) == {"#daily": "Today’s game is waiting. Streak: 6"}
    app.open("daily")
    assert (reminders(app), bool(app.do("daily.waiting")["badge"])) == ({}, True)
    app.finish()
    assert (reminders(app), app.do("daily.waiting")["badge"]) == ({}, None)


def test_a_missed_day_is_offered_until_it_is_made_up():
    app = App(*days_up_to("2026-12-23", 6))
    offer = {"#daily=2026-12-24": "Make up yesterday to keep your streak of 6"}
    app.open()
    assert (reminders(app), calendar(app)["makeUp"]["href"]) == (offer, "#daily=2026-12-24")
    app.open("daily")
    app.finish()
    assert (reminders(app), app.do("goals.news")["streak"]) == (offer, None)
    app.open("daily=2026-12-24")
    assert app.do("goals.stakes")["caution"]["id"] == "daily-still-counts"
    app.finish()
    assert worded([app.do("goals.news")["streak"]]) == ["A whole week! Streak: 8 days."]
    assert (reminders(app), calendar(app)["makeUp"], figures(app)["streak"]) == ({}, None, 8)


def test_a_streak_is_over_once_yesterday_cannot_be_made_up():
    app = App(*days_up_to("2026-12-23", 6), daily(1, 24, origin="link", steps=1))
    app.open()
    assert (figures(app)["streak"], reminders(app)) == (0, {"#daily": "Today’s game is waiting"})


@pytest.mark.parametrize("length", [6, 7, 8, 30, 100, 365])
def test_milestones_are_celebrated_and_the_shared_text_has_the_streak(length):
    app = App(scores.scored(1500), *days_up_to("2026-12-24", length - 1))
    app.open("daily")
    app.finish()
    app.do("goals.celebrate", id=app.view["id"])
    titles = [event["title"]["id"] for event in app.events if event.get("title")]
    assert titles == [f"daily-milestone-{length}"] * (length not in (6, 8))
    squares, _, streak = worded(app.do("duel.figures", id=app.view["id"]))
    assert (len(squares), streak) == (13, f"🔥 Streak: {length}")
