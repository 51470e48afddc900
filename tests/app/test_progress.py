from functools import cache
from random import Random

import pytest

from bench import lessons
from support.app import App
from support.texts import worded
from tasks.samples import many_games, saved_game
from yacht import notation, playbook, review, simulation
from yacht.app.pages.progress.chart import skill_history
from yacht.app.services.skill import grades, ranks, skill
from yacht.app.services.skill.grades import FINE_POINTS, Tally
from yacht.app.services.skill.standings import standings
from yacht.app.storage import codec, summary
from yacht.coach.playbook.patterns import STOPS
from yacht.rules import MAIN, RULE_SETS, find

PERFECT = 254.587729

LESSONS = [lesson.id for lesson in playbook().lessons]
NO_MISTAKES = grades.write(MAIN, {})


@cache
def knowing(known, number):
    """A graded game of a player who follows the first so many lessons."""
    blank = saved_game(number, steps=0)
    moves = notation.write(simulation.play(playbook().knowing(known).choose, blank.seed).moves)
    return grades.graded(summary.refreshed(blank._replace(moves=moves, status="closed")))


def hourly(count):
    """Games that share their moves, since only their grades matter."""
    (game,) = many_games(1)
    times = [f"2026-01-{1 + n // 24:02}T{n % 24:02}:00:00.000+00:00" for n in range(count)]
    return [game._replace(id=f"{n:012x}", began=began) for n, began in enumerate(times)]


def with_losses(*losses):
    pairs = zip(hourly(len(losses)), losses, strict=True)
    return [summary.graded(game, loss, NO_MISTAKES) for game, loss in pairs]


def with_costs(*costs):
    """A game for each of these dictionaries of what breaking a lesson cost."""
    games = []
    for game, lost in zip(hourly(len(costs)), costs, strict=True):
        tallies = {id_: Tally(lost.get(id_, 0)) for id_ in LESSONS}
        games.append(summary.graded(game, sum(lost.values()), grades.write(MAIN, tallies)))
    return games


def rows_of(games):
    return App(*games).do("progress.page")["course"]["lessons"]


def promotion(app, saved):
    app.shown = codec.write(saved)
    news = app.do("goals.news")
    said = next((m for m in [news["headline"], *news["more"]] if "skill" in str(m)), None)
    return said and worded([said])[0]


def test_a_newcomer_is_told_how_to_begin():
    page = App(saved_game(1, coached=True), saved_game(2, seats=2)).do("progress.page")
    assert (page["skill"], page["history"], page["status"]["id"]) == (None, None, "progress-empty")
    rows = page["course"]["lessons"]
    assert [row["lesson"]["id"] for row in rows] == LESSONS
    assert [row["state"] for row in rows[:2]] == ["next", "open"]


def test_skill_is_perfect_play_less_the_loss_of_the_last_thirty_games():
    shown = App(*with_losses(200, *[20, 30] * 15)).do("progress.page")["skill"]
    assert (shown["value"], shown["margin"]) == (pytest.approx(PERFECT - 25), 2)
    assert worded([shown["rankName"], shown["distance"]]) == [
        "Navigator",
        "First mate is 4 points away.",
    ]
    assert shown["ladder"] == [1, 1, 1, 1, 11 / 15, 0, 0, 0]


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_rank_begins_exactly_where_the_distance_to_it_ends(rules):
    lowest, *others = ranks.ladder(rules)
    assert ranks.rank_of(rules, -20) == lowest
    for rank in others:
        assert ranks.rank_of(rules, rank.start - 0.4) == rank
        assert ranks.distance(rules, rank.start - 0.6)["args"] == {"points": 1, "rank": rank.name}
    assert ranks.distance(rules, ranks.perfect_mean(rules))["id"] == "skill-highest"


def test_a_promotion_is_told_once_by_the_game_that_earned_it_whatever_was_played_since():
    games = with_losses(*[48, 52] * 10, *[18, 22] * 10)
    app = App(*games)
    said = {number: text for number, game in enumerate(games) if (text := promotion(app, game))}
    assert said == {33: "Promoted to Navigator!"}


def test_skill_that_drifts_over_a_rank_is_no_promotion():
    losses = [50, 10, *[30, 42] * 30]
    skills = [skill.estimate(MAIN, losses[:games]).value for games in range(1, len(losses))]
    assert len({ranks.rank_of(MAIN, value) for value in skills}) > 1
    assert not any(skill.new_rank(MAIN, losses[:games]) for games in range(len(losses)))


def test_a_game_that_has_just_ended_is_graded_at_once():
    app = App(game := saved_game(1))
    app.shown = codec.write(game)
    app.do("goals.grade")
    assert app.changes["cache"] == {game.id: codec.write(grades.graded(game))}


def test_a_days_game_that_does_not_count_leaves_skill_alone():
    counted, late = (
        summary.graded(saved_game(1, seed=f"daily-{day}", origin="daily"), 10)
        for day in ("2026-01-05", "2025-12-01")
    )
    assert App(counted).do("progress.page")["skill"]["value"] == pytest.approx(PERFECT - 10)
    assert App(late).do("progress.page")["skill"] is None


@pytest.mark.parametrize("first", [{}, {"coached": True}, {"steps": 9, "status": "abandoned"}])
def test_replaying_known_dice_does_not_raise_skill(first):
    earlier, seen = with_losses(80)[0], saved_game(7, **first)
    replay = summary.graded(saved_game(8, seed=seen.seed, origin="link"), 0, NO_MISTAKES)
    without, with_replay = App(earlier, seen), App(earlier, seen, replay)
    for app in (without, with_replay):
        app.do("grading.advance")
        app.idle()
    assert with_replay.do("progress.page") == without.do("progress.page")


def test_a_first_game_on_a_links_dice_counts():
    game = summary.graded(saved_game(8, origin="link"), 10, NO_MISTAKES)
    assert App(game).do("progress.page")["skill"]["value"] == pytest.approx(PERFECT - 10)


@pytest.mark.parametrize("known", [0, 1, 4])
def test_the_lessons_and_the_fine_points_add_up_to_the_loss(known):
    games = [knowing(known, number) for number in range(3)]
    course = App(*games).do("progress.page")["course"]
    loss = sum(review.review(game.replay()).loss for game in games) / len(games)
    named = sum(row["cost"] for row in course["lessons"])
    assert named + course["finePoints"] == pytest.approx(loss, abs=0.2)
    assert [row["state"] for row in course["lessons"]].count("next") == 1
    assert named > (0.85 * loss if known < 2 else 0)


def test_a_player_who_never_rolls_again_is_not_said_to_keep_the_rules_of_holding():
    rows = rows_of([knowing(0, number) for number in range(3)])
    rolling = [rule.id for rule in playbook().holds if rule.pattern not in STOPS]
    holds = [row for row in rows if row["lesson"]["id"] in rolling]
    assert rows[0]["state"] == "next"
    assert {row["standing"]["id"] for row in holds} == {"progress-unseen"}


def test_a_player_of_the_whole_playbook_keeps_every_lesson_even_one_that_says_to_stop():
    games = [grades.tallies_of(knowing(len(LESSONS), number)) for number in range(30)]
    found = standings(playbook(), games)
    assert [each.id for each in found if not each.is_kept] == []


def test_a_lessons_example_is_a_mistake_against_it():
    game, first = knowing(0, 0), rows_of([knowing(0, 0)])[0]
    decision = review.decisions(game.replay(), 0)[int(first["steps"][1]["href"].split("=")[-1])]
    lesson, saved, _ = playbook().split(*decision)
    assert (lesson, saved >= 1) == (LESSONS[0], True)


def test_the_next_lesson_is_the_first_that_is_broken_unless_one_costs_far_more():
    def upcoming(*costs):
        rows = rows_of(with_costs(dict(zip(LESSONS, costs, strict=False))))
        return [place for place, row in enumerate(rows) if row["state"] == "next"]

    assert [upcoming(0, 5, 9), upcoming(0, 2, 9), upcoming(0.2)] == [[1], [2], []]


@pytest.mark.parametrize("games_since", [10, 200])
def test_a_lesson_that_was_learnt_stays_on_show_with_what_it_gained(games_since):
    row = rows_of(with_costs(*[{LESSONS[1]: 12}] * 8, *[{}] * games_since))[1]
    assert row["state"] == "kept"
    assert worded([row["gain"]]) == ["Learnt! You lose 12 points a game less here than you did."]


def test_a_player_who_never_changes_is_seldom_told_of_a_change():
    pool, chooser = [grades.tallies_of(game) for game in many_games(20)], Random(1)
    histories = [chooser.choices(pool, k=60) for _ in range(60)]
    looks = range(10, 61, 10)
    assert sum(any(lessons.claims_a_change(h[:n]) for n in looks) for h in histories) <= 3
    assert lessons.claims_a_change([*pool, *[{LESSONS[0]: Tally(0)}] * 20])


def test_house_rules_have_their_games_lessons_and_no_claim_of_their_worth():
    rows = App().do("progress.page", rules="yacht13:joker=none,yacht_bonus=0")["course"]["lessons"]
    assert [(row["lesson"]["id"], row["worth"]) for row in rows] == [(n, None) for n in LESSONS]


def test_each_rule_set_has_its_own_page_and_the_latest_opens():
    app = App(*with_losses(10), summary.graded(saved_game(5, rules="generala"), 20, "2"))
    tabs = app.do("progress.page")["ruleSets"]
    assert [(tab["rules"], tab["isChosen"]) for tab in tabs] == [
        ("yacht13", False),
        ("generala", True),
    ]
    assert app.do("progress.page", rules="yacht13")["skill"]["value"] == pytest.approx(PERFECT - 10)


def test_games_without_a_coach_are_neither_graded_nor_shown():
    game = summary.refreshed(saved_game(1)._replace(rules=find("yacht13:yacht=60"), summary=None))
    app = App(game)
    assert (app.do("progress.page")["skill"], app.later, promotion(app, game)) == (None, {}, None)


def test_the_chart_has_at_most_sixty_points_and_calls_only_a_real_change():
    rising = skill_history([100 + game / 10 + game % 2 for game in range(601)], PERFECT)
    level = skill_history([200, 150, 210, 160, 205], PERFECT)
    assert (len(rising["chart"]["points"]), rising["gain"], level["gain"]) == (55, 30, 0)
    assert worded([rising["caption"], level["caption"]]) == [
        "Since game 302, you have played 30 points a game better than before. "
        "Each dot is the average of 11 games.",
        "No clear change over 5 games.",
    ]


def test_grading_in_steps_gives_the_whole_grade_and_changes_nothing_else():
    games = [saved_game(1), saved_game(2, coached=True), saved_game(3, seats=2)]
    app = App(*games)
    assert not app.do("progress.page")["isFinal"]
    app.idle()
    expected = [*map(grades.graded, games[:2]), games[2]]
    assert list(app.games.values()) == list(map(codec.write, expected))
    assert app.do("progress.page")["isFinal"]
    assert not app.later


def test_the_games_that_a_page_awaits_are_graded_before_any_other_batch():
    app = App(*[game._replace(summary=None) for game in many_games(3)])
    first, *_ = app.games
    app.do("grading.advance", ids=[first])
    while app.later.get("grading.advance", {}).get("ids"):
        app.do("grading.advance", **app.later.pop("grading.advance"))
    # The batch has ended and has asked for the next, when the page loads again.
    assert app.later
    app.do("progress.page")
    assert [set(work["ids"]) for work in app.later.values()] == [app.games.keys() - {first}]


def test_a_grade_is_a_cache_and_never_a_save():
    app = App(saved_game(1))
    app.do("practice.page")
    assert (list(app.changes["cache"]), app.changes["save"]) == (list(app.games), {})


def test_a_grade_of_the_last_release_keeps_its_loss_until_it_is_graded_again():
    game = saved_game(1)
    app = App(summary.graded(game, 12.5, "2a7,2,31,12,20d25"))
    page = app.do("progress.page")
    assert (page["skill"]["value"], page["isFinal"]) == (pytest.approx(PERFECT - 12.5), False)
    app.idle()
    assert app.games[game.id] == codec.write(grades.graded(game))


def test_a_game_that_cannot_be_graded_holds_up_no_other():
    sound, other = saved_game(1), saved_game(2)
    damaged = summary.with_summary(other._replace(moves="rrrr"), summary.of(other))
    app = App(sound, damaged)
    app.do("grading.advance")
    app.idle()
    assert list(app.games.values()) == [codec.write(grades.graded(sound)), codec.write(damaged)]


def test_a_grades_text_is_short_and_reads_back():
    tallies = {LESSONS[0]: Tally(12, 2), LESSONS[2]: Tally(0), FINE_POINTS: Tally(0.7)}
    text = grades.write(MAIN, tallies)
    assert text[4:] == ":120c,,0" + "," * (len(LESSONS) - 2) + "7"
    assert grades.read(MAIN, text) == tallies
    unfit = ("", "2a7", text[:-2], text.replace("120c", "c"), "x" + text[1:])
    assert [grades.read(MAIN, text) for text in unfit] == [None] * 5
    assert max(len(summary.of(game).grade) for game in many_games(5)) < 60


def test_a_player_whose_rules_have_no_coach_is_told_why_there_is_no_skill():
    app = App()
    app.open()
    app.start(rules="yatzy:upper_bonus=100")
    app.finish()
    assert app.do("progress.page")["status"]["id"] == "progress-no-coach"
