"""The review and its board, as the page asks for them."""

from itertools import pairwise

import pytest

import yacht
from support.app import ask, lines, refusal
from support.hinted import follow_hints
from support.play import random_game
from support.reference import GAMES
from tasks.samples import saved_game
from yacht import computer, notation
from yacht.app.players import Player
from yacht.app.storage import codec, summary
from yacht.game import Game, Roll
from yacht.rules import RULE_SETS


def review_of(saved, seat=0):
    return ask("review.of_seat", game=codec.write(saved), fragment=f"seat={seat}")


def stored(game, **fields):
    seats, moves = len(game.position.cards), notation.write(game.moves, game.rules)
    return saved_game(0, seats, rules=game.rules, seed=game.seed, moves=moves, **fields)


@pytest.mark.parametrize("case", GAMES, ids=lambda case: case.seed)
def test_the_sum_as_shown_is_another_solvers(case):
    review = review_of(saved_game(0, seed=case.seed, moves=case.moves))
    other = {"par": 254.6, "luck": case.luck, "loss": case.loss, "total": case.totals[-1]}
    assert review["shown"] == pytest.approx(other, abs=0.15)
    costs = [each["judgement"]["cost"] for each in review["decisions"]]
    assert sum(costs) == pytest.approx(case.loss, abs=0.15)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_board_is_the_real_position_and_a_second_try_is_judged_alike(rules):
    game = random_game(5, seats=2, rules=rules)
    review = review_of(stored(game), seat=1)
    steps = [step for step in game.steps if step.before.seat == 1 and step.before.dice]
    for (before, move, _), shown in zip(steps, review["decisions"], strict=True):
        board, judgement = shown["board"], shown["judgement"]
        cells = board["column"]["cells"].items()
        points = {box: cell["points"] for box, cell in cells if "points" in cell}
        assert points == {**before.card.boxes, **before.options}
        assert (board["round"], board["spot"]["dice"]) == (before.round + 1, list(before.dice))
        tried = list(move.held) if isinstance(move, Roll) else move
        assert ask("board.judge", spot=board["spot"], move=tried) == judgement
        assert judgement["chosenPlaces"] == (tried if isinstance(move, Roll) else [])

    opening = review["decisions"][review["first"]]
    assert opening["judgement"]["cost"] == max(d["judgement"]["cost"] for d in review["decisions"])
    best = opening["judgement"]["best"]["box"] or opening["judgement"]["bestPlaces"]
    again = ask("board.judge", spot=opening["board"]["spot"], move=best)
    assert (again["isRight"], again["cost"], opening["judgement"]["isRight"]) == (True, 0, False)
    assert all(a["progress"] < b["progress"] for a, b in pairwise(review["decisions"]))
    assert review["rating"] == "costly"


@pytest.mark.parametrize(
    ("move", "change", "code"),
    [
        ("ones", {}, "box_filled"),
        ("straight", {}, "bad_box"),
        ([0, 1, 2, 3, 4], {}, "all_held"),
        ([5], {}, "bad_hold"),
        ([0], {"rollsLeft": 0}, "no_rolls_left"),
    ],
)
def test_an_illegal_try_is_refused(move, change, code):
    spot = {"rules": "yacht13", "boxes": {"ones": 2}, "yachtBonuses": 0, "target": None}
    spot |= {"dice": [1, 2, 3, 4, 6], "rollsLeft": 1} | change
    assert refusal(ask, "board.judge", spot=spot, move=move) == code


def test_following_every_hint_loses_nothing_and_scores_what_the_coach_does(app):
    app.open("seed=hints")
    follow_hints(app)
    review = ask("review.of_seat", game=app.text, fragment="")
    assert (review["loss"], review["rating"]) == (0, "flawless")
    assert review["perfect"] == app.view["seats"][0]["total"]


def test_the_perfect_computers_moves_for_the_win_are_risks():
    def played(seed):
        game = Game.replay(seed, 2)
        while not (position := game.position).is_over:
            game = game.play(computer.choose(position, ["good", "perfect"][position.seat]))
        return game

    game = next(game for game in map(played, "abcdefgh") if review_of(stored(game), 1)["loss"] > 1)
    as_bot = review_of(stored(game, players=(Player(), Player("", "perfect"))), seat=1)
    assert as_bot["rating"] == "flawless"
    assert as_bot["risked"] == pytest.approx(as_bot["loss"], abs=0.1)
    assert review_of(stored(game), seat=1)["rating"] != "flawless"


def test_only_an_ended_game_and_its_seats_have_a_review():
    assert refusal(review_of, saved_game(1, steps=5)) == "still_playing"
    assert refusal(review_of, saved_game(1), seat=1) == "bad_link"


def test_a_link_can_name_the_decision_to_open_on():
    game = codec.write(saved_game(1))
    assert ask("review.of_seat", game=game, fragment="decision=2")["first"] == 2
    assert refusal(ask, "review.of_seat", game=game, fragment="decision=39") == "bad_link"


def test_a_game_abandoned_before_any_decision_is_not_rated():
    record, game = saved_game(0), saved_game(1, steps=1, status="abandoned")
    review = review_of(game)
    assert (review["ending"], review["rating"], review["choices"]) == ("abandoned", None, 0)
    assert (review["luck"], review["loss"], review["perfect"]) == (0, 0, None)
    assert ask("review.chase", game=codec.write(game), lines=lines(record, game)) is None


def test_an_abandoned_game_stops_where_it_was_heading():
    game = next(
        game
        for steps in range(9, 14)
        if not (game := saved_game(1, steps=steps, status="abandoned")).position.dice
    )
    heading = yacht.expected(game.position.card)
    assert review_of(game)["shown"]["total"] == pytest.approx(heading, abs=0.06)


def test_a_generala_servida_ends_the_review_without_a_rating():
    games = (random_game(seed, seats=6, rules="generala") for seed in range(200))
    game = next(game for game in games if game.position.served_by is not None)
    review = review_of(stored(game), seat=game.position.served_by)
    assert (review["ending"], review["rating"], review["perfect"]) == ("served", None, None)
    assert review["decisions"][-1]["board"]["round"] == game.position.round


def test_the_usual_loss_is_of_other_unhinted_games_under_the_same_rules():
    def graded(number, loss, **fields):
        return summary.graded(saved_game(number, **fields), loss, "")

    game = graded(0, 99)
    others = [graded(1, 10), graded(2, 20), graded(3, 0, coached=True), graded(4, 7, rules="yatzy")]
    assert ask("review.usual_loss", game=codec.write(game), lines=lines(game, *others)) == 15
    assert ask("review.usual_loss", game=codec.write(game), lines=lines(game)) is None


@pytest.mark.parametrize("number", range(1, 6))
def test_the_chase_names_the_steepest_fall_of_its_own_curve(number):
    game = saved_game(number, origin="link", beat=400)
    chase = ask("review.chase", game=codec.write(game), lines=[])
    curve, falls = chase["curve"], [a - b for a, b in pairwise(chase["curve"])]
    assert (len(curve), curve[-1], chase["isReached"]) == (14, 0, False)
    assert falls[chase["steepest"] - 1] == max(falls)
    assert curve[chase["lostIn"] - 1] > 0 == curve[chase["lostIn"]]


def test_the_chase_is_of_the_record_that_stood_then():
    first, game, later = map(saved_game, range(3))
    chase = ask("review.chase", game=codec.write(game), lines=lines(first, game, later))
    assert chase["mark"]["total"] == first.position.cards[0].total
    assert ask("review.chase", game=codec.write(first), lines=lines(first, game, later)) is None
