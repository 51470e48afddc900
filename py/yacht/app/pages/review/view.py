"""A review's page: the verdict, the curve of the expected total, and the sum of luck and skill."""

from typing import TypedDict

from yacht import review, tables
from yacht.app.services.coaching import marks
from yacht.app.services.coaching.board import rolls_left, tag
from yacht.app.services.duels.table import same_dice
from yacht.app.storage import policy
from yacht.app.storage.links import review_link
from yacht.app.vocabulary.charts import Chart, ChartMark, Point, line_chart
from yacht.app.vocabulary.messages import Message, figure, joined, say, say_one
from yacht.app.vocabulary.names import seat_name
from yacht.app.vocabulary.steps import NextStep, link, on_page
from yacht.coach.reasons.accounts import TIE
from yacht.game import Roll
from yacht.rules import ROLLS

from .moves import Reviewed, Weighed

# Each rating, and the share of perfect play's mean that a game's mistakes must stay under for it.
LIMITS = {"excellent": 0.03, "good": 0.08, "fair": 0.16}
RATINGS = ("flawless", *LIMITS, "costly")
# In the order of a round's marks.
MARKS = ("best", "close", "mistake", "blunder")
AIMS = ("win", "aim")

# The page is loaded again whenever the history changes.
_perfect_card = tables.remembered(2)(review.perfect_card)


class ReviewLine(TypedDict):
    """A sentence, with the `data-testid` and the figure that tests read."""

    hook: str
    value: float
    text: Message


class ReviewView(TypedDict):
    id: str
    seat: int
    # A link to each seat's review. A solo game has none.
    seats: list[NextStep]
    title: Message
    verdict: list[ReviewLine]
    curve: Chart | None
    curveNote: Message
    # The sum of luck and skill: each term's label, and its figure.
    terms: list[tuple[Message, ReviewLine]]
    sumNote: Message
    perfect: list[ReviewLine]
    # The squares that a shared game shows, by round, and what each means.
    marks: list[int]
    legend: list[Message]
    steps: list[NextStep]


def view(game: Reviewed) -> ReviewView:
    saved = game.saved
    curve = _curve(game) if game.moves else None
    seats = [
        link(f"review-seat-{seat}", seat_name(saved.players, seat), review_link(saved.id, seat))
        for seat in range(saved.seats)
    ]
    share = on_page("share", say("review-share"), "share", icon="share", id=saved.id)
    notes = [say("review-sum-note"), *([] if game.is_whole else [say("review-sum-unfinished")])]
    return {
        "id": saved.id,
        "seat": game.seat,
        "seats": seats if len(seats) > 1 else [],
        "title": _title(game),
        "verdict": _verdict(game),
        "curve": curve,
        "curveNote": say("review-curve-marks")
        if curve and curve["marks"]
        else say("review-curve-note"),
        "terms": _terms(game),
        "sumNote": joined(notes, " "),
        "perfect": [_perfect(game)] if game.is_whole else [],
        "marks": marks.of_rounds(saved, game.sums) if policy.is_graded(saved) else [],
        "legend": [say_one("review-mark", mark, MARKS) for mark in MARKS],
        "steps": [same_dice(saved), share] if policy.is_graded(saved) else [],
    }


def _title(game: Reviewed) -> Message:
    """Only a game that was played to its last box is rated."""
    if game.is_whole:
        return say_one("review-rating", _rating(game), RATINGS)
    return say("review-served") if game.saved.is_complete else say("review-abandoned")


def _rating(game: Reviewed) -> str:
    if all(move.is_best for move in game.moves):
        return "flawless"
    # A mistake against an aim may cost no points, and counts for its size.
    share = sum([move.weight.size for move in game.moves]) / game.sums.par
    return next((rating for rating, limit in LIMITS.items() if share < limit), "costly")


def _verdict(game: Reviewed) -> list[ReviewLine]:
    best, mistaken = sum([move.is_best for move in game.moves]), game.mistaken
    counted = say("review-best-moves", best=best, all=len(game.moves))
    lines = [line("best-choices", best, counted if game.moves else say("review-no-moves"))]
    if best < len(game.moves) and mistaken >= TIE:
        lines.append(line("mistaken", mistaken, say("review-lost", points=figure(mistaken, 1))))
    aim = "win" if all(move.aim in (None, "win") for move in game.moves) else "aim"
    if off := sum([move.is_mistake and move.weight.is_by_aim for move in game.moves]):
        lines.append(line("off-aim", off, say_one("review-off", aim, AIMS, moves=off)))
    if risked := game.risked:
        cost = say_one("review-risked", aim, AIMS, points=figure(risked, 1))
        lines.append(line("risked", risked, cost))
    return lines


def _perfect(game: Reviewed) -> ReviewLine:
    total = _perfect_card(game.saved.seed, game.seat, game.saved.rules).total
    return line("perfect", total, say("review-perfect", total=total))


def line(hook: str, value: float, text: Message) -> ReviewLine:
    # An exponent, as in 1e-14, would not be a plain number in the page.
    return {"hook": hook, "value": round(value, 6), "text": text}


def _terms(game: Reviewed) -> list[tuple[Message, ReviewLine]]:
    sums = game.sums
    par, loss, total = (round(10 * points) for points in (sums.par, sums.loss, sums.outcome))
    # In tenths. Luck takes up the rounding, so that the sum adds up as it is shown.
    luck = total - par + loss
    lost = say("review-loss-and-risks") if game.risked else say("review-loss")
    end = say("review-total") if game.is_whole else say("review-heading-for")
    shown_total = joined(["=", figure(total / 10, 0 if game.is_whole else 1)], " ")
    return [
        (say("review-par"), line("par", sums.par, figure(par / 10, 1))),
        (say("review-luck"), line("luck", sums.luck, _change(luck))),
        (lost, line("loss", sums.loss, _change(-loss))),
        (end, line("outcome", sums.outcome, shown_total)),
    ]


def _change(tenths: int) -> Message:
    signed = joined(["+" if tenths > 0 else "−", figure(abs(tenths) / 10, 1)], " ")
    return signed if tenths else figure(0)


def _curve(game: Reviewed) -> Chart:
    """Point 0 is the start, and point n + 1 is move n."""
    points = [Point(0, game.sums.par, say("review-start"))]
    points += [Point(_progress(m), m.decision.chosen.expected, _when(m)) for m in game.moves]
    pressable = [
        ChartMark(
            index=number + 1,
            label=joined([_when(move), tag(move.decision, move.weight)]),
            style=f"as-{move.weight.grade}",
        )
        for number, move in enumerate(game.moves)
        if move.is_mistake or move.weight.grade == "risk"
    ]
    axes = say("review-axis-round"), say("review-axis-expected")
    return line_chart(say("review-curve"), axes, points, reference=game.sums.par, marks=pressable)


def _progress(move: Weighed) -> float:
    """How many rounds have been played with this move, as a fraction within a turn."""
    position = move.decision.position
    return position.round + 1 - isinstance(move.move, Roll) * position.rolls_left / ROLLS


def _when(move: Weighed) -> Message:
    position = move.decision.position
    return joined([say("review-round", round=position.round + 1), rolls_left(position)])
