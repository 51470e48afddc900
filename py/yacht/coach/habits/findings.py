"""Which habit a decision shows, and what a game's decisions add up to."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..advice import Choice
from ..reasons import TIE
from .catalogue import HABITS, Fork, HabitId
from .situation import Option, Situation

# What each option gives away, in points, beside the best.
Costs = Mapping[Option, float]


class Finding(NamedTuple):
    """Of one decision."""

    cost: float
    habit: HabitId | None
    is_textbook: bool
    """Whether that habit's rule of thumb makes the very best move here."""
    at_stake: list[HabitId]
    """The habits that could have cost points."""


class Tally(NamedTuple):
    """Of one habit in one game."""

    chances: int
    slips: int = 0
    loss: float = 0
    example: int = 0
    """The number of the decision that shows it best, from 0, and its cost."""
    example_cost: float = 0


# None stands for the mistakes that are of no known habit.
Tallies = dict[HabitId | None, Tally]


def option_of(choice: Choice) -> Option:
    return choice.box or choice.keep or ()


def costs_of(choices: Sequence[Choice]) -> Costs:
    return {option_of(choice): choices[0].expected - choice.expected for choice in choices}


def lead_of_rule(fork: Fork, costs: Costs) -> float | None:
    """By how many points the rule's move beats the best that tempts. None where it is silent."""
    if fork.instead is None or not fork.tempting:
        return None
    return min([costs[option] for option in fork.tempting]) - costs[fork.instead]


def rule_holds(habit: HabitId, seen: Situation, costs: Costs) -> bool:
    """Whether its rule of thumb speaks here, and does better than what it warns against."""
    return (lead_of_rule(HABITS[habit](seen), costs) or 0) >= TIE


def examine(seen: Situation, costs: Costs, chosen: Option) -> Finding:
    """A mistake is a habit's if the move tempts, the best does not, and the rule does better."""
    cost = costs[chosen]
    habit, is_textbook, at_stake = None, False, []
    for id_, fork_of in HABITS.items():
        tempting, instead = fork = fork_of(seen)
        if instead is None or (lead := lead_of_rule(fork, costs)) is None:
            continue
        is_trap = lead + costs[instead] >= TIE
        if not habit and is_trap and chosen in tempting and cost - costs[instead] >= TIE:
            habit, is_textbook = id_, costs[instead] < TIE
        if lead >= TIE or habit == id_:
            at_stake.append(id_)
    return Finding(cost, habit, is_textbook, at_stake)


def tally(findings: Sequence[Finding]) -> Tallies:
    tallies: Tallies = {}
    for habit in (*HABITS, None):
        slips = [
            (found.is_textbook, found.cost, number)
            for number, found in enumerate(findings)
            if found.habit == habit and found.cost >= TIE
        ]
        chances = sum([habit in found.at_stake for found in findings]) if habit else len(slips)
        if slips:
            _, cost, example = max(slips)
            loss = sum([slip[1] for slip in slips])
            tallies[habit] = Tally(chances, len(slips), loss, example, cost)
        elif chances:
            tallies[habit] = Tally(chances)
    return tallies


def prices(games: Iterable[Tallies]) -> dict[HabitId, float]:
    """The points a game lost to each habit that was seen, costliest first."""
    games = list(games)
    lost = {habit: sum([game[habit].loss for game in games if habit in game]) for habit in HABITS}
    ranked = sorted(lost.items(), key=lambda item: -item[1])
    return {habit: loss / len(games) for habit, loss in ranked if loss}
