"""Skill: what a player's decisions are worth with luck taken out, and which games tell it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from yacht.app.storage import history, policy, summary
from yacht.app.storage.history import Entry, IndexLine
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.messages import Message, say
from yacht.coach.habits.findings import Tallies
from yacht.errors import Refusal
from yacht.estimate import Estimate, mean_of
from yacht.rules import Rules, find

from . import grades, ranks, schedule

# Enough games for a margin of a few points, and few enough to follow a player who improves.
RECENT = 30


class Graded(NamedTuple):
    saved: Saved
    tallies: Tallies


def games_by_rules(lines: Sequence[IndexLine]) -> dict[Rules, list[IndexLine]]:
    """The games that tell skill, oldest first. The rules of the latest come last.

    They are complete solo games without hints, on dice that the player had not seen before.
    """
    firsts = history.first_on_their_dice(lines)
    by_id: dict[str, list[IndexLine]] = {}
    for line in lines:
        if policy.shows_skill(line) and (policy.has_fresh_dice(line) or line.id in firsts):
            by_id.setdefault(line.rules, []).append(line)
    latest_last = sorted(by_id.items(), key=lambda item: item[1][-1].began)
    return {find(id_): games for id_, games in latest_last if find(id_).has_coach}


def graded(games: Iterable[Saved]) -> list[Graded]:
    found = [(saved, grades.tallies_of(saved)) for saved in games]
    return [Graded(saved, tallies) for saved, tallies in found if tallies is not None]


def estimate(rules: Rules, losses: Sequence[float]) -> Estimate:
    """Perfect play's mean, less the mean loss of the recent games."""
    loss = mean_of(losses[-RECENT:])
    return loss._replace(value=ranks.perfect_mean(rules) - loss.value)


def movement(tx: Transaction, saved: Saved) -> list[Message]:
    """For a game's ending: what the game did to the player's skill, and then to their rank.

    It grades the game. There is nothing to say of one that does not tell skill, or while earlier
    games are still being graded.
    """
    if not policy.is_graded(saved) or not saved.rules.has_coach:
        return []
    others = [line for line in tx.lines if line.id != saved.id]
    try:
        saved = grades.grade_now(tx, saved)
    except Refusal as refusal:
        if refusal.code == "table_missing" and tx.gives_up_on(refusal):
            return []
        raise
    lines = history.in_order([*others, history.line_of(Entry(saved, summary.of(saved)))])
    games = games_by_rules(lines).get(saved.rules, [])[-RECENT - 1 :]
    if saved.id not in [line.id for line in games]:
        return []
    if awaited := [line.id for line in reversed(games) if line.loss is None]:
        schedule.resume(tx, awaited)
        return []
    before = [line.loss or 0 for line in games if line.id != saved.id]
    after = estimate(saved.rules, [line.loss or 0 for line in games]).value
    return _moved(saved.rules, estimate(saved.rules, before).value if before else None, after)


def _moved(rules: Rules, before: float | None, after: float) -> list[Message]:
    skill, rank = round(after), ranks.rank_of(rules, after)
    distance = ranks.distance(rules, after)
    if before is None:
        return [say("skill-first", skill=skill, rank=rank.name), distance]
    rise = skill - round(before)
    if rank.number > ranks.rank_of(rules, before).number:
        return [say("skill-up", points=rise, skill=skill), say("skill-new-rank", rank=rank.name)]
    if rise > 0:
        return [say("skill-up", points=rise, skill=skill), distance]
    if rise < 0:
        return [say("skill-down", points=-rise, skill=skill), distance]
    return [say("skill-same", skill=skill), distance]
