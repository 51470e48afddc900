"""Which habits a decision fits, and what a game's decisions add up to."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from ...game import Position
from ..advice import Choice
from ..reasons import TIE
from .catalogue import HABITS, NO_PLAN, ORDERS, WAYS_OF_HOLDING, WHOLE_GAME_HABITS, HabitId
from .situation import Fork, Option, Situation

# What each option gives away, in points, beside the best.
Costs = Mapping[Option, float]

# A move that costs no more points than this is a right answer.
NEAR_ENOUGH = 0.5
# A habit's steadiness counts so many chances more than it had, so that 1 of 1 is less than 9 of 10.
DOUBT = 2
# A player has no plan if over the first share of their holds are wrong, and no one habit accounts
# for the second share of what those cost.
MOSTLY_WRONG = 0.75
MAIN_CAUSE = 0.6


class Decision(Protocol):
    """A move among all the choices, which are ranked for the mean."""

    @property
    def position(self) -> Position: ...
    @property
    def choices(self) -> Sequence[Choice]: ...
    @property
    def chosen(self) -> Choice: ...


class Finding(NamedTuple):
    """What one decision shows."""

    cost: float
    at_stake: list[HabitId]
    """The habits that could have shown here."""
    shown: list[HabitId]
    """Those of them that did."""
    fitting: list[HabitId]
    """The habits of which the move is a mistake."""
    rule_is_right: list[HabitId]
    """Those fitting habits whose rule of thumb gives a right answer here."""


class Tally(NamedTuple):
    """One habit in one game."""

    chances: int
    slips: int = 0
    loss: float = 0
    """The cost of the mistakes that are blamed on it; for `NO_PLAN`, of all that fit it."""
    example: int = 0
    """The number of the decision that shows it best, from 0."""
    example_cost: float = 0
    rule_is_right: bool = False
    """Whether the habit's rule of thumb gives a right answer at the example."""


# None stands for the mistakes that are of no known habit.
Tallies = dict[HabitId | None, Tally]


def option_of(choice: Choice) -> Option:
    return choice.box or choice.keep or ()


def costs_of(choices: Sequence[Choice]) -> Costs:
    return {option_of(choice): choices[0].expected - choice.expected for choice in choices}


def situation_of(position: Position) -> Situation:
    return Situation(position.card, position.dice, position.rolls_left)


def lead_of_rule(fork: Fork, costs: Costs) -> float | None:
    """By how many points the rule's move beats the best that tempts. None where it is silent."""
    if fork.instead is None or not fork.tempting or fork.instead in fork.tempting:
        return None
    return min([costs[option] for option in fork.tempting]) - costs[fork.instead]


def rule_is_right(fork: Fork, costs: Costs) -> bool:
    """Whether the rule speaks, its move is a right answer, and the habit's moves are worse."""
    lead = lead_of_rule(fork, costs)
    return fork.instead is not None and (lead or 0) >= TIE and costs[fork.instead] <= NEAR_ENOUGH


def fits(fork: Fork, costs: Costs, move: Option) -> bool:
    """Whether a move is a mistake of this habit.

    It must tempt, and a move that the habit neglects must save at least half of its cost. If the
    habit names none, the best move must not tempt.
    """
    if move not in fork.tempting or costs[move] < TIE:
        return False
    if fork.neglected is None:
        return min([costs[option] for option in fork.tempting]) >= TIE
    return any(costs[option] <= costs[move] / 2 for option in fork.neglected)


def examine(seen: Situation, costs: Costs, chosen: Option) -> Finding:
    found = Finding(costs[chosen], [], [], [], [])
    for habit, fork_of in HABITS.items():
        fork = fork_of(seen)
        if not fork.tempting:
            continue
        if is_fitting := fits(fork, costs, chosen):
            found.fitting.append(habit)
            if rule_is_right(fork, costs):
                found.rule_is_right.append(habit)
        if habit in ORDERS:
            is_at_stake = isinstance(chosen, str) and not seen.points.keys() <= set(fork.tempting)
        elif habit == NO_PLAN:
            is_at_stake = isinstance(chosen, tuple)
        else:
            is_at_stake = is_fitting or fits(fork, costs, min(fork.tempting, key=costs.__getitem__))
        if is_at_stake:
            found.at_stake.append(habit)
            if is_fitting or (habit in ORDERS and chosen in fork.tempting):
                found.shown.append(habit)
    return found


def of_decision(decision: Decision) -> Finding:
    costs = costs_of(decision.choices)
    return examine(situation_of(decision.position), costs, option_of(decision.chosen))


def of_game(decisions: Iterable[Decision]) -> Tallies:
    """The habits in one player's decisions of one game."""
    return tally([of_decision(decision) for decision in decisions])


def blame(findings: Sequence[Finding]) -> list[HabitId | None]:
    """The habit to blame for each decision of a game, if any.

    Rolling all five on 5 5 5 5 3 is one habit in someone who always rolls all five, and another
    in someone who holds only 6s. So the habit that explains most loss most steadily takes all the
    mistakes that fit it, and the next takes its pick of the rest.
    """
    steadiness = {}
    for habit in HABITS:
        slips, chances = _count(habit, findings)
        if slips and (share := slips / (chances + DOUBT)) >= WHOLE_GAME_HABITS.get(habit, 0):
            steadiness[habit] = share
    steadiness.pop(NO_PLAN, None)
    blamed: list[HabitId | None] = [None] * len(findings)

    def unclaimed(habit: HabitId) -> list[int]:
        return [n for n, found in enumerate(findings) if not blamed[n] and habit in found.fitting]

    def weight(habit: HabitId) -> float:
        return steadiness[habit] * sum([findings[n].cost for n in unclaimed(habit)])

    while steadiness:
        habit = max(steadiness, key=weight)
        for number in unclaimed(habit):
            blamed[number] = habit
        del steadiness[habit]
    return blamed


def tally(findings: Sequence[Finding]) -> Tallies:
    tallies: Tallies = {}
    blamed = blame(findings)
    mistakes = [(number, found) for number, found in enumerate(findings) if found.cost >= TIE]
    for habit in (*HABITS, None):
        own = [
            (habit in found.rule_is_right, found.cost, number)
            for number, found in mistakes
            if (habit in found.fitting if habit == NO_PLAN else blamed[number] == habit)
        ]
        slips, chances = _count(habit, findings) if habit else (len(own), len(own))
        if own:
            is_right, cost, example = max(own)
            loss = sum([slip[1] for slip in own])
            tallies[habit] = Tally(chances, slips, loss, example, cost, is_right)
        elif chances:
            tallies[habit] = Tally(chances, slips)
    return tallies


def prices(games: Iterable[Tallies]) -> dict[HabitId, float]:
    """The points a game lost to each habit that was seen, costliest first."""
    games = list(games)
    lost = {habit: sum([game[habit].loss for game in games if habit in game]) for habit in HABITS}
    holding = [lost[habit] for habit in WAYS_OF_HOLDING]
    lost[NO_PLAN] = 0
    if _has_no_plan(games, holding):
        lost |= dict.fromkeys(WAYS_OF_HOLDING, 0) | {NO_PLAN: sum(holding)}
    ranked = sorted(lost.items(), key=lambda item: -item[1])
    return {habit: loss / len(games) for habit, loss in ranked if loss}


def _has_no_plan(games: list[Tallies], lost_holding: list[float]) -> bool:
    holds = [game[NO_PLAN] for game in games if NO_PLAN in game]
    wrong, made = sum([tally.slips for tally in holds]), sum([tally.chances for tally in holds])
    return wrong > MOSTLY_WRONG * made and max(lost_holding) < MAIN_CAUSE * sum(lost_holding)


def _count(habit: HabitId, findings: Sequence[Finding]) -> tuple[int, int]:
    """How often the habit showed, and how often it could have."""
    shown = [habit in found.shown for found in findings if habit in found.at_stake]
    return sum(shown), len(shown)
