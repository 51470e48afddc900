from collections import Counter

import pytest

from support.play import random_game
from support.reference import GAMES
from yacht import Box, IllegalMove, notation
from yacht.dice import places_of, stream
from yacht.game import Game, Roll, leaders


def played(moves, seed="demo", seats=1):
    return Game.replay(seed, seats, notation.read(moves))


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


@pytest.mark.parametrize("seed", range(36))
def test_random_legal_play(seed):
    seats = seed % 6 + 1
    game = random_game(seed, seats)
    assert played(notation.write(game.moves), game.seed, seats) == game
    scorers = [step.before.seat for step in game.steps if isinstance(step.move, Box)]
    assert scorers == list(range(seats)) * 13
    assert all(card.is_full and 5 <= card.total <= 1575 for card in game.position.cards)
    for before, move, after in game.steps:
        if isinstance(move, Roll):
            assert all(after.dice[place] == before.dice[place] for place in move.held)
            assert (after.cards, after.rolls_left) == (before.cards, before.rolls_left - 1)
        else:
            assert after.cards[before.seat].total >= before.card.total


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
