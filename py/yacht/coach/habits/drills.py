"""New positions in which a habit would cost points."""

from collections.abc import Iterator, Sequence
from random import Random

from ...card import Card
from ...dice import DICE, FACES, Dice
from ...rules import ROLLS, Rules
from ..advice import advise
from ..reasons import TIE
from .catalogue import HABITS, HabitId
from .findings import costs_of, fits, lead_of_rule
from .situation import Situation

# A drill in which the habit costs fewer points teaches little.
WORTH_A_DRILL = 1
# Limits of one search: rolls that are tried, and those of them that the solver is asked about.
MOST_ROLLS = 1500
MOST_SOLVED = 25


def cards_of_a_game(rules: Rules, chooser: Random) -> Iterator[Card]:
    """The card before each round of a well-played game."""
    card = Card(rules=rules)
    while not card.is_full:
        yield card
        keep: Dice = ()
        for left in reversed(range(ROLLS)):
            dice = _rolled(keep, chooser)
            best = advise(card, dice, left)[0]
            if best.box:
                card = card.score(dice, best.box, first_roll=left == ROLLS - 1)
                break
            keep = best.keep or ()


def drill(habit: HabitId, cards: Sequence[Card], chooser: Random) -> Situation | None:
    """A roll on one of the cards at which the habit's rule of thumb is best, if one turns up."""
    solved = 0
    for _ in range(MOST_ROLLS):
        # A pair to start from makes the dice look like those of a turn under way.
        left = chooser.randrange(ROLLS)
        held = () if left == ROLLS - 1 else (chooser.choice(FACES),) * 2
        seen = Situation(chooser.choice(cards), _rolled(held, chooser), left)
        fork = HABITS[habit](seen)
        if fork.instead is None or not fork.tempting:
            continue
        costs = costs_of(advise(seen.card, seen.dice, left))
        is_clear = costs[fork.instead] < TIE and (lead_of_rule(fork, costs) or 0) >= WORTH_A_DRILL
        likeliest = min(fork.tempting, key=costs.__getitem__)
        if is_clear and fits(fork, costs, likeliest):
            return seen
        if (solved := solved + 1) == MOST_SOLVED:
            break
    return None


def _rolled(held: Dice, chooser: Random) -> Dice:
    return (*held, *chooser.choices(FACES, k=DICE - len(held)))
