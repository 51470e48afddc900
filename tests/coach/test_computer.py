from functools import cache
from statistics import fmean

import pytest

from bench.games import at_level, for_the_mean, played_out, solo_game
from support.play import random_game
from yacht import Box, Card, IllegalMove, computer, rules, tables
from yacht.computer import LEVELS, choose
from yacht.errors import Refusal
from yacht.game import Game, Position, Roll
from yacht.rivals import totals_to_beat

GAMES = 150
WEAKER = ("easy", "good")


@cache
def games(level):
    return [solo_game(f"test/{number}", level) for number in range(GAMES)]


def decisions(level):
    return [(s.before, s.move) for game in games(level) for s in game.steps if s.before.dice]


def all_but(*free, chance=20):
    """A card of zeros, Chance aside, with only these boxes free."""
    return Card({box: chance * (box == "chance") for box in Box if box not in free})


@pytest.mark.parametrize(("level", "aim"), [("easy", 180), ("good", 225), ("perfect", 254.6)])
def test_each_level_plays_legal_games_near_its_mean(level, aim):
    # Three standard errors of so few games.
    assert fmean(game.position.card.total for game in games(level)) == pytest.approx(aim, abs=14)


@pytest.mark.parametrize("level", LEVELS)
def test_a_move_depends_on_the_position_alone(level):
    tables.forget()
    for position, move in reversed(decisions(level)[:200]):
        reloaded = position._replace(
            cards=(Card(position.card.boxes, position.card.yacht_bonuses),)
        )
        assert choose(reloaded, level) == move


@pytest.mark.parametrize("level", WEAKER)
def test_a_made_yacht_or_large_straight_is_taken(level):
    cards = {position.card for position, _ in decisions(level)[:600]}
    prizes = [("yacht", (1,) * 5), ("yacht", (6,) * 5), ("large_straight", (5, 4, 3, 2, 1))]
    for card in cards:
        for rolls_left, (box, dice) in enumerate(prizes):
            if box not in card.boxes:
                assert choose(Position((card,), len(card.boxes), dice, rolls_left), level) == box
        if card.yacht_scored:
            assert isinstance(choose(Position((card,), len(card.boxes), (2,) * 5, 2), level), Box)


@pytest.mark.parametrize("level", WEAKER)
def test_no_slip_is_absurd(level):
    zeros = 0
    for position, move in decisions(level):
        card, dice, options = position.card, position.dice, position.card.options(position.dice)
        if isinstance(move, Roll):
            held = tuple(dice[place] for place in move.held)
            if "yacht" not in card.boxes and rules.fits(dice, Box.FOUR_KIND):
                assert held.count(sorted(dice)[2]) >= 4, (position, move)
        elif options[move] == 0 and not rules.is_yacht(dice):
            zeros += 1
            assert position.rolls_left == 0, (position, move)
            assert not any(options.get(box) for box in rules.FIXED_POINTS), (position, move)
    assert zeros > GAMES


@pytest.mark.parametrize("level", WEAKER)
def test_the_weaker_levels_need_no_table(level, folder):
    for name in tables.MAGIC:
        tables.path(name).unlink()
    assert solo_game("test/0", level) == games(level)[0]


def last_turn(rival_total):
    """The second seat has 19 on the table for Chance, its last box, and a roll left."""
    return Position((all_but(chance=rival_total), all_but("chance")), 25, (4, 4, 4, 4, 3), 1)


def test_perfect_takes_a_sure_win_and_gambles_when_behind():
    assert for_the_mean(last_turn(18)) == Roll((0, 1, 2, 3))
    assert choose(last_turn(18), "perfect") == "chance"
    assert len(choose(last_turn(26), "perfect").held) < 2


def test_perfect_plays_for_the_mean_without_the_chances(folder):
    tables.path("chances").unlink()
    assert choose(last_turn(18), "perfect") == for_the_mean(last_turn(18))
    tables.path("values").unlink()
    tables.forget()
    with pytest.raises(tables.TableError):
        choose(last_turn(18), "perfect")


def test_the_totals_to_beat_follow_the_best_rival():
    assert set(totals_to_beat((all_but(chance=12), all_but(chance=25)))) == {25}
    # A small straight comes in 62% of the turns that try for one.
    assert totals_to_beat((all_but("small_straight"), all_but(chance=25))) == [25] * 3 + [50] * 5


def test_six_computers_finish_a_game():
    game = played_out(Game.replay("six", seats=6), [at_level(level) for level in LEVELS * 2])
    assert all(card.is_full for card in game.position.cards)


def test_a_turn_starts_with_a_roll_and_bad_requests_are_refused():
    assert choose(Position((Card(),)), "easy") == Roll()
    with pytest.raises(Refusal, match="easy, good, perfect"):
        computer.choose(Position((Card(),)), "expert")
    with pytest.raises(IllegalMove, match="over"):
        choose(random_game(0).position, "good")
