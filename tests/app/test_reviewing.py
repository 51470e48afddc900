"""The review and its board, as the page asks for them and as a player reads them."""

from itertools import pairwise

import pytest

import yacht
from bench.games import at_level, for_the_mean, played_out, solo_game
from support.app import App, refusal
from support.play import random_game
from support.reference import GAMES
from support.texts import ids_in, worded
from tasks.samples import saved_game
from yacht import notation, review
from yacht.app.storage import summary
from yacht.app.vocabulary.players import Player
from yacht.coach import odds
from yacht.computer.player import as_move
from yacht.game import Game, Roll
from yacht.rules import RULE_SETS, find

FLAWLESS = "review-rating-flawless"


def part(op, saved, *others, fields="", **args):
    return App(saved, *others).do(f"review.{op}", fragment=f"review={saved.id}{fields}", **args)


def move_of(saved, at=None, tried=None, is_given_up=False, fields=""):
    return part("move", saved, fields=fields, at=at, tried=tried, isGivenUp=is_given_up)


def figures(page):
    """By hook, each figure of the verdict and of the sum."""
    shown = [*page["verdict"], *[line for _, line in page["terms"]], *page["perfect"]]
    return {each["hook"]: each["value"] for each in shown}


def stored(game, **fields):
    seats, moves = len(game.position.cards), notation.write(game.moves, game.rules)
    return saved_game(0, seats, rules=game.rules, seed=game.seed, moves=moves, **fields)


def english(message):
    return worded([message], "en")[0]


@pytest.mark.parametrize("case", GAMES, ids=lambda case: case.seed)
def test_the_sum_is_another_solvers_and_adds_up_as_shown(case):
    page = part("page", saved_game(0, seed=case.seed, moves=case.moves))
    assert figures(page)["luck"] == pytest.approx(case.luck, abs=0.05)
    assert figures(page)["loss"] == pytest.approx(case.loss, abs=0.05)
    shown = worded([line["text"] for _, line in page["terms"]], "en")
    *terms, total = (float(text.strip("= ").replace("− ", "-").replace("+ ", "")) for text in shown)
    assert sum(terms) == pytest.approx(total) == case.totals[-1]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_board_is_the_real_position_and_a_second_try_is_judged_alike(rules):
    game = random_game(5, seats=2, rules=rules)
    steps = [step for step in game.steps if step.before.seat == 1 and step.before.dice]
    for at, (before, move, _) in list(enumerate(steps))[::3]:
        tried = list(move.held) if isinstance(move, Roll) else move
        shown = move_of(stored(game), at, tried, fields="&seat=1")
        board, played = shown["board"], shown["played"]
        cells = board["column"]["cells"].items()
        points = {box: cell["points"] for box, cell in cells if "points" in cell}
        assert points == {**before.card.boxes, **before.options}
        assert (board["round"], board["dice"]) == (before.round + 1, list(before.dice))
        assert played == shown["tried"]
        assert not any(cell.get("highest") for _, cell in cells)
        assert played["chosenPlaces"] == (tried if isinstance(move, Roll) else [])


def test_it_opens_on_the_worst_move_as_a_puzzle_and_says_so():
    saved = stored(game := random_game(5))
    costs = [decision.cost for decision in review.decisions(game, 0)]
    opening = move_of(saved)
    assert (opening["at"], opening["isRevealed"]) == (costs.index(max(costs)), False)
    assert english(opening["caption"]) == "The worst move of the game:"
    assert move_of(saved, opening["at"] - 1)["caption"] is None
    assert move_of(saved, is_given_up=True)["isRevealed"]

    played = opening["played"]
    wrong = move_of(saved, tried=played["chosen"]["box"] or played["chosenPlaces"])
    assert not wrong["isRevealed"]
    assert f"costs {max(costs):.1f} points" in english(wrong["tried"]["objection"])
    right = move_of(saved, tried=played["best"]["box"] or played["bestPlaces"])
    assert (right["isRevealed"], right["tried"]["grade"], right["played"]) == (True, "best", played)


def test_the_verdict_counts_the_moves_of_the_stepper():
    saved = saved_game(1)
    moves = review.decisions(saved.replay(), 0)
    assert len(moves[-1].choices) == 1
    assert f" of {len(moves)} moves." in english(part("page", saved)["verdict"][0]["text"])
    last = move_of(saved, len(moves) - 1)
    assert english(last["place"]) == f"{len(moves)} of {len(moves)}"


def test_the_curve_moves_forward_and_marks_each_mistake():
    game = random_game(5)
    curve = part("page", stored(game))["curve"]
    assert all(a["x"] < b["x"] for a, b in pairwise(curve["points"]))
    costly = [n + 1 for n, decision in enumerate(review.decisions(game, 0)) if decision.cost >= 1]
    assert [mark["index"] for mark in curve["marks"]] == costly


@pytest.mark.parametrize(
    ("move", "code"), [("straight", "bad_box"), ([0, 1, 2, 3, 4], "all_held"), ([5], "bad_hold")]
)
def test_an_illegal_try_is_refused(move, code):
    assert refusal(move_of, saved_game(1), 0, move) == code


def test_best_play_loses_nothing_and_scores_what_the_coach_does():
    game = solo_game("best", "perfect")
    page = part("page", stored(game))
    assert (figures(page)["loss"], page["title"]["id"]) == (0, FLAWLESS)
    assert figures(page)["perfect"] == game.position.card.total
    assert (move_of(stored(game))["at"], move_of(stored(game))["mistakes"]) == (0, [])


def test_best_play_for_the_mean_is_not_flawless_while_aiming_at_a_target():
    saved = stored(solo_game("best", "perfect"), coached=True, aims=((1, 330),))
    page, worst = part("page", saved), move_of(saved)
    assert page["title"]["id"] != FLAWLESS
    assert (figures(page)["loss"], figures(page)["off-aim"] > 0) == (0, True)
    assert english(worst["aim"]) == "The aim was 330 points or more."
    assert "% → " in english(worst["played"]["tag"])
    best = worst["played"]["best"]["box"] or worst["played"]["bestPlaces"]
    assert move_of(saved, tried=best)["tried"]["isRight"]


def against_perfect():
    players = [at_level("good"), at_level("perfect")]
    games = (played_out(Game.replay(seed, 2), players) for seed in "abcdefgh")
    return next(game for game in games if review.review(game, 1).loss > 1)


def test_the_perfect_computers_moves_for_the_win_are_risks():
    game = against_perfect()
    as_bot = part("page", stored(game, players=(Player(), Player("", "perfect"))), fields="&seat=1")
    assert as_bot["title"]["id"] == FLAWLESS
    assert figures(as_bot)["risked"] == pytest.approx(figures(as_bot)["loss"], abs=1e-5)
    assert part("page", stored(game), fields="&seat=1")["title"]["id"] != FLAWLESS


def test_a_persons_moves_for_the_win_are_judged_against_the_bots_real_level():
    def for_the_win(position):
        if not position.dice:
            return Roll()
        best = review.choices_for(position, "win", (None, "easy"))[0]
        return as_move(best.box or best.keep, position.dice)

    game = played_out(Game.replay("keen", 2), [for_the_win, at_level("easy")])
    saved = stored(game, players=(Player(), Player("", "easy")), coached=True, aims=((1, "win"),))
    assert part("page", saved)["title"]["id"] == FLAWLESS
    assert english(move_of(saved)["aim"]) == "The aim was to win."


@pytest.mark.parametrize("seat", [0, 1])
def test_a_game_of_several_charts_the_chance_of_winning_and_names_the_turn_that_moved_it(seat):
    game = against_perfect()
    saved = stored(game, players=(Player(), Player("Ana")))
    shown = part("chances", saved, fields=f"&seat={seat}")
    curve = [point["figure"].get("number") for point in shown["chart"]["points"]]
    assert (len(curve), curve[-1]) == (27, seat in game.position.winners)
    assert curve[0] == pytest.approx(0.5)

    turns = [step for step in game.steps if isinstance(step.move, str)]
    swings = [review.win_chance(t.after, seat) - review.win_chance(t.before, seat) for t in turns]
    before, box, after = turns[swings.index((max if curve[-1] else min)(swings))]
    scored = f"{['you', 'Ana'][before.seat]} scored {after.cards[before.seat].boxes[box]} in"
    assert f"round {before.round + 1}, when {scored}" in english(shown["story"])
    assert shown["turningPoint"] == before.turn + 1


def test_only_an_ended_game_with_our_dice_and_its_seats_and_moves_have_a_review():
    assert refusal(part, "page", saved_game(1, steps=5)) == "still_playing"
    assert refusal(App().do, "review.page", fragment="review=nothing") == "no_such_game"
    for fields in ("&seat=1", "&decision=39", "&decision=x"):
        assert refusal(part, "page", saved_game(1), fields=fields) == "review_bad_link"


@pytest.mark.parametrize("fields", ["&decision=2", "&decision=2)."])
def test_a_link_can_name_the_move_to_open_on(fields):
    assert move_of(saved_game(1), fields=fields)["at"] == 2


def test_a_game_abandoned_before_any_move_is_not_rated():
    record, game = saved_game(0), saved_game(1, steps=1, status="abandoned")
    page = part("page", game)
    assert (page["title"]["id"], page["curve"], page["perfect"]) == ("review-abandoned", None, [])
    assert (figures(page)["luck"], figures(page)["loss"]) == (0, 0)
    assert (move_of(game), part("chances", game, record)) == (None, None)


def test_an_abandoned_game_stops_where_it_was_heading():
    games = (saved_game(1, steps=steps, status="abandoned") for steps in range(9, 14))
    game = next(game for game in games if not game.position.dice)
    heading = yacht.expected(game.position.card)
    assert figures(part("page", game))["outcome"] == pytest.approx(heading, abs=0.01)


def test_a_generala_servida_ends_the_review_without_a_rating():
    games = (random_game(seed, seats=6, rules="generala") for seed in range(200))
    game = next(game for game in games if game.position.served_by is not None)
    fields = f"&seat={game.position.served_by}"
    page, shown = (part(op, stored(game), fields=fields) for op in ("page", "chances"))
    assert (page["title"]["id"], page["perfect"]) == ("review-served", [])
    assert "review-turned-served" in ids_in(shown["story"])
    assert shown["chart"]["points"][-1]["figure"]["number"] == 1


def test_the_usual_loss_is_of_other_unhinted_games_under_the_same_rules():
    def graded(number, loss, **fields):
        return summary.graded(saved_game(number, **fields), loss, "")

    game = graded(0, 99)
    others = [graded(1, 10), graded(2, 20), graded(3, 0, coached=True), graded(4, 7, rules="yatzy")]
    assert part("usual_loss", game, *others)["value"] == 15
    assert part("usual_loss", game) is None


@pytest.mark.parametrize("number", range(1, 4))
def test_a_missed_total_names_its_steepest_fall(number):
    game = saved_game(number)
    target, whole = max(game.position.card.total, 215) + 1, game.replay()
    ends = [n for n, step in enumerate(whole.steps, 1) if not step.after.dice]
    so_far = [Game.replay(game.seed, 1, [*whole.moves][:n]) for n in (0, *ends[:-1])]
    curve = [odds.at_last_roll(each, target, odds.spread(game.rules)) for each in so_far]
    falls = [before - after for before, after in pairwise([*curve, 0])]
    shown = part("chances", game._replace(origin="link", beat=target - 1))
    assert shown["turningPoint"] == falls.index(max(falls)) + 1
    assert f"slipped most in round {shown['turningPoint']}." in english(shown["story"])


def test_a_total_that_was_never_within_reach_has_no_chart():
    assert part("chances", saved_game(1, origin="link", beat=600)) is None


def test_the_chart_is_of_the_record_that_stood_then():
    first, game, later = map(saved_game, range(3))
    assert part("chances", game, first, later)["target"] == first.position.card.total + 1
    assert part("chances", first, game, later) is None


def test_a_perfect_computer_that_played_for_the_mean_made_no_mistake():
    game = played_out(Game.replay("old", 2), [at_level("good"), for_the_mean])
    page = part("page", stored(game, players=(Player(), Player("", "perfect"))), fields="&seat=1")
    assert page["title"]["id"] == FLAWLESS


def test_house_rules_with_a_coach_have_a_review_without_chances():
    rules = find("yacht13:joker=none,yacht_bonus=0")
    game = played_out(Game.replay("house", 2, rules=rules), [at_level("easy"), at_level("perfect")])
    saved = stored(game, players=(Player(), Player("", "perfect")))
    assert figures(part("page", saved))["par"] == pytest.approx(245.87, abs=0.01)
    assert part("page", saved, fields="&seat=1")["title"]["id"] == FLAWLESS
    assert (move_of(saved)["isPuzzle"], part("chances", saved)) == (True, None)


def test_house_rules_without_a_coach_say_so():
    game = played_out(Game.replay("house", rules="yacht13:yacht=60"), [at_level("good")])
    assert refusal(part, "page", stored(game)) == "no_coach"
