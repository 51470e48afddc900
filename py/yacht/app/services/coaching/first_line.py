"""A reason's first line: the playbook's rule where that is right, and otherwise the exception."""

from yacht import advise, playbook
from yacht.app.vocabulary.messages import Message, joined, say
from yacht.app.vocabulary.names import box_name
from yacht.coach import Choice
from yacht.coach.playbook import PARS, USE_ROLLS
from yacht.coach.reasons.accounts import TIE
from yacht.coach.reasons.facts import Reason
from yacht.coach.reasons.prizes import sure_points
from yacht.game import Position
from yacht.review.grades import NEAR_ENOUGH
from yacht.rules import YACHT
from yacht.rules.scoring import is_yacht

from .lessons import lesson_name, lesson_rule, with_par
from .sentences import fact, move_in_sentence, plan

# Of several boxes, one is called the plan if the turn ends in it more often than this.
MOSTLY = 0.5


def first_line(position: Position, reason: Reason, better: Choice, other: Choice | None) -> Message:
    if other is None:
        return say("reason-only")
    kind, found = reason["kind"], fact(position, reason, better, other)
    # The playbook plays for the mean, and so says nothing where an aim decides.
    if kind in ("target", "win", "equal"):
        return found
    situation, book = (position.card, position.dice, position.rolls_left), playbook(position.rules)
    ours = book.choice(*situation, advise(*situation))
    behind, ahead = better.expected - ours.expected, ours.expected - other.expected
    is_best = (ours.box, ours.keep) == (better.box, better.keep)
    is_right = is_best or TIE <= behind <= min(NEAR_ENOUGH, ahead)
    if is_right and (lines := _rule(position, ours, other)):
        if not is_best:
            lines.append(say("reason-finer", better=move_in_sentence(position, better)))
        # A rule says nothing of these two.
        if (kind == "close" and is_best) or (kind == "yacht_bonus" and not better.box):
            lines.append(found)
    else:
        lines = _five_alike(position, better, other) or [found]
        if behind >= TIE:
            lines.insert(0, _exception(position, ours, better))
    return joined(lines, " ")


def _exception(position: Position, ours: Choice, better: Choice) -> Message:
    situation, book = (position.card, position.dice, position.rolls_left), playbook(position.rules)
    # Between two boxes it is the lesson on writing that fails, even if a rule said to stop.
    _, lesson = book.write(*situation) if ours.box and better.box else book.play(*situation)
    if lesson == USE_ROLLS and not better.box:
        return say("reason-exception-commonest")
    return say("reason-exception", lesson=lesson_name(lesson))


def _rule(position: Position, ours: Choice, other: Choice) -> list[Message]:
    """Why the playbook prefers its move to `other`, if it has a word for that."""
    if five_alike := _five_alike(position, ours, other):
        return five_alike
    if ours.box and other.box:
        return _by_par(position, ours.box, other.box)
    card, rules = position.card, position.rules
    _, lesson = playbook(rules).play(card, position.dice, position.rolls_left)
    if ours.box and lesson == USE_ROLLS:
        return []
    lines = [lesson_rule(rules, lesson)]
    if other.box:
        lines.insert(0, say("reason-use-rolls"))
    points, has_a_choice = position.options.get(other.box or "", 0), len(position.options) > 1
    if other.box and 0 < points <= sure_points(card, other.box, ours.keep or ()):
        lines.append(say("reason-safe", points=points, box=box_name(rules, other.box)))
    elif lesson == USE_ROLLS and (usual := plan(position, ours, MOSTLY * has_a_choice)):
        lines.append(usual)
    return lines


def _five_alike(position: Position, ours: Choice, other: Choice) -> list[Message]:
    """Taking five alike needs no rule: the dice say it all."""
    rules, options = position.rules, position.options
    if not ours.box or not is_yacht(position.dice):
        return []
    if other.keep is not None and rules.yacht_bonus_for(position.card.yacht_scored, position.dice):
        return [say("reason-five-again", points=rules.yacht_bonus)]
    if ours.box != rules.five_alike_box(options):
        return []
    found = [say("reason-five", points=options[ours.box], box=box_name(rules, ours.box))]
    if ours.box == YACHT and rules.yacht_bonus and len(options) > 1:
        found.append(say("reason-five-opens-bonus", points=rules.yacht_bonus))
    return found


def _by_par(position: Position, ours: str, other: str) -> list[Message]:
    """Nothing if the two boxes are level, since the playbook then merely takes the first."""
    card, rules, book = position.card, position.rules, playbook(position.rules)
    # The other box comes first, so that a lesson which only draws level is not credited.
    options = {box: position.options[box] for box in (other, ours)}
    box, lesson = book.among(card, options)
    if box != ours:
        return []
    ahead, behind = (with_par(rules, box, options[box]) for box in (ours, other))
    if lesson == PARS:
        return [say("reason-par", ahead=ahead, behind=behind)]
    return [lesson_rule(rules, lesson), say("lesson-beats", ahead=ahead, behind=behind)]
