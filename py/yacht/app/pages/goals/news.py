"""The good news of a finished solo game: what was true when it ended, the greatest first."""

from collections.abc import Iterator
from typing import NamedTuple

from yacht import feats
from yacht.app.services.records import bests, logbook
from yacht.app.services.skill import skill
from yacht.app.storage import policy
from yacht.app.storage.history import IndexLine
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.messages import Message, figure, ordinal, say, say_one

PERIODS = ("month", "week", "today")
# A feat that is achieved less often than this is news every time.
RARE = 0.05


class Item(NamedTuple):
    # What was achieved, such as "record" or "feat". None for a plain remark.
    kind: str | None
    sentence: Message


def of(tx: Transaction, saved: Saved, game: IndexLine) -> list[Item]:
    earlier = bests.before(tx, saved)
    lines = sorted([*earlier, game], key=lambda line: line.began)
    before, after = (bests.of(g, game.rules, saved.day_ended, tx.device) for g in (earlier, lines))
    counts, ranked = policy.counts_for_records(game), before.ranked
    items = list(_why_no_record(game, ranked))
    if game.coached:
        return items + list(_coached_best(game, earlier) if counts else ())
    if counts:
        items += _bests(game, before, after)
    if after.cleanest == game and _has_least_loss(game, earlier):
        items.append(Item("cleanest", say("goals-set-cleanest")))
    if counts and not {item.kind for item in items} & {"record", "first-record"}:
        items += _best_of_a_period(game, before, after)
    if promoted := skill.promotion(saved.rules, earlier, game):
        items.append(Item("rank", promoted))
    if counts:
        items += _feats(saved, game, ranked)
    return items or list(_standing(game, ranked) if counts and ranked else ())


def _why_no_record(game: IndexLine, ranked: list[IndexLine]) -> Iterator[Item]:
    if ranked and game.total <= ranked[0].total:
        return
    if game.repeated:
        yield Item(None, say("goals-no-record-seen"))
    elif not policy.may_set_record(game):
        yield Item(None, say("goals-no-record-shared"))
    elif game.coached and ranked:
        yield Item(None, say("goals-record-kept", total=ranked[0].total))


def _coached_best(game: IndexLine, earlier: list[IndexLine]) -> Iterator[Item]:
    ranked = bests.ranked(earlier, game.rules, coached=True)
    if not ranked:
        yield Item("coached-best", say("goals-first-coached"))
    elif game.total > ranked[0].total:
        yield Item("coached-best", say("goals-set-coached", old=ranked[0].total))


def _bests(game: IndexLine, before: bests.Bests, after: bests.Bests) -> Iterator[Item]:
    place = 1 + sum([other.total >= game.total for other in before.ranked[: bests.TOP]])
    if not before.ranked:
        yield Item("first-record", say("goals-first-record"))
    elif place == 1:
        yield Item("record", say("goals-set-record", old=before.ranked[0].total))
    elif place <= bests.TOP <= len(before.ranked):
        yield Item("top", say("goals-set-top", place=ordinal(place)))
    if place > 1 and game.day and before.daily and game.total > before.daily.total:
        yield Item("daily", say("goals-set-daily", old=before.daily.total))
    if game in after.run and before.run and bests.average(after.run) > bests.average(before.run):
        yield Item("run", say("goals-set-run", average=figure(bests.average(after.run), 1)))


def _has_least_loss(game: IndexLine, earlier: list[IndexLine]) -> bool:
    """It is not claimed while a game that might have lost less is still to be graded."""
    losses = [line.loss for line in bests.showing_skill(earlier, game.rules)]
    return bool(losses) and all(loss is not None and (game.loss or 0) < loss for loss in losses)


def _best_of_a_period(game: IndexLine, before: bests.Bests, after: bests.Bests) -> Iterator[Item]:
    """Only the longest. The first game of a period has nothing to beat."""
    for period, old in before.periods.items():
        if after.periods[period] == game and game.total > old.total:
            yield Item(period, say_one("goals-set", period, PERIODS, old=old.total))
            return


def _feats(saved: Saved, game: IndexLine, earlier: list[IndexLine]) -> Iterator[Item]:
    """Every new one, the hardest first. Of the old ones only the hardest, if it is rare."""
    rules = saved.rules
    old = {entry.feat for entry in logbook.entries(rules, earlier) if entry.first}
    achieved = [feat for place, feat in enumerate(feats.of(rules)) if game.feats >> place & 1]
    achieved.sort(key=lambda feat: logbook.ease(rules, feat))
    for feat in achieved:
        if feat not in old:
            yield Item("feat", say("goals-feat-new", feat=logbook.name(rules, feat)))
    if achieved and achieved[0] in old and logbook.ease(rules, achieved[0]) < RARE:
        yield Item("again", say("goals-feat-again", feat=logbook.name(rules, achieved[0])))


def _standing(game: IndexLine, ranked: list[IndexLine]) -> Iterator[Item]:
    if game.total == ranked[0].total:
        yield Item(None, say("goals-record-equalled"))
    elif (above := round(game.total - bests.average(ranked))) > 0:
        yield Item(None, say("goals-above-average", points=above))
