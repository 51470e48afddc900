from functools import cache
from random import Random

import pytest

from bench.styles import TUNED_ON
from support.app import App
from support.texts import worded
from tasks.samples import many_games, saved_game
from yacht import notation, review, simulation
from yacht.app.pages.progress.chart import skill_history
from yacht.app.services.skill import grades, ranks, skill, wording
from yacht.app.storage import codec, summary
from yacht.app.storage.transaction import Transaction
from yacht.coach.habits import drills, findings
from yacht.coach.habits.catalogue import HABITS
from yacht.coach.habits.findings import Tally
from yacht.coach.habits.situation import Situation
from yacht.rules import MAIN, RULE_SETS, find

PERFECT = 254.587729


@cache
def in_style(style, number):
    blank = saved_game(number, steps=0)
    moves = notation.write(simulation.play(TUNED_ON[style], blank.seed).moves)
    return grades.graded(summary.refreshed(blank._replace(moves=moves, status="closed")))


def with_losses(*losses):
    return [
        summary.graded(game, loss, grades.VERSION)
        for game, loss in zip(many_games(len(losses)), losses, strict=True)
    ]


def promotion(app, saved):
    context = app._context([{"index": True}], False)
    said = skill.promotion(Transaction(context), saved)
    return said and worded([said])[0]


def test_a_newcomer_is_told_how_to_begin():
    page = App(saved_game(1, coached=True), saved_game(2, seats=2)).do("progress.page")
    assert (page["skill"], page["habits"], page["history"]) == (None, [], None)
    assert page["status"]["id"] == "progress-empty"
    assert [step["hook"] for step in page["steps"]] == ["play", "practise"]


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
    assert ranks.next_rank(rules, ranks.perfect_mean(rules)) is None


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
    tx = Transaction(app._context([{"index": True}], False))
    assert skill.promotion(tx, game) is None
    assert tx.changes["cache"] == {game.id: codec.write(grades.graded(game))}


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
    replay = summary.graded(saved_game(8, seed=seen.seed, origin="link"), 0, grades.VERSION)
    without, with_replay = App(earlier, seen), App(earlier, seen, replay)
    for app in (without, with_replay):
        app.do("grading.resume")
        app.idle()
    assert with_replay.do("progress.page") == without.do("progress.page")


def test_a_first_game_on_a_links_dice_counts():
    game = summary.graded(saved_game(8, origin="link"), 10, grades.VERSION)
    assert App(game).do("progress.page")["skill"]["value"] == pytest.approx(PERFECT - 10)


def test_a_beginner_hears_of_the_bonus_and_then_of_their_own_habit():
    games = [in_style("never holds a die", number) for number in range(4)]
    page = App(*games).do("progress.page")
    first = page["habits"][0]
    assert worded([page["bonus"]["text"], first["name"]]) == [
        "You earn it in 0% of your games, and perfect play in 68%. "
        "Three dice in each upper box make the 63 that it takes, and it pays 35.",
        "Rolling all five dice again",
    ]
    assert worded([first["example"]["played"]]) == ["You: roll all five"]
    assert worded([first["rule"]])[0].startswith("Keep something from your roll. With ")
    loss = sum(review.review(game.replay()).loss for game in games) / len(games)
    assert 0.9 * loss < sum(habit["price"] for habit in page["habits"]) < loss + 0.2


def test_the_bonus_is_not_brought_up_on_too_little_or_where_there_is_none():
    two = [in_style("never holds a die", number) for number in range(2)]
    generala = [saved_game(number, rules="generala") for number in range(4)]
    assert [App(*games).do("progress.page")["bonus"] for games in (two, generala)] == [None, None]


def test_a_habit_fades_when_its_rate_clearly_falls():
    games = [
        summary.graded(game, 9, grades.write({"two_pairs": Tally(5, slips, 2, 0, 2)}))
        for game, slips in zip(many_games(6), (5, 5, 4, 1, 1, 1), strict=True)
    ]
    (habit,) = App(*games).do("progress.page")["habits"]
    assert habit["course"]["verdict"] == "fading"
    assert worded([habit["rate"], habit["course"]["figures"]]) == [
        "It happened 17 times out of 30.",
        "Earlier 93%, lately 20%.",
    ]


def test_a_rule_is_left_out_if_it_was_never_right_in_the_players_slips():
    game = in_style("never holds a die", 0)
    tally = grades.tallies_of(game)["rolls_all"]._replace(rule_is_right=False)
    app = App(summary.graded(game, 99, grades.write({"rolls_all": tally})))
    (habit,) = app.do("progress.page")["habits"]
    assert (habit["rule"], habit["example"]["better"]) == (None, None)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_every_rule_that_can_speak_has_words_in_these_rules(rules):
    chooser, said = Random(1), {}
    for card in drills.cards_of_a_game(rules, chooser):
        for _ in range(60):
            seen = Situation(card, chooser.choices(range(1, 7), k=5), chooser.randrange(3))
            for habit, fork_of in HABITS.items():
                if (fork := fork_of(seen)).tempting and fork.instead is not None:
                    for text in wording.name(habit, rules), wording.rule(habit, seen, fork.instead):
                        said[str(text)] = text
    assert len(said) > 30
    assert all(worded(list(said.values()), "es"))


@pytest.mark.parametrize(("rules", "has_exception"), [("yacht13", True), ("yatzy", False)])
def test_a_trio_of_25_is_mentioned_only_where_there_is_one(rules, has_exception):
    seen = Situation(next(drills.cards_of_a_game(find(rules), Random(1))), (4, 4, 4, 1, 2), 0)
    assert ("25" in worded([wording.rule("lower_first", seen, "fours")])[0]) == has_exception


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


def test_a_grade_is_a_cache_and_never_a_save():
    app = App(saved_game(1))
    app.do("practice.page")
    assert (list(app.changes["cache"]), app.changes["save"]) == (list(app.games), {})


def test_a_grade_of_the_last_release_keeps_its_loss_until_it_is_graded_again():
    game = saved_game(1)
    app = App(summary.graded(game, 12.5, "1a7,2,31,12,20d25"))
    page = app.do("progress.page")
    assert (page["skill"]["value"], page["habits"]) == (pytest.approx(PERFECT - 12.5), [])
    app.idle()
    assert app.games[game.id] == codec.write(grades.graded(game))


def test_a_game_that_cannot_be_graded_holds_up_no_other():
    sound, other = saved_game(1), saved_game(2)
    damaged = summary.with_summary(other._replace(moves="rrrr"), summary.of(other))
    app = App(sound, damaged)
    app.do("grading.resume")
    app.idle()
    assert list(app.games.values()) == [codec.write(grades.graded(sound)), codec.write(damaged)]


def test_every_habit_has_a_letter_in_the_grade():
    tallies = dict.fromkeys([*HABITS, None], Tally(2, 1))
    assert grades.read(grades.write(tallies)) == tallies


def test_a_grades_text_reads_back():
    tallies = findings.of_game(review.decisions(saved_game(1).replay(), 0))
    read = grades.read(grades.write(tallies))
    assert list(read) == list(tallies)
    assert [[*read[habit]] for habit in read] == [
        pytest.approx([*tally], abs=0.05) for tally in tallies.values()
    ]
    assert grades.read("2A7,2,31,12,20d25") == {
        "two_pairs": Tally(7, 2, 3.1, 12, 2, True),
        "stray_die": Tally(25),
    }
    assert [grades.read(text) for text in ("", "1a7", "2a1,2", "2a7,2,31", "2!1")] == [None] * 5


def test_a_player_whose_rules_have_no_coach_is_told_why_there_is_no_skill():
    app = App()
    app.open()
    app.start(rules="yatzy:upper_bonus=100")
    app.finish()
    assert app.do("progress.page")["status"]["id"] == "progress-no-coach"
