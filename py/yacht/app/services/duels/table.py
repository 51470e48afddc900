"""What a duel or a challenge adds to the table: the rival's card, a line, and the ending."""

from yacht.app.services.scorecard import NamedColumn, column
from yacht.app.storage import policy, summary
from yacht.app.storage.saved import Rival, Saved
from yacht.app.vocabulary.messages import Message, joined, say, say_one
from yacht.app.vocabulary.names import box_name
from yacht.app.vocabulary.steps import NextStep, on_page, run
from yacht.card import Card
from yacht.game import Step

from . import rivals
from .rivals import SIDES


def rival_view(saved: Saved) -> NamedColumn | None:
    """The card of the rival who is shown, for the rounds that the player has scored."""
    if not saved.rivals:
        return None
    rival = saved.rivals[-1]
    revealed = _revealed(saved, rival)
    card = revealed[-1].after.cards[0] if revealed else Card(rules=saved.rules)
    return {**column(card), "label": rivals.name_of(saved, rival)}


def line(saved: Saved) -> Message | None:
    """Under the dice: who the duel is with, and after the first box what the rival wrote."""
    if not saved.rivals:
        return _rematch_with(saved)
    rival = saved.rivals[-1]
    name = rivals.name_of(saved, rival)
    name = say("duel-with-hints", name=name) if rival.coached else name
    if revealed := _revealed(saved, rival):
        box, card = str(revealed[-1].move), revealed[-1].after.cards[0]
        return say("duel-wrote", name=name, points=card.boxes[box], box=box_name(saved.rules, box))
    if rivals.is_rematch_with(saved, rival):
        return _rematch_with(saved)
    return say("duel-invitation", name=name)


def remarks(saved: Saved) -> list[Message]:
    """Who won a finished duel and the running score, or how a challenge went."""
    if saved.rivals:
        rival = saved.rivals[-1]
        name, score = rivals.name_of(saved, rival), rivals.running_score(saved, rival)
        series = [_score(name, *score)] if rivals.is_rematch_with(saved, rival) else []
        return [outcome(saved, rival), *series]
    if series_so_far := saved.series:
        name = rivals.name_in_words(series_so_far.rival)
        return [say("duel-send-it", name=name), _score(name, series_so_far.won, series_so_far.lost)]
    if saved.beat is None:
        return []
    margin = summary.of(saved).totals[0] - saved.beat
    return [say_one("duel-challenge", rivals.side(margin), SIDES, margin=abs(margin))]


def outcome(saved: Saved, rival: Rival) -> Message:
    own, name = summary.of(saved).totals[0], rivals.name_of(saved, rival)
    winner = rivals.winner(saved, rival)
    return say_one("duel-won", winner, SIDES, name=name, own=own, theirs=rival.total)


def steps(saved: Saved) -> list[NextStep]:
    """For a finished game of one player with our dice, the likeliest first."""
    offered = [on_page("share", _share_label(saved), "share", icon="share", id=saved.id)]
    if saved.rivals:
        offered.append(run("rematch", say("duel-rematch"), "duel.rematch", icon="add", id=saved.id))
    elif policy.kind(saved) == "link" and not saved.series:
        offered.append(same_dice(saved))
    return offered


def same_dice(saved: Saved) -> NextStep:
    return run("same-dice", say("duel-same-dice"), "games.play_again", icon="practice", id=saved.id)


def _share_label(saved: Saved) -> Message:
    if saved.rivals:
        return say("duel-answer")
    return say("duel-send-rematch") if saved.series else say("duel-share")


def _revealed(saved: Saved, rival: Rival) -> list[Step]:
    """The rival's boxes, for as many rounds as the player has scored."""
    boxes = [step for step in saved.rivals_game(rival).steps if isinstance(step.move, str)]
    return boxes[: len(saved.replay().position.cards[0].boxes)]


def _rematch_with(saved: Saved) -> Message | None:
    if not (series := saved.series):
        return None
    name = rivals.name_in_words(series.rival)
    return joined([say("duel-rematch-with", name=name), _score(name, series.won, series.lost)], " ")


def _score(name: Message, won: int, lost: int) -> Message:
    return say_one("duel-score", rivals.side(won - lost), SIDES, name=name, won=won, lost=lost)
