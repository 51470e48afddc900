"""Which positions a round of practice has."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from random import Random
from typing import Literal, NamedTuple

from yacht.app.services import seating
from yacht.app.services.practice.schedule import Progress, key_of, position_of
from yacht.app.services.skill import grades
from yacht.app.services.skill.skill import Graded
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.coach.habits import drills, findings
from yacht.coach.habits.catalogue import HabitId
from yacht.game import Position
from yacht.rules import Rules

ROUND = 10
# The rest of a round is new positions, so that answers are not just learned by heart.
MOST_OWN = 7
HABITS_DRILLED = 3
# By what they cost the easy and the good computer in the main game.
COMMONEST: tuple[HabitId, ...] = (
    "stray_die",
    "two_pairs",
    "stops_early",
    "most_points",
    "breaks_set",
)

Source = Literal["again", "own", "new"]


class Exercise(NamedTuple):
    position: Position
    source: Source
    habit: HabitId | None
    day: str | None = None
    """When the game with this mistake was played."""


def spoilers(tx: Transaction) -> set[str]:
    """The positions whose answer would be a free hint in a game in progress.

    They are that game's own, and those of any other game on its dice.
    """
    seeds = {saved.seed for saved in tx.under_way() if saved.origin != "real"}
    played = [saved.replay() for seed in seeds for saved in seating.games_with_seed(tx, seed)]
    return {key_of(step.after) for game in played for step in game.steps if step.after.dice}


def deal(
    rules: Rules, recent: list[Graded], progress: Progress, barred: set[str], today: str, seed: int
) -> list[Exercise]:
    chooser, taken = Random(seed), set(barred)

    def unseen(exercises: Iterable[Exercise]) -> Iterator[Exercise]:
        for exercise in exercises:
            key = key_of(exercise.position)
            if key not in taken and (exercise.source == "again" or key not in progress):
                taken.add(key)
                yield exercise

    own = [*islice(unseen(chain(_due(rules, progress, today), _mistakes(recent))), MOST_OWN)]
    costliest = list(findings.prices(game.tallies for game in recent))[:HABITS_DRILLED]
    new = [*islice(unseen(_new(rules, costliest, chooser)), ROUND - len(own))]
    return chooser.sample([*own, *new], len(own) + len(new))


def _due(rules: Rules, progress: Progress, today: str) -> Iterator[Exercise]:
    """The longest overdue first."""
    for key, lesson in sorted(progress.items(), key=lambda item: item[1].due):
        if lesson.is_due(today) and (position := position_of(key)).rules == rules:
            yield Exercise(position, "again", lesson.habit)


def _mistakes(recent: list[Graded]) -> Iterator[Exercise]:
    """Each game's example of each habit. The costliest of every habit come before any second."""
    by_habit: dict[HabitId | None, list[tuple[float, int, Saved]]] = {}
    for saved, tallies in recent:
        for habit, tally in tallies.items():
            if tally.example_cost >= drills.WORTH_A_DRILL:
                by_habit.setdefault(habit, []).append((tally.example_cost, tally.example, saved))
    ranked = [
        (rank, -cost, habit, number, saved)
        for habit, slips in by_habit.items()
        for rank, (cost, number, saved) in enumerate(sorted(slips, key=lambda slip: -slip[0]))
    ]
    for *_, habit, number, saved in sorted(ranked, key=lambda slip: slip[:2]):
        for step in grades.decisions(saved.replay())[number:][:1]:
            yield Exercise(step.before, "own", habit, saved.day_begun)


def _new(rules: Rules, costliest: list[HabitId], chooser: Random) -> Iterator[Exercise]:
    """Of the habits in turn. A habit for which none turns up makes way for the commonest."""
    cards = list(drills.cards_of_a_game(rules, chooser))
    for habits in (costliest, COMMONEST):
        waiting = list(habits)
        while waiting:
            habit = waiting.pop(0)
            if seen := drills.drill(habit, cards, chooser):
                dice = tuple(chooser.sample(seen.dice, len(seen.dice)))
                position = Position((seen.card,), len(seen.card.boxes), dice, seen.rolls_left)
                waiting.append(habit)
                yield Exercise(position, "new", habit)
