"""The calendar of the daily game, and the table's reminder that a day's game is waiting."""

from bisect import bisect_right
from datetime import date
from typing import Literal, TypedDict

from yacht.app.services import seating
from yacht.app.services.practice import schedule
from yacht.app.services.records import streak
from yacht.app.storage import policy
from yacht.app.storage.history import IndexLine
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary import days
from yacht.app.vocabulary.device import first_weekday
from yacht.app.vocabulary.messages import Message, day, figure, joined, say, say_one
from yacht.app.vocabulary.steps import NextStep, link
from yacht.app.vocabulary.tiles import Tile, tile

# `practice` was played but does not count, `erased` was deleted, and `closed` has not opened yet.
DayState = Literal["counted", "coached", "playing", "practice", "erased", "open", "closed"]
STATES = ("counted", "coached", "playing", "practice", "erased", "open", "closed")
MARKS = {"playing": "…", "practice": "…", "erased": "×"}
# Each of these totals starts a stronger shade. They are fixed, so a shade keeps its meaning.
SHADES = (150, 200, 250, 300)


class CalendarDay(TypedDict):
    day: str
    number: int
    state: DayState
    total: int | None
    # Under the number: the total, or a sign of the state.
    mark: str
    # From 0 for the lowest totals, on a day that counted.
    shade: int | None
    label: Message
    href: str | None
    isToday: bool


class Month(TypedDict):
    name: Message
    weekdays: list[Message]
    # How many weekdays come before the first of the month.
    blanks: int
    days: list[CalendarDay]
    # The months on either side, as YYYY-MM, if they have anything to show.
    earlier: str | None
    later: str | None
    # What each shade means, lightest first.
    legend: list[Message]


class Calendar(TypedDict):
    title: Message
    about: Message
    step: NextStep
    isStepPrimary: bool
    makeUp: NextStep | None
    tiles: list[Tile]
    month: Month


class Waiting(TypedDict):
    game: str
    # What the dot on the rail means, if there is one.
    badge: Message | None
    # For a table that is not rolled in yet, and for an ending.
    steps: list[NextStep]


def waiting(tx: Transaction) -> Waiting:
    """A first visit, a game of several and a challenge are left in peace."""
    shown, run = tx.shown, streak.current(tx, tx.lines, tx.today)
    steps = []
    if run and run[-1] < _yesterday(tx):
        steps.append(_make_up(tx, len(run)))
    if any(map(policy.is_complete, tx.lines)) and streak.is_waiting(tx, tx.today, tx.lines):
        label = say("daily-waiting-streak", days=len(run)) if run else say("daily-waiting")
        steps.append(link("daily-waiting", label, "#daily"))
    badge = steps[0]["label"] if steps else None
    here = f"#daily={shown.day}" if shown.day != tx.today else "#daily"
    steps = [step for step in steps[:1] if step.get("href") != here]
    if count := schedule.due(tx):
        steps.append(link("practice-due", say("daily-practice-due", count=count), "#practice"))
    is_alone = shown.seats == 1 and shown.origin != "real"
    has_room = is_alone and (shown.is_complete or not (shown.beat or shown.is_duel))
    return {"game": shown.id, "badge": badge, "steps": steps if has_room else []}


def calendar(tx: Transaction, month: str | None = None) -> Calendar:
    """`month` is YYYY-MM, or None for this one."""
    firsts = {line.day: line for line in tx.lines if line.day and not line.repeated}
    today, number = _day(tx, tx.today, firsts.get(tx.today)), days.number(tx.today)
    about, label = _invitation(today)
    return {
        "title": say("daily-numbered", number=number) if number else day(tx.today),
        "about": about,
        "step": link("play-today", label, "#daily"),
        "isStepPrimary": today["state"] in ("open", "playing"),
        "makeUp": _make_up(tx, 0) if streak.is_waiting(tx, _yesterday(tx), tx.lines) else None,
        "tiles": _tiles(tx),
        "month": _month(tx, f"{month or tx.today[:7]}-01", firsts),
    }


def _yesterday(tx: Transaction) -> str:
    return days.shifted(tx.today, -1)


def _make_up(tx: Transaction, at_stake: int) -> NextStep:
    label = say("daily-make-up-streak", days=at_stake) if at_stake else say("daily-make-up")
    return link("make-up", label, f"#daily={_yesterday(tx)}")


def _invitation(today: CalendarDay) -> tuple[Message, Message]:
    if today["state"] == "erased":
        return say("daily-erased"), say("daily-practise")
    if today["total"] is not None:
        return say("daily-next"), say("daily-see", total=today["total"])
    if today["state"] == "open":
        return say("daily-about"), say("daily-play")
    is_practice = today["state"] == "practice"
    return say("daily-not-counting") if is_practice else say("daily-about"), say("daily-resume")


def _tiles(tx: Transaction) -> list[Tile]:
    current = tile("streak", say("daily-streak"), len(streak.current(tx, tx.lines, tx.today)))
    longest = len(days.longest_run(policy.counted_dailies(tx.lines), tx.today))
    is_longer = longest > current["value"]
    return [current, tile("longest", say("daily-longest"), longest)] if is_longer else [current]


def _month(tx: Transaction, first: str, firsts: dict[str, IndexLine]) -> Month:
    in_month = [one for n in range(31) if (one := days.shifted(first, n))[:7] == first[:7]]
    before, after = days.shifted(first, -1), days.shifted(in_month[-1], 1)
    blanks = days.place_in_week(first, first_weekday(tx.device))
    has_later = after <= tx.today or (after in firsts and policy.is_open(after, tx.today))
    return {
        "name": day(first, "month"),
        "weekdays": [day(days.shifted(first, n - blanks), "weekday") for n in range(days.WEEK)],
        "blanks": blanks,
        "days": [_day(tx, one, firsts.get(one)) for one in in_month],
        "earlier": before[:7] if before >= min([days.FIRST_DAY, *firsts]) else None,
        "later": after[:7] if has_later else None,
        "legend": [
            say("daily-shade-under", total=SHADES[0]),
            *[say("daily-shade-from", total=total) for total in SHADES],
        ],
    }


def _day(tx: Transaction, shown: str, game: IndexLine | None) -> CalendarDay:
    """`game` is the first that was begun on the day's dice."""
    game = game if policy.is_open(shown, tx.today) else None
    state = _state(tx, shown, game)
    total = game.total if game and policy.is_complete(game) else None
    label = [
        day(shown, "long"),
        say_one("daily-state", state, STATES),
        *([figure(total)] if total else []),
    ]
    return {
        "day": shown,
        "number": date.fromisoformat(shown).day,
        "state": state,
        "total": total,
        "mark": str(total or MARKS.get(state, "")),
        "shade": bisect_right(SHADES, total) if total and state != "practice" else None,
        "label": joined(label, ", "),
        "href": None if state == "closed" else f"#daily={shown}",
        "isToday": shown == tx.today,
    }


def _state(tx: Transaction, shown: str, game: IndexLine | None) -> DayState:
    if not game:
        if shown > tx.today:
            return "closed"
        return "erased" if seating.is_spent(tx, days.seed_of(shown)) else "open"
    if policy.kind(game) != "daily":
        return "practice"
    if not policy.is_complete(game):
        return "playing"
    return "coached" if game.coached else "counted"
