"""The playbook's lessons, each with what it is worth and how this player does by it."""

from typing import Literal, TypedDict

from yacht import playbook
from yacht.app.services.coaching.lessons import LessonView, lesson_view, lesson_views
from yacht.app.services.skill.grades import FINE_POINTS
from yacht.app.services.skill.skill import RECENT, Graded
from yacht.app.services.skill.standings import LATELY, Standing, cost_of, next_lesson, standings
from yacht.app.storage.links import review_link
from yacht.app.vocabulary.messages import Message, figure, joined, say
from yacht.app.vocabulary.steps import NextStep, link, run
from yacht.rules import Rules


class LessonRow(TypedDict):
    lesson: LessonView
    state: Literal["next", "kept", "open"]
    # The points a game that breaking it costs this player.
    cost: float
    # House rules have none, since the playbook's means are not theirs.
    worth: Message | None
    standing: Message | None
    gain: Message | None
    steps: list[NextStep]


class Course(TypedDict):
    lessons: list[LessonRow]
    note: Message
    # The rest of the player's loss.
    finePoints: float
    beyond: Message


def course(rules: Rules, games: list[Graded]) -> Course:
    book, tallies = playbook(rules), [game.tallies for game in games]
    taught = [lesson["id"] for lesson in lesson_views(rules)]
    found = [each for each in standings(book, tallies) if each.id in taught]
    upcoming, fine = next_lesson(found), cost_of(FINE_POINTS, tallies[-RECENT:])
    beyond = [say("progress-fine-cost", points=_points(fine))] if games else []
    if not upcoming:
        beyond.insert(0, say("progress-all-kept"))
    notes = [] if rules.amendments else [say("progress-worth-note")]
    if games:
        notes.append(say("progress-costs", games=len(games[-RECENT:])))
    return {
        "lessons": [_row(rules, each, each.id == upcoming, games[-RECENT:]) for each in found],
        "note": joined(notes, " "),
        "finePoints": fine,
        "beyond": joined([*beyond, say("run-about")], " "),
    }


def _row(rules: Rules, standing: Standing, is_next: bool, recent: list[Graded]) -> LessonRow:
    id_, worth, cost, _, gain = standing
    drill = say("progress-drill")
    steps = [run(f"drill-{id_}", drill, "practice.begin", rules=rules.id, lesson=id_)]
    for saved, tallies in reversed(recent):
        if id_ in tallies and (worst := tallies[id_].worst) is not None:
            address = review_link(saved.id, decision=worst)
            steps.append(link(f"example-{id_}", say("progress-example"), address))
            break
    return {
        "lesson": lesson_view(rules, id_),
        "state": "next" if is_next else "kept" if standing.is_kept else "open",
        "cost": cost,
        "worth": None if rules.amendments else say("progress-worth", points=_points(worth)),
        "standing": _standing(standing, len(recent)) if recent else None,
        "gain": say("progress-gain", points=gain) if gain else None,
        "steps": steps,
    }


def _standing(standing: Standing, games: int) -> Message:
    if standing.lately is None:
        return say("progress-unseen")
    if standing.is_kept:
        return say("progress-kept", games=min(games, LATELY))
    if standing.gain:
        # Its cost over all the recent games would tell of a fault that has gone.
        return say("progress-cost-lately", points=_points(standing.lately))
    return say("progress-cost", points=_points(standing.cost))


def _points(points: float) -> Message:
    return figure(points, 1 if points < 10 else 0)
