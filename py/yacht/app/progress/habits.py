"""What a player's decisions are worth with luck taken out, and the habits that cost them most."""

from math import sqrt
from typing import Literal, TypedDict

from ... import profile
from ...coach.habits import findings
from ...coach.habits.catalogue import HABITS, HabitId
from ...coach.habits.situation import Option, Situation, long_shots
from ...estimate import mean_of
from ...rules import Rules
from ..grading import grades
from ..protocol import BoxId, RulesId
from .series import Series, series
from .skill import RECENT, Form, Graded

HABITS_SHOWN = 3
# With two games it would be wider than the whole scale.
GAMES_FOR_A_MARGIN = 3
# On either side of a comparison.
GAMES_TO_COMPARE = 3
# Rates this many standard errors apart differ by chance about one time in ten.
CLEAR_CHANGE = 1.65


class Skill(TypedDict):
    """Of the recent games, but for `history`."""

    games: int
    value: float
    # The truth is this near 19 times in 20. None while there are too few games.
    margin: float | None
    loss: float
    perfect: float
    history: Series


class PlainMove(TypedDict):
    box: BoxId | None
    points: int | None
    keep: list[int] | None


class Slip(TypedDict):
    """One of the player's own decisions."""

    game: str
    day: str
    # From 0, among the game's decisions.
    decision: int
    round: int
    dice: list[int]
    rollsLeft: int
    played: PlainMove
    better: PlainMove


class Advised(TypedDict):
    """A habit, with the facts that its rule of thumb needs in these rules."""

    id: HabitId
    rules: RulesId
    longShots: list[BoxId]


class Course(TypedDict):
    """The share of its chances in which a habit showed, in earlier games and in later ones."""

    verdict: Literal["fading", "steady", "growing"]
    before: float
    now: float


class HabitView(TypedDict):
    habit: Advised
    # In points a game.
    price: float
    slips: int
    chances: int
    course: Course | None
    example: Slip | None


def skill(rules: Rules, losses: list[float]) -> Skill | None:
    if not losses:
        return None
    recent, perfect = losses[-RECENT:], profile.perfect(rules)["mean"]
    loss = mean_of(recent)
    return {
        "games": len(recent),
        "value": perfect - loss.value,
        "margin": loss.margin if len(recent) >= GAMES_FOR_A_MARGIN else None,
        "loss": loss.value,
        "perfect": perfect,
        "history": series([perfect - lost for lost in losses]),
    }


def advised(habit: HabitId, rules: Rules) -> Advised:
    return {"id": habit, "rules": rules.id, "longShots": long_shots(rules)}


def costliest(form: Form, rules: Rules) -> list[HabitView]:
    prices = findings.prices(game.tallies for game in form.recent)
    return [
        {
            "habit": advised(habit, rules),
            "price": prices[habit],
            "slips": (counts := _counts(habit, form.recent))[0],
            "chances": counts[1],
            "course": _course(habit, form.graded),
            "example": _example(habit, form.recent),
        }
        for habit in list(prices)[:HABITS_SHOWN]
    ]


def _counts(habit: HabitId, games: list[Graded]) -> tuple[int, int]:
    tallies = [game.tallies[habit] for game in games if habit in game.tallies]
    return sum(tally.slips for tally in tallies), sum(tally.chances for tally in tallies)


def _course(habit: HabitId, games: list[Graded]) -> Course | None:
    half = len(games) // 2
    (old, of_old), (new, of_new) = _counts(habit, games[:half]), _counts(habit, games[half:])
    if half < GAMES_TO_COMPARE or not of_old or not of_new:
        return None
    before, now, both = old / of_old, new / of_new, (old + new) / (of_old + of_new)
    error = sqrt(both * (1 - both) * (1 / of_old + 1 / of_new))
    course: Course = {"verdict": "steady", "before": before, "now": now}
    if abs(now - before) > CLEAR_CHANGE * error:
        course["verdict"] = "fading" if now < before else "growing"
    return course


def _example(habit: HabitId, games: list[Graded]) -> Slip | None:
    """The costliest. None if the grade, which is only a cache, does not fit the moves."""
    slipped = [(game.tallies[habit], game.saved) for game in games if habit in game.tallies]
    tally, saved = max(slipped, key=lambda pair: pair[0].example_cost)
    for position, move, _ in grades.decisions(saved.replay())[tally.example :][:1]:
        seen = Situation(position.card, position.dice, position.rolls_left)
        dice = position.dice
        played = move if isinstance(move, str) else tuple(sorted(dice[at] for at in move.held))
        tempting, instead = HABITS[habit](seen)
        if played in tempting and instead is not None:
            return {
                "game": saved.id,
                "day": saved.day_begun,
                "decision": tally.example,
                "round": position.round + 1,
                "dice": list(dice),
                "rollsLeft": position.rolls_left,
                "played": _plain(played, seen),
                "better": _plain(instead, seen),
            }
    return None


def _plain(option: Option, seen: Situation) -> PlainMove:
    if isinstance(option, str):
        return {"box": option, "points": seen.points[option], "keep": None}
    return {"box": None, "points": None, "keep": list(option)}
