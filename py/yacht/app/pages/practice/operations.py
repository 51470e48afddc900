"""The practice page: dealing a round, answering its positions, and keeping the progress."""

from typing import TypedDict

from yacht.app.services.coaching.board import judgement
from yacht.app.services.practice import documents, schedule
from yacht.app.services.skill import grades, skill
from yacht.app.services.skill.skill import RECENT
from yacht.app.storage.settings import last_setup
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.messages import Message, joined, say
from yacht.app.vocabulary.names import rules_name
from yacht.app.vocabulary.protocol import BoxId, RulesId
from yacht.app.vocabulary.tabs import RuleSetTab, rule_set_tabs
from yacht.rules import Rules, find

from . import lessons, rounds, view
from .rounds import Answer, Round
from .view import Drill, RoundEnding

# So many of the latest games are graded before a round is dealt. The others can wait.
GRADED_FIRST = 3


class PracticePage(TypedDict):
    rules: Message
    # One of these two is given.
    drill: Drill | None
    ending: RoundEnding | None
    note: Message
    ruleSets: list[RuleSetTab]


def page(tx: Transaction) -> PracticePage:
    """The stored round. One that is not under way gives way to a new one once it is out of date."""
    stored = documents.load(tx, rounds.KEY, rounds.read)
    round_ = stored and stored.without(lessons.spoilers(tx))
    if not round_ or not round_.exercises or _is_out_of_date(tx, round_):
        round_ = _deal(tx, _usual_rules(tx))
    if round_ != stored:
        _store(tx, round_)
    progress = documents.load(tx, schedule.KEY, schedule.read)
    source = say("practice-personal") if round_.is_personal else say("practice-common")
    played = () if round_.is_under_way else skill.games_by_rules(tx.lines)
    return {
        "rules": rules_name(round_.rules),
        "drill": None if round_.is_over else view.drill(round_, progress, tx.today),
        "ending": view.ending(round_, progress, tx.today) if round_.is_over else None,
        "note": joined([source, say("practice-near-enough")], " "),
        "ruleSets": rule_set_tabs(played, round_.rules),
    }


def begin(tx: Transaction, rules: RulesId) -> None:
    """Open practice on these rules: on their round under way if there is one, or else a new one."""
    round_ = documents.load(tx, rounds.KEY, rounds.read)
    if not (round_ and round_.is_under_way and round_.rules == find(rules)):
        _store(tx, _deal(tx, find(rules)))
    tx.go_to("practice")
    tx.refresh()


def answer(tx: Transaction, key: str, move: BoxId | list[int]) -> None:
    """`move` is a box, or the places of the dice to hold. Only a first answer counts."""
    round_ = _round_at(tx, key)
    if not round_ or len(round_.answers) > round_.at:
        return
    exercise = round_.exercises[round_.at]
    played = rounds.legal_move(exercise.position, move)
    is_right = judgement(exercise.position, played)["isRight"]
    progress = documents.load(tx, schedule.KEY, schedule.read)
    is_own = exercise.source != "new"
    progress = schedule.after_answer(progress, key, exercise.habit, is_right, is_own, tx.now)
    tx.store_document(schedule.KEY, schedule.write(progress))
    _store(tx, round_._replace(answers=(*round_.answers, Answer(played, is_right)), day=tx.today))


def go_on(tx: Transaction, key: str) -> None:
    """From this position, once it has its answer."""
    if round_ := _round_at(tx, key):
        _store(tx, round_._replace(at=len(round_.answers), day=tx.today))


def _round_at(tx: Transaction, key: str) -> Round | None:
    """None if the round has moved on from this position, after a double tap or in another tab."""
    round_ = documents.load(tx, rounds.KEY, rounds.read)
    if not round_ or round_.is_over:
        return None
    return round_ if schedule.key_of(round_.exercises[round_.at].position) == key else None


def _is_out_of_date(tx: Transaction, round_: Round) -> bool:
    if round_.is_under_way:
        return False
    return round_.day != tx.today or round_.latest_game != _latest_game(tx)


def _latest_game(tx: Transaction) -> str | None:
    played = list(skill.games_by_rules(tx.lines).values())
    return played[-1][-1].id if played else None


def _usual_rules(tx: Transaction) -> Rules:
    """Those of the latest game that tells skill, or else those last chosen for a new game."""
    chosen = find(last_setup(tx.settings)["rules"])
    return next(
        reversed(skill.games_by_rules(tx.lines)), chosen if chosen.has_coach else chosen.base
    )


def _deal(tx: Transaction, rules: Rules) -> Round:
    lines = skill.games_by_rules(tx.lines).get(rules, [])
    games = tx.games([line.id for line in lines[-RECENT:]])
    progress, barred = documents.load(tx, schedule.KEY, schedule.read), lessons.spoilers(tx)
    games[-GRADED_FIRST:] = [grades.grade_now(tx, saved) for saved in games[-GRADED_FIRST:]]
    tx.later("grading.resume")
    seed = int(tx.new_seed, 16)
    exercises = lessons.deal(rules, skill.graded(games), progress, barred, tx.today, seed)
    return Round(exercises, tx.today, _latest_game(tx), is_personal=bool(games))


def _store(tx: Transaction, round_: Round) -> None:
    tx.store_document(rounds.KEY, rounds.write(round_))
