"""Every public function refuses bad input by name, and neither crashes nor passes over it.

The functions are found by looking, so a new one is swept too. Add its parameters to `GOOD`.
"""

import inspect
import re

import pytest

import yacht
from yacht import Card, coach, computer, notation, review, rules, tables
from yacht.dice import as_dice, places_of, reroll, stream
from yacht.errors import Refusal
from yacht.game import Game, Position, Roll, check_move, check_position
from yacht.rules import MAIN

DICE = (1, 6, 6, 5, 5)
GAME = Game.replay("demo", 2, [Roll()])
JUNK = [None, "junk", -1, 10**6, 2.5, True, [7], (1, 2, 3, 4, 5, 6), {"junk": 1}, object()]

# For each parameter: a good value, and words of which a refusal must have one.
GOOD = {
    "aim": ("win", "aim"),
    "bot": (lambda card, dice, rolls_left: next(iter(card.options(dice))), "bot"),
    "box": ("chance", "box"),
    "boxes": ({"ones": 3}, "box"),
    "card": (Card(), "card"),
    "chances": (False, "chances"),
    "decision": (review.judge(GAME.position, "chance"), "decision"),
    "dice": (DICE, "dice|die"),
    "faces": ((1, 2, 3), "faces"),
    "first_roll": (False, "first_roll"),
    "game": (GAME, "game"),
    "games": (1, "games"),
    "held": ((1, 2), "held"),
    "keep": ((6, 6), "hold|keep"),
    "level": ("good", "level"),
    "levels": ((None, "easy"), "levels"),
    "move": ("chance", "box"),
    "moves": ([Roll()], "moves|box"),
    "name": ("values", "name|table"),
    "position": (GAME.position, "position"),
    "roll": (0, "roll"),
    "rolls_left": (2, "rolls_left"),
    "round_": (0, "round"),
    "rules": (MAIN, "rules"),
    "seat": (0, "seat"),
    "seats": (1, "players"),
    "seed": ("demo", "seed"),
    "target": (300, "target"),
    "text": ("rA", "move"),
    "yacht_bonuses": (0, "yacht_bonuses"),
}
# The junk that makes sense for a parameter, of any function or of one.
SENSIBLE = {
    "aim": [None, -1, 10**6],
    "boxes": [None],
    "chances": [True],
    # Any value is true or false.
    "first_roll": JUNK,
    "games": [10**6],
    "faces": [(1, 2, 3, 4, 5, 6)],
    "seed": ["junk"],
    "target": [-1, 10**6],
    "advise.target": [None],
    "decisions.target": [None],
    "endings.target": [None],
    "judge.target": [None],
    "outcomes.target": [None],
    "stream.seat": [10**6],
    "stream.round_": [10**6],
    "stream.roll": [10**6],
}


def public_functions():
    found = {"Card": Card, "replay": Game.replay, "play": GAME.play}
    found |= {"Card.options": Card().options, "Card.score": Card().score}
    found |= {
        f.__name__: f for f in (stream, reroll, places_of, as_dice, check_position, check_move)
    }
    found |= {"read": notation.read, "write": notation.write, "path": tables.path}
    for package in (yacht, coach, computer, review, rules):
        found |= {name: getattr(package, name) for name in package.__all__}
    return {name: it for name, it in found.items() if inspect.isroutine(it) or it is Card}


FUNCTIONS = public_functions()


def test_the_sweep_finds_the_functions():
    assert {"simulate", "advise", "judge", "stream", "choose", "find"} <= set(FUNCTIONS)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_junk_in_any_argument_is_refused_by_name(name):
    function = FUNCTIONS[name]
    good = {parameter: GOOD[parameter][0] for parameter in inspect.signature(function).parameters}
    function(**good)
    faults = []
    for parameter in good:
        sensible = SENSIBLE.get(parameter, []) + SENSIBLE.get(f"{name}.{parameter}", [])
        for junk in JUNK:
            if any(junk == value and type(junk) is type(value) for value in sensible):
                continue
            try:
                outcome = f"returned {function(**good | {parameter: junk})!r:.30}"
            except Refusal as refusal:
                if re.search(GOOD[parameter][1], str(refusal), re.IGNORECASE):
                    continue
                outcome = f"said {refusal}"
            except Exception as error:
                outcome = f"raised {error!r}"
            faults.append(f"{parameter}={junk!r} {outcome}")
    assert faults == []


FILLED = Position((Card({"ones": 3}),), 1, DICE, 1)


@pytest.mark.parametrize(
    ("position", "move", "code"),
    [
        (FILLED, "chanse", "bad_box"),
        (FILLED, "ones", "box_filled"),
        (FILLED, Roll((7,)), "bad_hold"),
        (FILLED, Roll((1, 1)), "bad_hold"),
        (FILLED, Roll(3), "bad_hold"),
        (FILLED, Roll((0, 1, 2, 3, 4)), "all_held"),
        (FILLED._replace(rolls_left=0), Roll(), "no_rolls_left"),
        (FILLED._replace(dice=(), rolls_left=3), "twos", "roll_first"),
        (FILLED._replace(turn=13), "twos", "game_over"),
        (FILLED._replace(dice=(1, 2)), "twos", "bad_dice"),
        (FILLED._replace(rolls_left=3), "twos", "bad_rolls_left"),
        (FILLED._replace(turn=-1), "twos", "bad_turn"),
        (FILLED._replace(cards=()), "twos", "bad_position"),
        (FILLED._replace(cards=(Card(), Card(rules="yatzy"))), "twos", "bad_position"),
    ],
)
def test_an_impossible_move_or_position_is_not_judged(position, move, code):
    with pytest.raises(Refusal) as raised:
        review.judge(position, move)
    assert raised.value.code == code


def test_a_solo_game_has_no_second_seat_and_nobody_to_beat():
    solo = Game.replay("demo", 1, [Roll()])
    with pytest.raises(Refusal, match="seat must be 0 here, not 1"):
        review.review(solo, 1)
    with pytest.raises(Refusal, match="nobody to win against"):
        review.choices_for(solo.position, "win")
