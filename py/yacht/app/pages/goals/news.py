"""What a finished game has achieved among the player's others: its bests and its feats."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from yacht.app.services.records import bests, logbook
from yacht.app.storage import policy
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary import days
from yacht.app.vocabulary.messages import Message, figure, joined, ordinal, say, say_one
from yacht.feats import Feat

Kind = Literal[
    "record", "first-record", "coached-best", "daily", "top", "run", "cleanest", days.Period
]
PERIODS = ("month", "week", "today")
# The ending has room for this many names. The logbook has the rest.
MOST_FEATS = 3
# A feat that perfect play achieves less often than this is announced every time.
RARE = 0.05


class Best(NamedTuple):
    kind: Kind
    sentence: Message
    brief: Message | None = None
    """How it is named after a greater one. None for those that nothing outranks."""


class Achievements(NamedTuple):
    bests: list[Best]
    """The greatest first."""
    new_feats: list[Feat]
    repeated_feats: list[Feat]
    """Only rare ones. Both lists have the rarest first."""

    @property
    def has_any(self) -> bool:
        return any(self)


class Comparison:
    """A finished solo game beside all of the player's other games."""

    def __init__(self, tx: Transaction, saved: Saved) -> None:
        self.tx, self.rules = tx, saved.rules
        self.game = next(line for line in reversed(tx.lines) if line.id == saved.id)
        self.others = [line for line in tx.lines if line.id != saved.id]
        self.lines = sorted([*self.others, self.game], key=lambda line: line.began)
        self.before = bests.of(tx, self.others, saved.rules.id)

    def achievements(self) -> Achievements:
        if self.game.coached:
            return Achievements(list(self._coached_best()), [], [])
        return Achievements(list(self._bests()), *self._feats())

    def standing(self) -> Message | None:
        """For a game that set no best: the most encouraging thing that is true of its total."""
        game, ranked = self.game, self.before.ranked
        if not policy.counts_for_records(game):
            return None
        if game.coached:
            best = bests.ranked(self.others, game.rules, coached=True)
            return say("goals-coached-stands", total=best[0].total) if best else None
        if not ranked:
            return None
        if game.total == ranked[0].total:
            return say("goals-record-equalled")
        if (above := round(game.total - bests.average(ranked))) > 0:
            return say("goals-above-average", points=above, record=ranked[0].total)
        return say("goals-record-stands", total=ranked[0].total)

    def coached_caveat(self) -> Message | None:
        """For a coached game that scored more than the record."""
        game, ranked = self.game, self.before.ranked
        if game.coached and policy.counts_for_records(game) and ranked:
            record = ranked[0].total
            return say("goals-record-kept", total=record) if game.total > record else None
        return None

    def streak(self) -> Message | None:
        """For a game on a day's dice: the streak, or that the game does not count."""
        if not self.game.day:
            return None
        counted = policy.counted_dailies(self.lines)
        if counted.get(self.game.day) != self.game:
            return say("daily-not-counting")
        run = days.current_run(counted, self.tx.today)
        return say("daily-streak-of", days=len(run)) if self.game.day in run else None

    def _bests(self) -> Iterator[Best]:
        game, before, now = self.game, self.before, bests.of(self.tx, self.lines, self.game.rules)
        counts = policy.counts_for_records(game)
        place = 1 + sum([other.total >= game.total for other in before.ranked[: bests.TOP]])
        if counts and not before.ranked:
            yield Best("first-record", say("goals-first-record"))
        elif counts and place == 1:
            yield Best("record", say("goals-set-record", old=before.ranked[0].total))
        elif counts and place <= bests.TOP <= len(before.ranked):
            yield Best("top", say("goals-set-top", place=ordinal(place)))
        if now.daily == game and before.daily and game.total > before.daily.total:
            yield Best("daily", say("goals-set-daily", old=before.daily.total))
        if game in now.run and before.run and bests.average(now.run) > bests.average(before.run):
            mean = figure(bests.average(now.run), 1)
            yield Best("run", say("goals-set-run", average=mean), say("goals-brief-run"))
        if now.cleanest == game and self._has_least_loss():
            yield Best("cleanest", say("goals-set-cleanest"), say("goals-brief-cleanest"))
        # The first game of a period has nothing to beat.
        for period, old in before.periods.items():
            if now.periods[period] == game and game.total > old.total:
                sentence = say_one("goals-set", period, PERIODS, old=old.total)
                yield Best(period, sentence, say_one("goals-brief", period, PERIODS))

    def _coached_best(self) -> Iterator[Best]:
        if not policy.counts_for_records(self.game):
            return
        ranked = bests.ranked(self.others, self.game.rules, coached=True)
        if not ranked:
            yield Best("coached-best", say("goals-first-coached"))
        elif self.game.total > ranked[0].total:
            yield Best("coached-best", say("goals-set-coached", old=ranked[0].total))

    def _has_least_loss(self) -> bool:
        """It is not claimed while a game that might have lost less is still to be graded."""
        losses = [line.loss for line in bests.showing_skill(self.others, self.game.rules)]
        own = self.game.loss or 0
        return bool(losses) and all(loss is not None and own < loss for loss in losses)

    def _feats(self) -> tuple[list[Feat], list[Feat]]:
        games = logbook.counting(self.lines, self.game.rules, self.tx.today)
        if self.game not in games:
            return [], []
        # Of several feats of one kind, such as 250 and 300 points, only the hardest is named.
        hardest = {
            (entry.feat.kind, entry.feat.box): entry
            for place, entry in enumerate(logbook.entries(self.rules, games))
            if self.game.feats >> place & 1
        }
        if ("flawless", "") in hardest:
            hardest.pop(("loss", ""))
        entries = sorted(hardest.values(), key=lambda entry: self._share(entry.feat))
        new = [entry.feat for entry in entries if entry.first == self.game]
        rare = [entry.feat for entry in entries if self._share(entry.feat) < RARE]
        return new, [feat for feat in rare if feat not in new]

    def _share(self, feat: Feat) -> float:
        """For ordering. A flawless game is routine for perfect play, and rare for a person."""
        share = logbook.share_of_perfect_games(self.rules, feat)
        return 0 if feat.kind == "flawless" else 1 if share is None else share


def sentences(comparison: Comparison, achieved: Achievements) -> list[Message]:
    """The greatest achievement in full, and then the others briefly."""
    said = [best.sentence for best in achieved.bests[:1]]
    if briefs := [best.brief for best in achieved.bests[1:] if best.brief]:
        said.append(say("goals-also", bests=briefs))
    if achieved.new_feats:
        said.append(say("goals-feats-new", feats=_names(comparison, achieved.new_feats)))
    if achieved.repeated_feats:
        said.append(say("goals-feats-again", feats=_names(comparison, achieved.repeated_feats)))
    return said


def _names(comparison: Comparison, feats: Sequence[Feat]) -> Message:
    names = joined([logbook.name(comparison.rules, feat) for feat in feats[:MOST_FEATS]])
    return say("goals-feats-more", feats=names) if len(feats) > MOST_FEATS else names
