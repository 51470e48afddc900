"""Skill game by game, as a chart can show it, and its trend."""

from collections.abc import Sequence
from typing import TypedDict

from yacht.app.vocabulary.charts import Chart, Point, line_chart
from yacht.app.vocabulary.messages import Message, figure, joined, say
from yacht.estimate import slope_of

MOST_POINTS = 60
# Through fewer games, a line says nothing.
GAMES_FOR_A_TREND = 5


class SkillHistory(TypedDict):
    chart: Chart
    # The trend's: 0 while its rise is within its own margin.
    direction: int
    caption: Message


def skill_history(skills: Sequence[float], perfect: float) -> SkillHistory | None:
    """Each point is the mean of an equal run of games. The trend is their least-squares line."""
    games = len(skills)
    if games < GAMES_FOR_A_TREND:
        return None
    size = -(-games // MOST_POINTS)
    runs = [range(start, min(start + size, games)) for start in range(0, games, size)]
    points = [_point(run, skills) for run in runs]
    slope, mean = slope_of(skills), sum(skills) / games
    ends = [mean + slope.value * (end.place - (games + 1) / 2) for end in (points[0], points[-1])]
    sentences = [_trend(slope.sure_sign, round(abs(slope.value) * (games - 1)), games)]
    if size > 1:
        sentences.append(say("progress-averaged", games=size))
    axes = say("progress-axis-game"), say("progress-axis-skill")
    chart = line_chart(say("progress-chart"), axes, points, figure, reference=perfect, trend=ends)
    return {"chart": chart, "direction": slope.sure_sign, "caption": joined(sentences, " ")}


def _trend(direction: int, points: int, games: int) -> Message:
    if not direction or not points:
        return say("progress-level", games=games)
    if direction > 0:
        return say("progress-rising", points=points, games=games)
    return say("progress-falling", points=points, games=games)


def _point(run: range, skills: Sequence[float]) -> Point:
    first, last = run.start + 1, run.stop
    label = joined([first, last], "\u2013") if first < last else figure(last)
    return Point((first + last) / 2, sum(skills[run.start : run.stop]) / len(run), label)
