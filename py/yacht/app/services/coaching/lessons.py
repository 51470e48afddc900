"""The playbook's lessons in words, each with its picture of dice."""

from typing import TypedDict

from yacht import playbook
from yacht.app.vocabulary.messages import Message, either, say, say_one
from yacht.app.vocabulary.names import box_name
from yacht.coach.playbook import PARS, UPPER_DOUBLE, USE_ROLLS
from yacht.coach.playbook.patterns import PATTERNS, Rule
from yacht.coach.reasons.prizes import beyond
from yacht.rules import Rules

_NAMED = (USE_ROLLS, PARS, UPPER_DOUBLE, *PATTERNS)


class LessonView(TypedDict):
    id: str
    name: Message
    rule: Message
    # An example: the faces to hold, and those to roll again.
    held: list[int]
    rolled: list[int]
    # In a lesson on writing, where the example goes.
    verdict: Message | None


def lesson_views(rules: Rules) -> list[LessonView]:
    """In the order taught. House rules may have dropped the upper bonus, and so its lesson."""
    ids = [lesson.id for lesson in playbook(rules).lessons]
    return [lesson_view(rules, id_) for id_ in ids if id_ != UPPER_DOUBLE or rules.upper_bonus]


def lesson_view(rules: Rules, id_: str) -> LessonView:
    (lesson,) = playbook(rules).knowing([id_]).lessons
    # House rules may pay otherwise, and the example is their game's.
    boxes = () if rules.amendments else lesson.boxes
    scores = [with_par(rules, box, rules.points(lesson.dice, box)) for box in boxes]
    return {
        "id": id_,
        "name": lesson_name(id_),
        "rule": lesson_rule(rules, id_),
        "held": list(lesson.keep),
        "rolled": list(beyond(lesson.dice, lesson.keep)),
        "verdict": say("lesson-beats", ahead=scores[0], behind=scores[1]) if scores else None,
    }


def lesson_name(id_: str) -> Message:
    return say_one("lesson-name", Rule.of(id_).pattern, _NAMED)


def with_par(rules: Rules, box: str, points: int) -> Message:
    par = playbook(rules).pars[box]
    return say("lesson-with-par", points=points, box=box_name(rules, box), par=par)


def lesson_rule(rules: Rules, id_: str) -> Message:
    if id_ == USE_ROLLS:
        return say("lesson-use_rolls")
    if id_ == PARS:
        return say("lesson-pars")
    if id_ == UPPER_DOUBLE:
        return say("lesson-upper_double", goal=rules.upper_goal)
    pattern, boxes = Rule.of(id_)
    keep = say_one("lesson-keep", pattern, PATTERNS)
    if not boxes:
        return say("lesson-on-any-card", keep=keep)
    return say("lesson-while-free", keep=keep, boxes=either(box_name(rules, b) for b in boxes))
