from collections import Counter
from itertools import count

import pytest

from support.play import random_game
from support.reference import GAMES
from yacht import Box, Card, IllegalMove, notation
from yacht.dice import places_of, stream
from yacht.game import Game, Roll, leaders
from yacht.rules import MAIN, RULE_SETS


def played(moves, seed="demo", seats=1, rules=MAIN):
    return Game.replay(seed, seats, notation.read(moves, rules), rules)


def test_the_published_first_roll():
    assert played("r").position.dice == (1, 6, 6, 5, 5)


@pytest.mark.parametrize("case", GAMES, ids=lambda case: case.seed)
def test_reference_games(case):
    game = played(case.moves, case.seed)
    boxes = [step for step in game.steps if isinstance(step.move, Box)]
    assert [step.after.dice for step in game.steps if step not in boxes] == case.rolls
    assert [step.after.card.boxes[step.move] for step in boxes] == case.points
    assert [step.after.card.total for step in boxes] == case.totals
    assert game.position.winners == (0,)


def test_a_first_roll_does_not_depend_on_earlier_play():
    assert played("rAr").position.dice == played("rr12r3Mr").position.dice


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
@pytest.mark.parametrize("seed", range(18))
def test_random_legal_play(seed, rules):
    seats = seed % 6 + 1
    game = random_game(seed, seats, rules)
    assert played(notation.write(game.moves, rules), game.seed, seats, rules) == game
    scorers = [step.before.seat for step in game.steps if isinstance(step.move, str)]
    assert scorers == [turn % seats for turn in range(game.position.turn)]
    if game.position.served_by is None:
        assert len(scorers) == seats * rules.rounds
        for card in game.position.cards:
            assert card.is_full
            assert rules.lowest_total <= card.total <= rules.highest_total
    for before, move, after in game.steps:
        if isinstance(move, Roll):
            assert all(after.dice[place] == before.dice[place] for place in move.held)
            assert (after.cards, after.rolls_left) == (before.cards, before.rolls_left - 1)
        else:
            card = after.cards[before.seat]
            assert card.boxes == {**before.card.boxes, move: before.options[move]}
            assert card == Card(card.boxes, card.yacht_bonuses, rules)
            assert (after.dice, after.options) == ((), {})


def seed_with_five_alike(seat):
    """The first seed that gives this seat five alike on its very first roll."""
    return next(s for s in map(str, count()) if len(set(stream(s, seat, 0, 0))) == 1)


def test_a_generala_servida_wins_at_once_against_others():
    seed = seed_with_five_alike(seat=1)
    game = played("rHr", seed, seats=3, rules="generala")
    position = game.position
    assert (position.is_over, position.served_by, position.winners) == (True, 1, (1,))
    assert (position.options, game.can_undo) == ({}, False)
    for move in (Roll(), "yacht"):
        with pytest.raises(IllegalMove, match="over"):
            game.play(move)
    assert played("rH", seed, seats=3, rules="generala").position.served_by is None
    assert not played("rHr", seed, seats=3).position.is_over


def test_five_alike_wins_nothing_alone_or_after_a_re_roll():
    alone = played("r", seed_with_five_alike(seat=0), rules="generala").position
    assert (alone.is_over, alone.served_by, alone.options["yacht"]) == (False, None, 50)
    seed = next(s for s in map(str, count()) if len(set(stream(s, 0, 0, 1))) == 1)
    second = played("rr", seed, seats=2, rules="generala").position
    assert (second.is_over, second.options["yacht"]) == (False, 50)


def test_only_a_first_roll_is_served():
    def four_alike(roll):
        rolls = ((s, tuple(stream(s, 0, 0, roll))) for s in map(str, count()))
        return next(seed for seed, dice in rolls if dice.count(dice[0]) == 4)

    assert played("rI", four_alike(0), rules="generala").position.card.boxes == {"four_kind": 45}
    assert played("rrI", four_alike(1), rules="generala").position.card.boxes == {"four_kind": 40}


def test_letters_follow_each_card():
    assert notation.read("GK", "generala") == ["straight", "double_yacht"]
    assert notation.write(["one_pair", "yacht"], "yatzy") == "GO"
    with pytest.raises(ValueError, match="'L' is not a move"):
        notation.read("rL", "generala")
    with pytest.raises(ValueError, match="no box 'chance' in generala"):
        notation.write(["chance"], "generala")


def test_undo_restores_every_box_exactly_even_a_yacht_and_its_bonus():
    game = Game.replay(GAMES[0].seed)
    for move in notation.read(GAMES[0].moves):
        after = game.play(move)
        assert after.can_undo == isinstance(move, Box)
        if after.can_undo:
            assert after.undo() == game
        game = after
    assert game.position.card.yacht_bonuses == 4


@pytest.mark.parametrize("moves", ["", "r", "rAr"])
def test_a_roll_cannot_be_undone(moves):
    with pytest.raises(IllegalMove, match="undone"):
        played(moves).undo()


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ("A", "roll_first"),
        ("r1", "roll_first"),
        ("rr12345", "all_held"),
        ("rrrr", "no_rolls_left"),
        ("rArA", "box_filled"),
        ("".join("r" + box for box in "ABCDEFGHIJKLM") + "r", "game_over"),
    ],
)
def test_illegal_moves(moves, code):
    with pytest.raises(IllegalMove) as refusal:
        played(moves)
    assert refusal.value.code == code


@pytest.mark.parametrize("move", [Roll((5,)), Roll((0, 0)), Roll((-1,)), "sevens", None])
def test_impossible_moves(move):
    with pytest.raises(ValueError, match=r"places|no box"):
        played("r").play(move)


@pytest.mark.parametrize("seats", [0, 7, True, "2"])
def test_impossible_seats(seats):
    with pytest.raises(ValueError, match="1 to 6 players"):
        Game.replay("demo", seats)


def test_winner_and_draw():
    assert leaders([200, 210, 190]) == (1,)
    assert leaders([210, 200, 210]) == (0, 2)
    assert played("rA", seats=2).position.winners == ()


def test_places_of_equal_faces():
    assert places_of((5, 6, 6), (6, 5, 5, 6, 6)) == (0, 1, 3)


def chi_square(counts, cells):
    mean = counts.total() / cells
    assert len(counts) == cells
    return sum((count - mean) ** 2 / mean for count in counts.values())


def test_the_dice_are_fair():
    # The limits are the 99.9th percentiles for 5 and 35 degrees of freedom.
    rolls = [
        tuple(stream(f"fair-{game}", 0, round_, roll))
        for game in range(5000)
        for round_ in range(13)
        for roll in range(3)
    ]
    for place in range(5):
        assert chi_square(Counter(roll[place] for roll in rolls), 6) < 20.52
    for place in range(4):
        assert chi_square(Counter(roll[place : place + 2] for roll in rolls), 36) < 66.62
    one_roll_to_the_next = Counter(
        (a[0], b[0]) for a, b in zip(rolls[::2], rolls[1::2], strict=True)
    )
    assert chi_square(one_roll_to_the_next, 36) < 66.62
