"""A review's page: the verdict, the curve of the expected total, and the sum of luck and skill."""

from typing import Literal, TypedDict

from yacht import review, tables
from yacht.app.services.coaching.board import rolls_left, tag
from yacht.app.services.duels.table import same_dice
from yacht.app.storage import policy
from yacht.app.storage.links import review_link
from yacht.app.vocabulary.charts import Chart, ChartMark, Point, line_chart
from yacht.app.vocabulary.messages import Message, figure, joined, say, say_one
from yacht.app.vocabulary.names import seat_name
from yacht.app.vocabulary.steps import NextStep, link, on_page
from yacht.coach.reasons import TIE
from yacht.game import Roll
from yacht.rules import ROLLS

from .moves import Reviewed, Weighed

Rating = Literal["costly", "fair", "good", "excellent", "flawless"]
RATINGS: tuple[Rating, ...] = ("costly", "fair", "good", "excellent", "flawless")
# The share of perfect play's mean that a game's mistakes must stay under to earn a rating.
LIMITS: dict[Rating, float] = {"excellent": 0.03, "good": 0.08, "fair": 0.16}
AIMS = ("win", "aim")

# The page is loaded again whenever the history changes.
_perfect_card = tables.remembered(2)(review.perfect_card)


class ReviewLine(TypedDict):
    """A sentence, with the `data-testid` and the figure that tests read."""

    hook: str
    value: float
    text: Message


class ReviewVerdict(TypedDict):
    title: Message
    # Only a game that was played to its last box is rated.
    rating: Rating | None
    # Whether each lamp of the rating's scale is lit, and the same in words.
    lamps: list[bool]
    lampsLabel: Message
    lines: list[ReviewLine]


class Term(TypedDict):
    hook: str
    value: float
    label: Message
    figure: Message
    style: Literal["", "ahead", "behind"]


class ReviewView(TypedDict):
    id: str
    seat: int
    # A link to each seat's review. A solo game has none.
    seats: list[NextStep]
    verdict: ReviewVerdict
    curve: Chart | None
    curveNote: Message
    terms: list[Term]
    sumNote: Message
    perfect: list[ReviewLine]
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
        "verdict": _verdict(game),
        "curve": curve,
        "curveNote": say("review-curve-marks")
        if curve and curve["marks"]
        else say("review-curve-note"),
        "terms": _terms(game),
        "sumNote": joined(notes, " "),
        "perfect": [_perfect(game)] if game.is_whole else [],
        "steps": [same_dice(saved), share] if policy.is_graded(saved) else [],
    }


def _verdict(game: Reviewed) -> ReviewVerdict:
    rating = _rating(game) if game.is_whole else None
    if rating:
        title = say_one("review-rating", rating, RATINGS)
    else:
        title = say("review-served") if game.saved.is_complete else say("review-abandoned")
    level = RATINGS.index(rating) + 1 if rating else 0
    return {
        "title": title,
        "rating": rating,
        "lamps": [lamp < level for lamp in range(len(RATINGS)) if rating],
        "lampsLabel": say("review-place", place=level, all=len(RATINGS)),
        "lines": _verdict_lines(game),
    }


def _rating(game: Reviewed) -> Rating:
    if all(move.is_best for move in game.moves):
        return "flawless"
    # A mistake against an aim may cost no points, and counts for its size.
    share = sum([move.weight.size for move in game.moves]) / game.sums.par
    return next((rating for rating, limit in LIMITS.items() if share < limit), "costly")


def _verdict_lines(game: Reviewed) -> list[ReviewLine]:
    best, mistaken = sum([move.is_best for move in game.moves]), game.mistaken
    counted = say("review-best-moves", best=best, all=len(game.moves))
    lines = [_line("best-choices", best, counted if game.moves else say("review-no-moves"))]
    if best < len(game.moves) and mistaken >= TIE:
        lines.append(_line("mistaken", mistaken, say("review-lost", points=figure(mistaken, 1))))
    aim = "win" if all(move.aim in (None, "win") for move in game.moves) else "aim"
    if off := sum([move.is_mistake and move.weight.is_by_aim for move in game.moves]):
        lines.append(_line("off-aim", off, say_one("review-off", aim, AIMS, moves=off)))
    if risked := game.risked:
        cost = say_one("review-risked", aim, AIMS, points=figure(risked, 1))
        lines.append(_line("risked", risked, cost))
    return lines


def _perfect(game: Reviewed) -> ReviewLine:
    total = _perfect_card(game.saved.seed, game.seat, game.saved.rules).total
    return _line("perfect", total, say("review-perfect", total=total))


def _line(hook: str, value: float, text: Message) -> ReviewLine:
    return {"hook": hook, "value": value, "text": text}


def _terms(game: Reviewed) -> list[Term]:
    sums = game.sums
    par, loss, total = (round(10 * points) for points in (sums.par, sums.loss, sums.outcome))
    # In tenths. Luck takes up the rounding, so that the sum adds up as it is shown.
    luck = total - par + loss
    lost = say("review-loss-and-risks") if game.risked else say("review-loss")
    end = say("review-total") if game.is_whole else say("review-heading-for")
    shown_total = joined(["=", figure(total / 10, 0 if game.is_whole else 1)], " ")
    return [
        Term(
            hook="par",
            value=sums.par,
            label=say("review-par"),
            figure=figure(par / 10, 1),
            style="",
        ),
        _change("luck", sums.luck, say("review-luck"), luck),
        _change("loss", sums.loss, lost, -loss),
        Term(hook="outcome", value=sums.outcome, label=end, figure=shown_total, style=""),
    ]


def _change(hook: str, value: float, label: Message, tenths: int) -> Term:
    signed = joined(["+" if tenths > 0 else "−", figure(abs(tenths) / 10, 1)], " ")
    return {
        "hook": hook,
        # An exponent, as in 1e-14, would not be a plain number in the page.
        "value": round(value, 6),
        "label": label,
        "figure": signed if tenths else figure(0),
        "style": "ahead" if tenths > 0 else "behind" if tenths else "",
    }


def _curve(game: Reviewed) -> Chart:
    """Point 0 is the start, and point n + 1 is move n."""
    points = [Point(0, game.sums.par, say("review-start"))]
    points += [Point(_progress(m), m.decision.chosen.expected, _when(m)) for m in game.moves]
    marks = [
        ChartMark(
            index=number + 1,
            label=joined([_when(move), tag(move.decision, move.weight)]),
            style=f"as-{move.weight.grade}",
        )
        for number, move in enumerate(game.moves)
        if move.is_mistake or move.weight.grade == "risk"
    ]
    axes = say("review-axis-round"), say("review-axis-expected")
    return line_chart(say("review-curve"), axes, points, reference=game.sums.par, marks=marks)


def _progress(move: Weighed) -> float:
    """How many rounds have been played with this move, as a fraction within a turn."""
    position = move.decision.position
    return position.round + 1 - isinstance(move.move, Roll) * position.rolls_left / ROLLS


def _when(move: Weighed) -> Message:
    position = move.decision.position
    return joined([say("review-round", round=position.round + 1), rolls_left(position)])
