"""The names of version 1.0 keep their meaning for the main game."""

import ast
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import yacht
from support.reference import SCORING
from yacht import Box, Card, card, coach, computer, notation, review, rules, tables
from yacht.dice import places_of, reroll, stream
from yacht.game import Game, Move, Position, Roll, leaders
from yacht.rules import released

NAMES = {
    "card": "as_box Card most_yacht_bonuses",
    "dice": "Dice DICE FACES PLACES whole_number as_dice stream reroll places_of",
    "rules": """RULES_ID Box BOXES UPPER LOWER ROUNDS ROLLS MAX_PLAYERS UPPER_GOAL UPPER_BONUS
        YACHT_BONUS FIXED_POINTS HIGHEST_TOTAL LOWEST_TOTAL PAR Joker is_yacht in_a_row fits
        full_points points own_box joker options upper_bonus earns_yacht_bonus possible_points""",
    "game": "Roll Move Position leaders Step Game check_hold",
    "notation": "MAX_LENGTH write read",
    "coach": "Verdict Choice expected probability advise endings verdict warm_up for_the_mean",
    "review": "Decision Review judge decisions review perfect_card chance_at_last_roll",
    "computer": """LEVELS CAREFUL FORGETS_THE_BONUS BURNS_CHANCE CHASES_YACHTS HOARDS GREEDY
        GREEDY_FOR_YACHTS GREEDY_HOARDER GREEDY_AND_HASTY MOODS ENDGAME choose as_move
        best_for_the_mean""",
    "errors": "Refusal IllegalMove brief",
    "tables": """Name FOLDER MAGIC VERSION HEADER OFFSETS TableError remembered forget path load
        block""",
}


@pytest.mark.parametrize("module", NAMES)
def test_every_name_is_still_there(module):
    assert set(NAMES[module].split()) - set(dir(import_module(f"yacht.{module}"))) == set()


def test_the_constants_of_the_rules():
    assert (rules.RULES_ID, rules.ROUNDS, rules.ROLLS, rules.MAX_PLAYERS) == ("yacht13", 13, 3, 6)
    assert (rules.UPPER_GOAL, rules.UPPER_BONUS, rules.YACHT_BONUS) == (63, 35, 100)
    assert (rules.LOWEST_TOTAL, rules.HIGHEST_TOTAL) == (5, 1575)
    assert rules.BOXES == (*rules.UPPER, *rules.LOWER) == tuple(Box)
    assert [rules.PAR[box] for box in rules.UPPER] == [3, 6, 9, 12, 15, 18]
    assert {box.value: points for box, points in rules.FIXED_POINTS.items()} == {
        "full_house": 25,
        "small_straight": 30,
        "large_straight": 40,
        "yacht": 50,
    }


def test_the_functions_of_the_rules():
    fours, run = (4,) * 5, (5, 3, 2, 4, 2)
    assert [box for box in rules.LOWER if rules.fits(run, box)] == ["small_straight", "chance"]
    assert (rules.points(run, Box.TWOS), rules.points(run, Box.YACHT)) == (4, 0)
    assert (rules.full_points(run, Box.YACHT), rules.full_points(run, Box.FOUR_KIND)) == (50, 16)
    assert rules.own_box(fours) is Box.FOURS
    assert (rules.joker({Box.YACHT}, fours), rules.joker((), fours)) == (rules.Joker.OWN_BOX, None)
    assert (rules.upper_bonus(62), rules.upper_bonus(63)) == (0, 35)
    assert [rules.earns_yacht_bonus(made, fours) for made in (True, False)] == [True, False]
    assert rules.possible_points(Box.FULL_HOUSE) == {0, 25}
    assert all(rules.options(case.card.boxes, case.dice) == case.options for case in SCORING)


def test_the_main_game_still_answers_with_members_of_box():
    dice = (2, 3, 4, 5, 6)
    game = Game.replay("demo", 1, [Roll(), "chance"])
    boxes = [
        card.as_box("ones"),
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


def test_values_keep_their_shapes():
    assert Position._fields == ("cards", "turn", "dice", "rolls_left")
    assert Game._fields == ("seed", "position", "steps")
    assert coach.Choice._fields == ("keep", "box", "expected", "probability")
    assert repr(Card({"yacht": 50, "ones": 5}, 1)) == (
        "Card({'ones': 5, 'yacht': 50}, yacht_bonuses=1)"
    )
    assert notation.MAX_LENGTH == 1248


def test_arguments_that_were_taken_still_are():
    assert reroll((), places_of((), ()), stream("demo", 0, 0, 0)) == (1, 6, 6, 5, 5)
    assert leaders([254.6, 248.4]) == (0,)
    assert card.most_yacht_bonuses(rules.MAIN, {"yacht": 50, "twos": 10}) == 1


def test_the_documented_reason_keeps_its_kind():
    decision = review.review(Game.replay("demo", 1, [Roll(), "yacht"])).decisions[0]
    assert review.assess(decision).reason["kind"] == "free_roll"


def test_a_zero_is_still_an_ending_in_its_box():
    only_yacht = Card({box: 0 for box in Box if box != "yacht"} | {"chance": 5})
    assert coach.endings(only_yacht, (6, 6), 2) == {Box.YACHT: pytest.approx(1)}


@pytest.mark.parametrize("name", ["values", "chances"])
def test_the_tables_keep_their_names_and_places(name):
    assert tables.path(name) == tables.FOLDER / "yacht13" / f"{name}.bin"
    assert tables.load(name) == tables.path(name).read_bytes()
    assert tables.block(name, 0) != tables.block(name, 1)


def test_playing_loads_neither_the_coach_nor_dataclasses():
    script = (
        "import sys; from yacht import card, game, levels, notation, profile, rules, tables;"
        "print([name for name in sys.modules if 'coach' in name or name == 'dataclasses'])"
    )
    source = Path(yacht.__file__).parent.parent
    done = subprocess.run([sys.executable, "-S", "-c", script], cwd=source, capture_output=True)
    assert done.stdout.strip() == b"[]", done.stderr


def test_the_project_itself_uses_none_of_the_main_games_constants():
    source = Path(yacht.__file__).parent.parent
    forbidden = {name for name in vars(released) if name in rules.__all__} - {"MAIN"}
    assert {"BOXES", "options"} <= forbidden
    found = []
    for file in source.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.ImportFrom) and (node.module or "").endswith("rules"):
                found += [(file.name, it.name) for it in node.names if it.name in forbidden]
            elif isinstance(node, ast.Attribute) and ast.unparse(node.value).endswith("rules"):
                found += [(file.name, node.attr)] * (node.attr.isupper() and node.attr in forbidden)
    assert found == []
