"""Which positions a round of practice has: the player's own mistakes, and a lesson's drill."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from yacht import playbook, puzzles
from yacht.app.services.practice.schedule import Progress
from yacht.app.services.skill import grades
from yacht.app.services.skill.skill import RECENT, Graded
from yacht.app.services.skill.standings import next_lesson, standings
from yacht.app.storage.transaction import Transaction
from yacht.puzzles import key_of, position_of
from yacht.rules import Rules

from .rounds import Exercise

ROUND = 10
# New mistakes leave room for the drill, so that a round is not only bad memories.
MOST_NEW_MISTAKES = 6


def spoilers(tx: Transaction) -> set[str]:
    """The positions whose answer would be a free hint in a game in progress.

    They are that game's own, and those of any other game on its dice.
    """
    seeds = {saved.seed for saved in tx.under_way() if saved.origin != "real"}
    played = [saved.replay() for seed in seeds for saved in tx.on_seed(seed)]
    return {key_of(step.after) for game in played for step in game.steps if step.after.dice}


def deal(
    tx: Transaction, rules: Rules, games: list[Graded], progress: Progress, lesson: str | None
) -> list[Exercise]:
    """All of one `lesson`. Without one, any mistakes, and then the drill of the next lesson."""
    taken = spoilers(tx)

    def first(count: int, exercises: Iterable[Exercise]) -> list[Exercise]:
        wanted = (exercise for exercise in exercises if lesson in (None, exercise.lesson))
        return [*islice(filter(is_new, wanted), count)]

    def is_new(exercise: Exercise) -> bool:
        key = key_of(exercise.position)
        if key in taken or (exercise.source == "own" and key in progress):
            return False
        taken.add(key)
        return True

    upcoming = next_lesson(standings(playbook(rules), [game.tallies for game in games]))
    dealt = first(ROUND, _due(rules, progress, tx.today))
    dealt += first(min(ROUND - len(dealt), MOST_NEW_MISTAKES), _mistakes(games[-RECENT:], lesson))
    dealt += first(ROUND - len(dealt), _drill(rules, lesson or upcoming, tx.new_seed))
    return Random(tx.new_seed).sample(dealt, len(dealt))


def _due(rules: Rules, progress: Progress, today: str) -> Iterator[Exercise]:
    """The longest overdue first. The drills of house rules are their game's."""
    for key, repeat in sorted(progress.items(), key=lambda item: item[1].due):
        if repeat.is_due(today) and (position := position_of(key)).rules.base == rules.base:
            yield Exercise(position, "again", repeat.lesson)


def _mistakes(games: list[Graded], only: str | None) -> Iterator[Exercise]:
    """Each game's worst mistake against each lesson, where that lesson cost most first."""
    found = [
        (loss, lesson, worst, saved)
        for saved, tallies in games
        for lesson, (loss, worst) in tallies.items()
        if worst is not None and only in (None, lesson)
    ]
    for _, lesson, worst, saved in sorted(found, key=lambda mistake: -mistake[0]):
        for step in grades.decisions(saved.replay())[worst:][:1]:
            yield Exercise(step.before, "own", lesson, saved.day_begun)


def _drill(rules: Rules, lesson: str | None, seed: str) -> Iterator[Exercise]:
    """A player who keeps every lesson gets the exceptions."""
    stock = puzzles.stock(rules)
    keys = stock["lessons"][lesson] if lesson else stock["exceptions"]
    return (Exercise(position_of(key), "new", lesson) for key in puzzles.shuffled(keys, seed))
