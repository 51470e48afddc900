"""The progress page: skill and rank, and the playbook's lessons."""

from math import ceil
from typing import TypedDict

from yacht.app.services.skill import ranks, schedule, skill
from yacht.app.services.skill.skill import RECENT
from yacht.app.storage import policy
from yacht.app.storage.settings import last_setup
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.messages import Message, joined, say
from yacht.app.vocabulary.protocol import RulesId
from yacht.app.vocabulary.steps import NextStep, link, run
from yacht.app.vocabulary.tabs import RuleSetTab, rule_set_tabs
from yacht.card import Card
from yacht.coach import expected
from yacht.rules import Rules, find

from .chart import SkillHistory, skill_history
from .lessons import Course, course

# With two games the margin would be wider than the whole scale.
GAMES_FOR_A_MARGIN = 3


class SkillView(TypedDict):
    value: float
    # The truth is this near 19 times in 20.
    margin: int | None
    rank: str
    rankName: Message
    # How far each rank of the ladder is climbed, from 0 to 1.
    ladder: list[float]
    place: Message
    distance: Message
    meaning: Message


class ProgressPage(TypedDict):
    ruleSets: list[RuleSetTab]
    skill: SkillView | None
    # Why the figures are missing, or not yet final.
    status: Message | None
    isFinal: bool
    course: Course
    steps: list[NextStep]
    history: SkillHistory | None


def page(tx: Transaction, rules: RulesId | None = None) -> ProgressPage:
    """Without `rules`, it opens on those of the latest game that tells skill."""
    played = skill.games_by_rules(tx.lines)
    usual = next(reversed(played), find(last_setup(tx.settings)["rules"]).base)
    chosen = find(rules) if rules else usual
    lines = played.get(chosen, [])
    games = tx.games([line.id for line in skill.studied(lines)])
    graded = skill.graded(games)
    done = {game.saved.id for game in graded}
    awaited = [saved.id for saved in reversed(games) if saved.id not in done]
    status = _status(tx, chosen, awaited) if games else _why_empty(tx)
    schedule.resume(tx, awaited)
    losses = [line.loss for line in lines if line.loss is not None]
    perfect = ranks.perfect_mean(chosen)
    steps = [
        run("run", say("run-begin"), "run.begin", rules=chosen.id),
        run("practise", say("progress-practise"), "practice.begin", rules=chosen.id)
        if games
        else link("play", say("progress-play"), "#"),
    ]
    return {
        "ruleSets": rule_set_tabs(played, chosen),
        "skill": _skill(chosen, losses) if losses else None,
        "status": status,
        "isFinal": not awaited,
        "course": course(chosen, graded),
        "steps": steps,
        "history": skill_history([perfect - loss for loss in losses], perfect),
    }


def _why_empty(tx: Transaction) -> Message:
    solo = [line for line in tx.lines if policy.may_set_record(line)]
    lacks_coach = solo and not find(solo[-1].rules).has_coach
    return say("progress-no-coach") if lacks_coach else say("progress-empty")


def _status(tx: Transaction, rules: Rules, awaited: list[str]) -> Message | None:
    if not awaited:
        return None
    with tx.if_the_coach_can():
        # This has the coach's table fetched, which grading needs.
        expected(Card(rules=rules))
        return say("progress-grading", games=len(awaited))
    return say("progress-offline", games=len(awaited))


def _skill(rules: Rules, losses: list[float]) -> SkillView:
    found, games = skill.estimate(rules, losses), len(losses[-RECENT:])
    rank, perfect = ranks.rank_of(rules, found.value), ranks.perfect_mean(rules)
    starts = [step.start for step in ranks.ladder(rules)]
    spans = zip(starts, [*starts[1:], round(perfect)], strict=True)
    meaning = [say("skill-meaning", games=games, perfect=round(perfect))]
    if games < GAMES_FOR_A_MARGIN:
        meaning.append(say("skill-unsure"))
    return {
        "value": found.value,
        "margin": ceil(found.margin) if games >= GAMES_FOR_A_MARGIN else None,
        "rank": rank.id,
        "rankName": rank.name,
        "ladder": [
            min(max((round(found.value) - low) / (high - low), 0), 1) for low, high in spans
        ],
        "place": say("skill-place", number=rank.number, ranks=len(starts)),
        "distance": ranks.distance(rules, found.value),
        "meaning": joined(meaning, " "),
    }
