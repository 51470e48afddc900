"""Stored games with chosen totals and dates, for the tests of goals, bests and feats."""

from functools import cache
from itertools import count

from support.app import TODAY, App
from tasks.samples import saved_game
from yacht.app.storage import codec, summary
from yacht.app.storage.summary import Summary
from yacht.app.storage.transaction import Transaction

LONG_AGO = "2026-03-02"
_numbers = count(1)


@cache
def _whole_game(rules):
    return saved_game(1, rules=rules)


def scored(total, day=LONG_AGO, loss=50.0, boxes=None, rules="yacht13", **fields):
    """A finished solo game whose cached figures say `total`. Later calls are later in the day.

    The points that `boxes` leaves over go in Four of a kind, which no feat looks at.
    """
    number, game = next(_numbers), _whole_game(rules)
    own = {"id": f"g{number}", "seed": f"s{number}", "began": f"{day}T10:00:00.{number:06}+01:00"}
    game = game._replace(**own | fields)
    boxes = boxes or {}
    boxes = boxes | {"four_kind": total - sum(boxes.values())}
    row = [boxes.get(box, 0) for box in (*game.rules.boxes, "upper_bonus", "yacht_bonus")]
    return summary.with_summary(game, Summary([total], [row], [0] * 6, loss))


def daily(total, day, played=None, **fields):
    return scored(total, played or day, **{"origin": "daily", "seed": f"daily-{day}"} | fields)


def abandoned(day=LONG_AGO):
    game = scored(0, day)
    return summary.refreshed(game._replace(moves="r", status="abandoned", summary=None))


def in_play(moves="r", day=TODAY, **fields):
    return scored(0, day, **fields)._replace(moves=moves, status="playing", summary=None)


def showing(game, *others):
    """A tab with this game on its table."""
    app = App(*others, game)
    app.shown = codec.write(game)
    return app


def transaction(app):
    """One that has been given the index."""
    return Transaction(app._context([{"index": True}], confirmed=False))
