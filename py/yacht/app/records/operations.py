"""The figures of the records page. They need no table: grading has been there before."""

from typing import TypedDict

from ... import profile
from ...profile import Profile
from ...rules import RULE_SETS, Rules, find
from .. import policy
from ..help import fairness
from ..help.fairness import Fairness
from ..history import past
from ..history.past import PastGame
from ..progress import habits, skill
from ..progress.habits import HabitView, Skill
from ..protocol import Json, RulesId
from ..storage import history
from ..storage.history import Entry
from ..storage.settings import last_setup, own_name
from . import people, scores
from .people import Person
from .scores import Feat, Scores


class RuleSetRecords(TypedDict):
    rules: RulesId
    skill: Skill | None
    habits: list[HabitView]
    # The games that those two still wait for, oldest first.
    awaited: list[str]
    uncoached: Scores
    coached: Scores
    cleanest: Feat | None
    perfect: Profile
    people: list[Person]


class Records(TypedDict):
    # Those in which a game was ended, or else the one last chosen.
    ruleSets: list[RuleSetRecords]
    # That of the last game.
    latest: RulesId
    history: list[PastGame]
    # How many games the whole history has.
    stored: int
    hasEnded: bool
    fairness: Fairness
    # In the order in which to grade them.
    ungraded: list[str]
    # By id, why a game cannot be read.
    unreadable: dict[str, str]


def of(games: dict[str, str], settings: Json, today: str, rows: int) -> Records:
    """`rows` is how much of the history is wanted."""
    entries, unreadable = history.read_all(games)
    ended = [entry for entry in entries if entry.saved.status != "playing"]
    complete = [entry for entry in ended if policy.is_complete(entry.saved)] or ended
    latest = complete[-1].saved.rules if complete else find(last_setup(settings)["rules"])
    by_rules = {rules: [e for e in ended if e.saved.rules is rules] for rules in RULE_SETS.values()}
    rule_sets = [
        _of_rules(rules, own, own_name(settings), today)
        for rules, own in by_rules.items()
        if own or rules is latest
    ]
    awaited = [
        id_
        for shown in sorted(rule_sets, key=lambda shown: shown["rules"] != latest.id)
        for id_ in reversed(shown["awaited"])
    ]
    lossless = [s.id for s, summary in ended if summary.loss is None and policy.is_graded(s)]
    faces = [entry.summary.faces for entry in entries if policy.has_fresh_dice(entry.saved)]
    return {
        "ruleSets": rule_sets,
        "latest": latest.id,
        "history": past.rows(entries, rows),
        "stored": len(entries),
        "hasEnded": bool(ended),
        "fairness": fairness.judge([sum(counts) for counts in zip(*faces, strict=True)]),
        "ungraded": list(dict.fromkeys([*awaited, *reversed(lossless)])),
        "unreadable": unreadable,
    }


def _of_rules(rules: Rules, entries: list[Entry], name: str, today: str) -> RuleSetRecords:
    telling = skill.telling(entries, rules)
    form = skill.form(telling)
    losses = [entry.summary.loss for entry in telling if entry.summary.loss is not None]
    return {
        "rules": rules.id,
        "skill": habits.skill(rules, losses),
        "habits": habits.costliest(form, rules),
        "awaited": form.ungraded,
        "uncoached": scores.scores([e for e in entries if not e.saved.coached], rules, today),
        "coached": scores.scores([e for e in entries if e.saved.coached], rules, today),
        "cleanest": scores.cleanest(telling),
        "perfect": profile.perfect(rules),
        "people": people.people(entries, name),
    }
