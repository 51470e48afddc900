"""The practice page: dealing a round, answering its positions, and keeping the progress."""

from yacht.app.services.coaching.lessons import LessonView, lesson_views
from yacht.app.services.practice import documents, schedule
from yacht.app.services.practice.drill import PuzzlePage, answer_to
from yacht.app.services.skill import grades, skill
from yacht.app.storage.settings import last_setup
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.messages import joined, say
from yacht.app.vocabulary.protocol import BoxId, RulesId
from yacht.app.vocabulary.tabs import RuleSetTab, rule_set_tabs
from yacht.puzzles import key_of, position_of
from yacht.rules import Rules, find

from . import dealing, rounds, view
from .rounds import Round

# So many of the latest games are graded before a round is dealt. The others can wait.
GRADED_FIRST = 3


class PracticePage(PuzzlePage):
    # If the whole round is its drill.
    lesson: LessonView | None
    ruleSets: list[RuleSetTab]


def page(tx: Transaction) -> PracticePage:
    """The stored round. One that is not under way gives way to a new one once it is out of date."""
    stored = documents.load(tx, rounds.KEY, rounds.read)
    round_ = stored and stored.without(dealing.spoilers(tx))
    if not round_ or not round_.exercises or _is_out_of_date(tx, round_):
        round_ = _deal(tx, _usual_rules(tx))
    if round_ != stored:
        _store(tx, round_)
    progress = documents.load(tx, schedule.KEY, schedule.read)
    source = [say("practice-personal")] if round_.is_personal else []
    played = () if round_.is_under_way else skill.games_by_rules(tx.lines)
    drilled = (each for each in lesson_views(round_.rules) if each["id"] == round_.lesson)
    return {
        "drill": None if round_.is_over else view.position(round_, progress, tx.today),
        "ending": view.ending(round_) if round_.is_over else None,
        "lesson": next(drilled, None),
        "note": joined([*source, say("practice-near-enough")], " "),
        "ruleSets": rule_set_tabs(played, round_.rules),
    }


def begin(tx: Transaction, rules: RulesId, lesson: str | None = None) -> None:
    """Open practice on these rules, or on one lesson. Such a round that is under way goes on."""
    round_, chosen = documents.load(tx, rounds.KEY, rounds.read), find(rules)
    is_alike = round_ and round_.rules.base == chosen.base and lesson in (None, round_.lesson)
    if not (round_ and is_alike and round_.is_under_way):
        _store(tx, _deal(tx, chosen, lesson))
    tx.go_to("practice")
    tx.refresh()


def answer(tx: Transaction, key: str, move: BoxId | list[int]) -> None:
    """`move` is a box, or the places of the dice to hold. Only a first answer counts."""
    round_ = _round_at(tx, key)
    if not round_ or len(round_.answers) > round_.at:
        return
    exercise = round_.exercises[round_.at]
    given, is_own = answer_to(exercise.position, move), exercise.source != "new"
    progress = documents.load(tx, schedule.KEY, schedule.read)
    progress = schedule.after_answer(progress, key, exercise.lesson, given.is_right, is_own, tx.now)
    tx.store_document(schedule.KEY, schedule.write(progress))
    _store(tx, round_._replace(answers=(*round_.answers, given), day=tx.today))


def go_on(tx: Transaction, key: str) -> None:
    """From this position, once it has its answer."""
    if round_ := _round_at(tx, key):
        _store(tx, round_._replace(at=len(round_.answers), day=tx.today))


def _round_at(tx: Transaction, key: str) -> Round | None:
    """None if the round has moved on from this position, after a double tap or in another tab."""
    round_ = documents.load(tx, rounds.KEY, rounds.read)
    if not round_ or round_.is_over:
        return None
    return round_ if key_of(round_.exercises[round_.at].position) == key else None


def _is_out_of_date(tx: Transaction, round_: Round) -> bool:
    if round_.is_under_way:
        return False
    return round_.day != tx.today or round_.latest_game != _latest_game(tx)


def _latest_game(tx: Transaction) -> str | None:
    played = list(skill.games_by_rules(tx.lines).values())
    return played[-1][-1].id if played else None


def _usual_rules(tx: Transaction) -> Rules:
    """Those of the latest game that tells skill, unless only another game has positions due."""
    chosen = find(last_setup(tx.settings)["rules"])
    played = skill.games_by_rules(tx.lines)
    usual = next(reversed(played), chosen if chosen.has_coach else chosen.base)
    progress = documents.load(tx, schedule.KEY, schedule.read)
    due = [position_of(key).rules for key, repeat in progress.items() if repeat.is_due(tx.today)]
    return due[0] if due and usual.base not in [rules.base for rules in due] else usual


def _deal(tx: Transaction, rules: Rules, lesson: str | None = None) -> Round:
    lines = skill.games_by_rules(tx.lines).get(rules, [])
    games = tx.games([line.id for line in lines[-skill.RECENT :]])
    progress = documents.load(tx, schedule.KEY, schedule.read)
    games[-GRADED_FIRST:] = [grades.grade_now(tx, saved) for saved in games[-GRADED_FIRST:]]
    tx.later("grading.advance")
    exercises = dealing.deal(tx, rules, skill.graded(games), progress, lesson)
    return Round(exercises, tx.today, _latest_game(tx))


def _store(tx: Transaction, round_: Round) -> None:
    tx.store_document(rounds.KEY, rounds.write(round_))
