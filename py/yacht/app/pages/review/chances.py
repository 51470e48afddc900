"""A review's last chart: the chance of winning turn by turn, or of the total that was to beat."""

from itertools import pairwise
from typing import TypedDict

from yacht import review
from yacht.app.services.coaching import aims
from yacht.app.services.records.ladder import LEAST_CHANCE, Goal, is_aimed_at
from yacht.app.storage.saved import Saved
from yacht.app.vocabulary.charts import Chart, Point, line_chart
from yacht.app.vocabulary.messages import Message, chance, chances_read_alike, joined, say
from yacht.app.vocabulary.names import box_name, seat_name, third_person
from yacht.coach import odds
from yacht.game import Game, Position, Step


class Chances(TypedDict):
    hook: str
    target: int | None
    note: Message
    story: Message
    chart: Chart
    # The point of the chart that the story is about.
    turningPoint: int | None


def of_winning(saved: Saved, seat: int) -> Chances | None:
    """Point 0 is the start, and point n is after n turns."""
    game, levels = saved.replay(), aims.levels(saved)
    turns = [step for step in game.steps if not step.after.dice or step.after.is_over]
    if not turns:
        return None
    positions = [turns[0].before, *(turn.after for turn in turns)]
    curve = [review.win_chance(position, seat, levels) for position in positions]
    points = [Point(0, curve[0], say("review-start"))]
    points += [
        Point(number / saved.seats, curve[number], _turn_name(saved, turn.before))
        for number, turn in enumerate(turns, 1)
    ]
    turned = _steepest(curve, 1 if curve[-1] > curve[0] else -1)
    story = joined([_what_happened(saved, turns[turned - 1]), *_went(curve, turned)], " ")
    name = third_person(saved.players, seat)
    title = say("review-win-theirs", name=name) if name else say("review-win-yours")
    has_weaker = any(level not in (None, "perfect") for level in levels)
    return {
        "hook": "win-chances",
        "target": None,
        "note": say("review-win-note-levels") if has_weaker else say("review-win-note"),
        "story": story,
        "chart": _chart(title, points),
        "turningPoint": turned,
    }


def of_goal(saved: Saved, goal: Goal, losses: list[float]) -> Chances | None:
    """Of a solo game, unless the goal was never within reach and no hint was aimed at it.

    Point n is the meter's chance at the end of round n, but the last is how the game ended.
    """
    seed, steps, target = saved.seed, saved.replay().steps, goal["target"]
    rounds = [Game(seed, s.after, steps[:n]) for n, s in enumerate(steps, 1) if not s.after.dice]
    so_far = [Game.replay(seed, rules=saved.rules), *rounds]
    curve = [odds.at_last_roll(game, target, losses) for game in so_far]
    is_reached = saved.position.cards[0].total >= target
    if saved.is_complete:
        curve[-1] = float(is_reached)
    if not rounds or (max(curve) < LEAST_CHANCE and not is_aimed_at(saved, goal)):
        return None
    points = [Point(0, curve[0], say("review-start"))]
    points += [Point(n, curve[n], say("review-round", round=n)) for n in range(1, len(curve))]
    slipped = _steepest(curve, -1) if curve[-1] < max(curve) else None
    story = [say("review-goal-reached")] if is_reached else []
    if slipped:
        story = [say("review-goal-slipped", round=slipped), *_went(curve, slipped)]
    return {
        "hook": "chase",
        "target": target,
        "note": say("review-goal-note"),
        "story": joined(story, " "),
        "chart": _chart(goal["label"], points),
        "turningPoint": slipped,
    }


def _steepest(curve: list[float], direction: int) -> int:
    """The point that rose most, or for the direction -1 fell most."""
    moves = [direction * (after - before) for before, after in pairwise(curve)]
    return moves.index(max(moves)) + 1


def _went(curve: list[float], point: int) -> list[Message]:
    before, after = curve[point - 1], curve[point]
    if chances_read_alike(before, after):
        return []
    return [say("review-chance-went", before=chance(before), after=chance(after))]


def _what_happened(saved: Saved, turn: Step) -> Message:
    before, move, after = turn
    round_, name = before.round + 1, third_person(saved.players, before.seat)
    if not isinstance(move, str):
        return say("review-turned-served", round=round_)
    points, box = after.cards[before.seat].boxes[move], box_name(saved.rules, move)
    if name:
        return say("review-turned-them", round=round_, name=name, points=points, box=box)
    return say("review-turned-you", round=round_, points=points, box=box)


def _turn_name(saved: Saved, position: Position) -> Message:
    round_ = say("review-round", round=position.round + 1)
    return joined([round_, seat_name(saved.players, position.seat)])


def _chart(title: Message, points: list[Point]) -> Chart:
    axes = say("review-axis-round"), say("review-axis-chance")
    return line_chart(title, axes, points, write=chance, is_share=True)
