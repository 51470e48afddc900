"""What `docs/api.md` promises, beyond its examples."""

import re
from importlib import import_module

import pytest

import yacht
from tasks.shell import ROOT
from yacht import Box, Card, coach, computer, notation, review, tables
from yacht.game import Game, Move, Position, Roll
from yacht.rules import MAIN

SHOWN = set(
    re.findall(
        r"\w+", " ".join(re.findall(r"`[^`\n]+`|>>>.*", (ROOT / "docs/api.md").read_text("utf-8")))
    )
)


@pytest.mark.parametrize("package", ["", ".coach", ".computer", ".review", ".rules"])
def test_the_docs_show_every_exported_name(package):
    assert set(import_module(f"yacht{package}").__all__) - SHOWN == set()


def test_the_main_games_constants():
    assert (MAIN.id, MAIN.rounds, MAIN.boxes) == ("yacht13", 13, tuple(Box))
    assert (MAIN.upper_goal, MAIN.upper_bonus, MAIN.yacht_bonus) == (63, 35, 100)
    assert (MAIN.lowest_total, MAIN.highest_total) == (5, 1575)
    assert list(MAIN.par.values()) == [3, 6, 9, 12, 15, 18]
    assert list(MAIN.fixed_points.values()) == [25, 30, 40, 50]


def test_the_main_game_answers_with_members_of_box():
    dice = (2, 3, 4, 5, 6)
    game = Game.replay("demo", 1, [Roll(), "chance"])
    boxes = [
        *Card({"ones": 3}).boxes,
        *Card().options(dice),
        *notation.read("AM"),
        game.steps[-1].move,
        yacht.advise(Card(), dice, 0)[0].box,
        *coach.endings(Card(), (6, 6), 1),
        *(computer.choose(Position((Card(),), 0, dice, 0), level) for level in computer.LEVELS),
        *review.perfect_card("demo").boxes,
    ]
    assert {type(box) for box in boxes} == {Box}
    assert all(isinstance(move, Move) for move in game.moves)


def test_a_zero_is_an_ending_in_its_box():
    only_yacht = Card({box: 0 for box in Box if box != "yacht"} | {"chance": 5})
    assert coach.endings(only_yacht, (6, 6), 2) == {Box.YACHT: pytest.approx(1)}


def test_a_table_is_found_by_its_name():
    assert tables.path("values") == tables.FOLDER / "yacht13" / "values.bin"
