"""What the ending says of how a game of one was played, and the help that it offers a beginner."""

from typing import TypedDict

from yacht.app.services.coaching.headline import Headline, headline
from yacht.app.storage.saved import Saved
from yacht.app.vocabulary.messages import Message, figure, say
from yacht.app.vocabulary.steps import NextStep, run
from yacht.game import Roll

# A player with fewer other games than this is a beginner.
BEGINNER_GAMES = 5
# A beginner who loses more points than this in a round, on average, is offered the learning mode.
COSTLY_PER_ROUND = 3
# The highest of the headline's marks that a well played round may have: it cost under 3 points.
WELL_PLAYED = 1


class Verdict(TypedDict):
    sentences: list[Message]
    offer: NextStep | None


def verdict_on(saved: Saved, other_games: int, is_learning: bool) -> Verdict:
    sums = headline(saved)
    is_costly = sums["loss"] > COSTLY_PER_ROUND * saved.rules.rounds
    if other_games >= BEGINNER_GAMES or not is_costly:
        return {"sentences": [_of_luck(sums["luck"]), _of_loss(sums["loss"])], "offer": None}
    offer = run("play-learning", say("ending-offer-learning"), "games.play_learning", icon="hint")
    return {"sentences": _for_a_beginner(saved, sums), "offer": None if is_learning else offer}


def _of_luck(luck: float) -> Message:
    points = round(luck)
    if points > 0:
        return say("ending-luck-gave", points=points)
    return say("ending-luck-took", points=-points) if points else say("ending-luck-even")


def _of_loss(loss: float) -> Message:
    """A loss that the review shows as a few tenths is not "nothing"."""
    if round(loss):
        return say("ending-loss", points=round(loss))
    return say("ending-loss", points=figure(loss, 1)) if round(loss, 1) else say("ending-no-loss")


def _for_a_beginner(saved: Saved, sums: Headline) -> list[Message]:
    """Rounds and a round's points can be pictured, unlike a whole game's loss."""
    rounds = saved.rules.rounds
    a_round = round(sums["loss"] / rounds)
    if sum([isinstance(move, Roll) for move in saved.replay().moves]) == rounds:
        return [say("ending-never-rolled-again"), say("ending-loss-a-round", points=a_round)]
    good = sum([mark <= WELL_PLAYED for mark in sums["rounds"]])
    gain = say("ending-loss-a-round", points=a_round)
    if not good:
        return [gain]
    return [say("ending-good-rounds", good=good, rounds=len(sums["rounds"])), gain]
