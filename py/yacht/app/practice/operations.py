"""A round of practice, and what each answer does to the stored progress."""

from datetime import date
from typing import TypedDict

from ... import review
from ...coach.habits import findings
from ...coach.habits.catalogue import HabitId
from ...coach.habits.situation import Situation
from ...errors import Refusal
from ...game import Roll
from ...rules import RULE_SETS, Rules, find
from .. import policy
from ..board import operations as judging
from ..board import view as board
from ..board.view import Board, Judgement, Spot
from ..progress import habits, skill
from ..progress.habits import Advised
from ..protocol import BoxId, Json, RulesId
from ..storage import history
from ..storage.settings import last_setup
from . import lessons
from . import schedule as progress
from .lessons import Source
from .schedule import SOLVED, Progress


class Drill(TypedDict):
    board: Board
    source: Source
    habit: HabitId | None
    day: str | None


class Headway(TypedDict):
    """Of the kept positions of one rule set."""

    due: int
    waiting: int
    solved: int


class PracticeRound(TypedDict):
    rules: RulesId
    # Those that were played, in which there can be mistakes to practise.
    ruleSets: list[RulesId]
    drills: list[Drill]
    # Whether graded games chose the habits, or else the commonest were taken.
    isPersonal: bool
    # Recent games to grade first, for a round that knows of their mistakes.
    ungraded: list[str]


class Answered(TypedDict):
    judgement: Judgement
    # The rule of thumb to carry away: the one that was followed, or that a wrong move broke.
    habit: Advised | None
    # The days until the position returns: 0 for the next round, None if it does not.
    returnsIn: int | None
    isSolved: bool
    progress: str
    headway: Headway


def deal(
    games: dict[str, str],
    stored: str | None,
    settings: Json,
    rules: RulesId | None,
    today: str,
    entropy: str,
) -> PracticeRound:
    """Without `rules`, those of the last game that was graded, or else the ones last chosen."""
    entries, _ = history.read_all(games)
    played = [entry.saved.rules.id for entry in entries if policy.shows_skill(entry.saved)]
    chosen = find(rules or (played[-1] if played else last_setup(settings)["rules"]))
    form = skill.form(skill.telling(entries, chosen)[-skill.RECENT :])
    barred = lessons.spoilers([entry.saved for entry in entries])
    known, seed = progress.read(stored), int(entropy, 16)
    return {
        "rules": chosen.id,
        "ruleSets": [id_ for id_ in RULE_SETS if id_ in (*set(played), chosen.id)],
        "drills": [
            {"board": board.board(position), "source": source, "habit": habit, "day": day}
            for position, source, habit, day in lessons.deal(
                chosen, form.recent, known, barred, today, seed
            )
        ],
        "isPersonal": bool(findings.prices(game.tallies for game in form.recent)),
        "ungraded": form.ungraded,
    }


def spoiled(games: dict[str, str], spots: list[Spot]) -> list[bool]:
    """Which of a round's positions have since become part of a game in progress."""
    barred = lessons.spoilers([entry.saved for entry in history.read_all(games)[0]])
    return [progress.key_of(board.position_of(spot)) in barred for spot in spots]


def answer(stored: str | None, drill: Drill, move: BoxId | list[int], now: str) -> Answered:
    """`move` is a box, or the places of the dice to hold."""
    judgement = judging.judge(drill["board"]["spot"], move)
    position, today = board.position_of(drill["board"]["spot"]), now.partition("T")[0]
    key, is_right, habit = progress.key_of(position), judgement["isRight"], drill["habit"]
    is_own = drill["source"] != "new"
    known = progress.after_answer(progress.read(stored), key, habit, is_right, is_own, now)
    _, choices, chosen = review.judge(
        position, move if isinstance(move, str) else Roll(tuple(move))
    )
    seen = Situation(position.card, position.dice, position.rolls_left)
    costs = findings.costs_of(choices)
    if not is_right:
        habit = findings.examine(seen, costs, findings.option_of(chosen)).habit
    lesson = known.get(key)
    is_solved = bool(lesson and lesson.streak >= SOLVED)
    wait = date.fromisoformat(lesson.due) - date.fromisoformat(today) if lesson else None
    return {
        "judgement": judgement,
        "habit": habits.advised(habit, position.rules)
        if habit and findings.rule_holds(habit, seen, costs)
        else None,
        "returnsIn": None if wait is None or is_solved else wait.days,
        "isSolved": is_solved,
        "progress": progress.write(known),
        "headway": _headway(known, position.rules, today),
    }


def problem(stored: str) -> str | None:
    """Why this progress cannot be read, if it cannot."""
    try:
        progress.read(stored)
    except Refusal as refusal:
        return refusal.code
    return None


def merge(ours: str | None, theirs: str) -> str:
    """This browser's progress with a backup's."""
    return progress.write(progress.merged(progress.read(ours), progress.read(theirs)))


def _headway(known: Progress, rules: Rules, today: str) -> Headway:
    own = [lesson for key, lesson in known.items() if key.startswith(f"{rules.id}/")]
    due, solved = sum(x.is_due(today) for x in own), sum(x.streak >= SOLVED for x in own)
    return {"due": due, "waiting": len(own) - due - solved, "solved": solved}
