"""Skill game by game, as a chart can show it, and whether it has changed."""

from collections.abc import Sequence
from typing import TypedDict

from yacht.app.vocabulary.charts import Chart, Point, line_chart
from yacht.app.vocabulary.messages import Message, figure, joined, say
from yacht.estimate import change_in

MOST_POINTS = 60
GAMES_FOR_A_CHART = 5


class SkillHistory(TypedDict):
    chart: Chart
    # In whole points a game. It is 0 unless the change is real.
    gain: int
    caption: Message


def skill_history(skills: Sequence[float], perfect: float) -> SkillHistory | None:
    """Each point is the mean of equally many games."""
    games = len(skills)
    if games < GAMES_FOR_A_CHART:
        return None
    size = -(-games // MOST_POINTS)
    groups = [range(start, min(start + size, games)) for start in range(0, games, size)]
    gain, sentences = 0, [say("progress-level", games=games)]
    if (change := change_in(skills)) and (gain := round(change.after - change.before)):
        since = change.start + 1
        rose = say("progress-rising", points=gain, game=since)
        sentences = [rose if gain > 0 else say("progress-falling", points=-gain, game=since)]
    if size > 1:
        sentences.append(say("progress-averaged", games=size))
    axes = say("progress-axis-game"), say("progress-axis-skill")
    points = [_point(group, skills) for group in groups]
    chart = line_chart(say("progress-chart"), axes, points, figure, reference=perfect)
    return {"chart": chart, "gain": gain, "caption": joined(sentences, " ")}


def _point(group: range, skills: Sequence[float]) -> Point:
    first, last = group.start + 1, group.stop
    label = joined([first, last], "\u2013") if first < last else figure(last)
    return Point((first + last) / 2, sum(skills[group.start : last]) / len(group), label)
