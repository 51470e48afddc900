from functools import cache
from statistics import fmean

import pytest

from bench.games import at_level, for_the_mean, played_out, solo_game
from support.play import random_game
from yacht import Box, Card, IllegalMove, computer, tables
from yacht.computer import LEVELS, choose
from yacht.errors import Refusal
from yacht.game import Game, Position, Roll
from yacht.review import choices_for, review
from yacht.rules import MAIN, RULE_SETS
from yacht.rules.scoring import is_yacht

GAMES = 150
WEAKER = ("easy", "good")


@cache
def games(level, rules=MAIN):
    count = GAMES if rules is MAIN else GAMES // 10
    return [solo_game(f"test/{number}", level, rules) for number in range(count)]


def decisions(level):
    return [(s.before, s.move) for game in games(level) for s in game.steps if s.before.dice]


def all_but(*free, chance=20):
    """A card of zeros, Chance aside, with only these boxes free."""
    return Card({box: chance * (box == "chance") for box in Box if box not in free})


@pytest.mark.parametrize(("level", "aim"), [("easy", 180), ("good", 225), ("perfect", 254.6)])
def test_each_level_plays_legal_games_near_its_mean(level, aim):
    # Three standard errors of so few games.
    assert fmean(game.position.card.total for game in games(level)) == pytest.approx(aim, abs=14)


@pytest.mark.parametrize("rules", list(RULE_SETS.values())[1:], ids=list(RULE_SETS)[1:])
def test_the_levels_keep_their_order_in_the_other_games(rules):
    # What a level loses to mistakes varies far less than its totals do.
    easy, good = (fmean(review(game).loss for game in games(level, rules)) for level in WEAKER)
    assert 5 < good < 0.75 * easy < 0.3 * tables.perfect_mean(rules)
    assert review(solo_game("test/0", "perfect", rules)).loss == 0


@pytest.mark.parametrize("level", LEVELS)
def test_a_served_combination_is_taken(level):
    card = Card(rules="generala")
    assert choose(Position((card,), 0, (1, 3, 4, 5, 6), 2), level) == "straight"
    assert choose(Position((card,), 0, (2, 2, 2, 1, 1), 2), level) == "full_house"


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
            if "yacht" not in card.boxes and dice.count(sorted(dice)[2]) >= 4:
                assert held.count(sorted(dice)[2]) >= 4, (position, move)
        elif options[move] == 0 and not is_yacht(dice):
            zeros += 1
            assert position.rolls_left == 0, (position, move)
            assert not any(options.get(box) for box in MAIN.fixed_points), (position, move)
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


def test_perfect_waits_for_a_table_rather_than_play_differently(folder):
    tables.path("chances").unlink()
    with pytest.raises(tables.TableError, match="chances"):
        choose(last_turn(18), "perfect")
    assert choose(Position((Card(),), 0, (1, 1, 6, 6, 6), 2), "perfect") == Roll((2, 3, 4))


def test_a_draw_counts_as_half_a_win():
    chances = [{c.box: c.probability for c in choices_for(last_turn(n), "win")} for n in (18, 19)]
    assert [by_box["chance"] for by_box in chances] == [1, 0.5]


def test_without_chances_perfect_plays_for_the_mean_against_a_rival():
    cards = (Card(rules="yacht13:joker=none,yacht_bonus=0"),) * 2
    assert choose(Position(cards, 0, (1, 1, 6, 6, 6), 2), "perfect") == Roll((2, 3, 4))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_six_computers_finish_a_game(rules):
    game = played_out(Game.replay("six", 6, rules=rules), [at_level(level) for level in LEVELS * 2])
    assert all(card.is_full for card in game.position.cards)


def test_a_turn_starts_with_a_roll_and_bad_requests_are_refused():
    assert choose(Position((Card(),)), "easy") == Roll()
    with pytest.raises(Refusal, match="easy, good, perfect"):
        computer.choose(Position((Card(),)), "expert")
    with pytest.raises(IllegalMove, match="over"):
        choose(random_game(0).position, "good")


@pytest.mark.parametrize(
    "rules",
    [
        "yacht13:joker=free,upper_bonus=0",
        "yacht13:joker=none,yacht=200,full_house=1",
        "generala:double_yacht=0,ace_high=no,served=0",
        "yatzy:upper_bonus=200",
    ],
)
def test_the_weaker_levels_play_house_rules_with_no_table(rules):
    game = played_out(Game.replay("house", 2, rules=rules), [at_level(level) for level in WEAKER])
    assert all(card.is_full for card in game.position.cards)
