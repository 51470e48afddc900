"""What the end of a game on a day's dice adds to the result."""

from typing import TypedDict

from yacht.app.services.coaching.headline import headline
from yacht.app.storage import summary
from yacht.app.storage.saved import Saved
from yacht.app.vocabulary.messages import Message, joined, say, say_one

# In the order of the headline's marks for a round.
MARKS = ("best", "close", "mistake", "blunder")


class DailyEnding(TypedDict):
    # How well each round was decided, from 0 for the best. A duel shows its comparison instead.
    marks: list[int]
    marksLabel: Message
    # The total of perfect play on the same dice.
    perfect: int
    perfectText: Message
    isTodays: bool


def daily_ending(saved: Saved, today: str) -> DailyEnding:
    figures = headline(saved)
    perfect, marks = figures["perfect"], figures["rounds"]
    lead = summary.of(saved).totals[0] - perfect
    if lead > 0:
        text = say("daily-perfect-beaten", total=perfect, lead=lead)
    elif lead == 0:
        text = say("daily-perfect-equalled", total=perfect)
    else:
        text = say("daily-perfect", total=perfect)
    names = [say_one("daily-mark", MARKS[mark], MARKS) for mark in marks]
    return {
        "marks": [] if saved.rivals else marks,
        "marksLabel": say("daily-marks", marks=joined(names, ", ")),
        "perfect": perfect,
        "perfectText": text,
        "isTodays": saved.day == today,
    }
