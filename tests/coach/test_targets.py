import random
from functools import cache
from itertools import cycle, pairwise

import pytest

from support.play import random_game
from support.reference import CHANCES, FAMILY
from yacht import Box, Card, advise, probability
from yacht.coach import verdict
from yacht.coach.holds import WHOLE_ROLLS
from yacht.rules import MAIN, RULE_SETS

# Exact chances of a new game, from the same independent solver as the reference cases.
OPENING = {200: 0.9108, 250: 0.5419, 300: 0.176, 350: 0.0975, 400: 0.0493, 450: 0.0175, 500: 0.01}


@pytest.mark.parametrize(("target", "exact"), OPENING.items())
def test_the_chances_of_a_new_game(target, exact):
    assert probability(Card(), target) == pytest.approx(exact, abs=0.001)


@pytest.mark.parametrize("case", CHANCES + [case for case in FAMILY if case.target])
def test_every_choice_is_within_a_percentage_point_of_its_reference(case):
    choices = advise(case.card, case.dice, case.rolls_left, case.target)
    chances = {choice.box or choice.keep: choice.probability for choice in choices}
    assert chances == pytest.approx(case.probability, abs=0.01)
    assert list(chances.values()) == pytest.approx(sorted(chances.values(), reverse=True))
    for_the_mean = advise(case.card, case.dice, case.rolls_left)
    assert {choice[:3] for choice in choices} == {choice[:3] for choice in for_the_mean}


def test_the_advice_wins_back_what_playing_for_the_mean_loses():
    won = lost = 0
    for case in CHANCES:
        best = advise(case.card, case.dice, case.rolls_left, case.target)[0]
        plain = case.probability[case.best_for_mean]
        won += case.probability[best.box or best.keep] - plain
        lost += max(case.probability.values()) - plain
    assert won >= 0.95 * lost > 0


@pytest.mark.parametrize(("target", "chance"), [(-(10**30), 1), (0, 1), (1576, 0), (10**30, 0)])
def test_a_settled_target_gives_ordinary_best_play(target, chance):
    plain = advise(Card(), (1, 2, 2, 5, 6), 2)
    assert probability(Card(), target) == chance
    assert advise(Card(), (1, 2, 2, 5, 6), 2, target) == [
        choice._replace(probability=chance) for choice in plain
    ]


def test_the_highest_total_is_open_until_a_turn_misses():
    assert 0 < probability(Card(), MAIN.highest_total) < 1e-6
    assert advise(Card(), (3,) * 5, 0, MAIN.highest_total)[0].box == "yacht"
    assert verdict(Card(), (3, 3, 3, 3, 4), 1, MAIN.highest_total) == "open"
    assert verdict(Card(), (3, 3, 3, 3, 4), 0, MAIN.highest_total) == "out_of_reach"


def test_a_higher_target_is_never_likelier():
    card = Card({"sixes": 24, "ones": 2, "yacht": 50, "full_house": 25, "chance": 22})
    chances = [probability(card, target) for target in range(100, 1300, 7)]
    assert all(low >= high - 1e-12 for low, high in pairwise(chances))
    assert (chances[0], chances[-1]) == (1, 0)


def test_a_full_card_has_reached_its_total_and_no_more():
    for card in (random_game(3).position.card, late_card(random.Random(0), free=0, upper=4)):
        assert (probability(card, card.total), probability(card, card.total + 1)) == (1, 0)
        assert verdict(card, (), 3, card.total) == "certain"
        assert verdict(card, (), 3, card.total + 1) == "out_of_reach"


def late_card(chooser, free, upper=3, rules=MAIN):
    """A card with about `upper` of each face, so that the upper bonus is often in doubt."""
    boxes = {box: chooser.choice(sorted(rules.possible_points(box))) for box in rules.lower}
    for face, box in enumerate(rules.upper, 1):
        boxes[box] = face * (upper + chooser.choice([0, 0, 1, -1]))
    boxes = {box: boxes[box] for box in chooser.sample(rules.boxes, rules.rounds - free)}
    locked = {box: 0 for box in rules.after_yacht if box in boxes and not boxes.get("yacht")}
    return Card(boxes | locked, rules=rules)


@cache
def extreme(card, pick, first_roll=True):
    """The final total with right play if the dice are the worst (`min`) or the best (`max`)."""
    if card.is_full:
        return card.total
    return pick(extreme_with(card, dice, pick, first_roll) for dice in WHOLE_ROLLS)


def extreme_with(card, dice, pick, first_roll):
    return max(extreme(card.score(dice, box, first_roll), pick) for box in card.options(dice))


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
@pytest.mark.parametrize("seed", range(12))
def test_verdicts_match_a_search_of_every_roll(seed, rules):
    chooser = random.Random(seed)
    card = late_card(chooser, free=1 + seed % 2, rules=rules)
    lowest, highest = extreme(card, min), extreme(card, max)
    situations = [((), 3, lowest, highest)]
    fitting = [rules.examples[box] for box in rules.boxes if box not in card.boxes]
    for dice in [*chooser.sample(WHOLE_ROLLS, 2), *fitting, (chooser.randint(1, 6),) * 5]:
        for left in (2, 1, 0):
            sure, most = (extreme_with(card, dice, pick, left == 2) for pick in (min, max))
            rerolled = extreme(card, max, first_roll=False) if left else most
            situations.append((dice, left, sure, max(most, rerolled)))
    for dice, left, sure, most in situations:
        for target in (sure, sure + 1, most, most + 1):
            truth = "certain" if target <= sure else "out_of_reach" if target > most else "open"
            assert verdict(card, dice, left, target) == truth
            best = dice and advise(card, dice, left, target)[0]
            chance = best.probability if dice else probability(card, target)
            assert {1: "certain", 0: "out_of_reach"}.get(chance, "open") == truth


def test_in_generala_a_re_roll_gives_up_the_served_points():
    boxes = RULE_SETS["generala"].boxes
    card = Card({box: 0 for box in boxes if box != "full_house"}, rules="generala")
    assert probability(card, 35) == pytest.approx(300 / 6**5)
    assert verdict(card, (2, 2, 5, 5, 5), 2, 35) == "certain"
    assert verdict(card, (2, 2, 5, 5, 5), 1, 35) == "out_of_reach"
    assert verdict(card, (2, 2, 5, 5, 6), 2, 35) == "out_of_reach"
    assert verdict(card, (2, 2, 5, 5, 6), 2, 30) == "open"
    chances = [choice.probability for choice in advise(card, (2, 2, 5, 5, 5), 2, 35)]
    assert (chances[0], set(chances[1:])) == (1, {0})


@pytest.mark.parametrize(("seed", "rules"), list(zip(range(10), cycle(RULE_SETS.values()))))
def test_following_the_advice_reaches_a_certain_target_against_the_worst_dice(seed, rules):
    chooser = random.Random(seed)
    card = late_card(chooser, free=4 + seed, rules=rules) if seed < 8 else Card(rules=rules)
    target = next(t for t in range(card.total, 1576) if verdict(card, (), 3, t + 1) != "certain")
    while not card.is_full:
        advice = {dice: advise(card, dice, 0, target)[0] for dice in WHOLE_ROLLS}
        assert {best.probability for best in advice.values()} == {1}
        card = min((card.score(dice, best.box) for dice, best in advice.items()), key=total)
    assert card.total >= target


def total(card):
    return card.total


def test_a_sure_box_outranks_a_better_mean():
    card = Card({box: 0 for box in Box if box != "chance"})
    assert advise(card, (4, 4, 4, 4, 3), 2)[0].keep is not None
    assert advise(card, (4, 4, 4, 4, 3), 2, target=19)[0][1:] == (Box.CHANCE, 19, 1)
