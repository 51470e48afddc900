"""The daily game: midnight, time zones, first tries and streaks."""

import pytest

from support.app import TODAY, App, ask, lines, refusal
from tasks.samples import saved_game

TOMORROW = "2026-12-26"


def daily(number, day, played=None, **fields):
    began = f"2026-12-{played or day}T09:00:{number:02}+01:00"
    fields = {"origin": "daily", "seed": f"daily-2026-12-{day}", "began": began} | fields
    return saved_game(number, **fields)


def calendar(index, today=TODAY, month=None):
    return ask("daily.calendar", lines=index, today=today, month=month)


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
    assert app.standing["daily"] == {"counts": True, "streak": 1}
    assert "abandoned" not in app.statuses


@pytest.mark.parametrize("op", ["games.follow", "table.roll"])
def test_not_yet_rolled_in_it_moves_on_at_midnight(app, op):
    app.open("daily")
    app.today = TOMORROW
    app.do(op)
    assert (app.view["day"], app.view["kind"]) == (TOMORROW, "daily")
    assert app.view["moves"] == (op == "table.roll")


def test_a_challenge_that_midnight_overtakes_says_so_before_its_first_roll(app):
    app.open(f"daily={TODAY}&beat=200")
    app.today = TOMORROW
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
    assert calendar(app.lines, TOMORROW)["today"]["state"] == "counted"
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
    assert app.open("daily&beat=100")["result"]["margin"] == game.position.cards[0].total - 100
    assert app.games == before


def test_playing_a_day_again_is_a_choice_and_does_not_count():
    app = App(game := daily(1, 25))
    app.open("daily")
    app.do("games.play_again", id=game.id)
    assert (app.view["kind"], app.view["moves"]) == ("practice", 0)
    assert app.reload(f"daily={TODAY}")["moves"] == 0
    app.finish()
    assert app.standing["daily"] == {"counts": False, "streak": 1}
    assert app.open("daily")["id"] == game.id


def test_a_game_that_version_1_abandoned_unasked_can_be_finished():
    app = App(daily(1, 25, steps=9, status="abandoned"))
    assert app.open("daily")["moves"] == 9
    app.finish()
    assert app.standing["daily"]["counts"]


@pytest.mark.parametrize("op", ["delete", "erase"])
def test_deleting_todays_game_gives_no_second_try(op):
    app = App(daily(1, 24), game := daily(2, 25))
    args = {"id": game.id} if op == "delete" else {}
    app.open()
    app.do(f"history.{op}", **args)
    assert (app.question["streak"], len(app.games)) == (2, 2)
    app.do(f"history.{op}", confirmed=True, **args)
    assert app.open("daily")["kind"] == "practice"
    app.finish()
    assert not app.standing["daily"]["counts"]


def test_deleting_a_first_try_does_not_promote_the_second():
    app = App(first := daily(1, 25), daily(2, 25))
    app.do("history.delete", confirmed=True, id=first.id)
    assert calendar(app.lines)["streak"] == 0


def test_deleting_a_game_outside_the_streak_does_not_speak_of_it():
    app = App(old := daily(1, 20), daily(2, 25))
    app.do("history.delete", id=old.id)
    assert (app.question["streak"], app.question["game"]["day"]) == (0, "2026-12-20")


def test_seeing_the_dice_under_other_rules_spends_the_try(app):
    app.open(f"seed=daily-{TODAY}&rules=generala")
    app.press("roll")
    assert app.open("daily")["kind"] == "practice"


@pytest.mark.parametrize(
    ("games", "streak", "longest"),
    [
        (lambda: [daily(1, 23), daily(2, 24), daily(3, 25)], 3, 3),
        (lambda: [daily(1, 23), daily(2, 24)], 2, 2),
        (lambda: [daily(1, 22), daily(2, 23)], 0, 2),
        (lambda: [daily(1, 23), daily(2, 24, played=25), daily(3, 25)], 1, 1),
        (lambda: [daily(1, 25), daily(2, 26, played=25)], 2, 2),
        (lambda: [daily(1, 25, steps=3), daily(2, 25)], 0, 0),
        (lambda: [daily(1, 25, origin="link"), daily(2, 25)], 0, 0),
    ],
    ids=["unbroken", "today to play", "broken", "late", "early", "second try", "seen by a link"],
)
def test_the_streak(games, streak, longest):
    shown = calendar(lines(*games()))
    assert (shown["streak"], shown["longestStreak"]) == (streak, longest)


def test_the_calendar():
    games = daily(1, 22), daily(2, 23, played=24), daily(3, 24, steps=3)
    december = calendar(lines(*games))
    states = [day["state"] for day in december["days"]]
    assert states[20:] == ["open", "counted", "practice", "playing", "open"] + ["closed"] * 6
    assert december["days"][21]["total"] == games[0].position.cards[0].total
    assert (december["earlier"], december["later"]) == ("2026-11", None)
    february, january = calendar([], month="2026-02"), calendar([], month="2026-01")
    assert (len(february["days"]), february["later"], january["earlier"]) == (28, "2026-03", None)


def test_the_daily_game_has_no_other_rules():
    assert refusal(ask, "games.pasted", text="#daily&rules=yatzy", today=TODAY) == "bad_link"


def friends_link(day):
    game = daily(9, day)
    return App(game).do("duel.share", id=game.id, name="Eva")["fragment"]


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
    app.today = TOMORROW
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
    assert app.question["streak"] == 2


def test_a_round_that_can_still_be_played_otherwise_gets_no_square(app):
    app.open("daily")
    app.finish()
    assert len(ask("duel.headline", game=app.text)["rounds"]) == 12
    app.do("games.leave")
    assert len(ask("duel.headline", game=app.text)["rounds"]) == 13
