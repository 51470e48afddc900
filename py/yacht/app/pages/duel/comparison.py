"""The player's game beside the rivals' games on the same dice."""

from functools import lru_cache
from typing import TypedDict

from yacht import review
from yacht.app.services.duels import rivals
from yacht.app.storage import summary
from yacht.app.storage.saved import Rival, Saved, replayed
from yacht.app.vocabulary.messages import Message, figure, say, signed
from yacht.app.vocabulary.steps import NextStep, run
from yacht.rules import Rules

# A review takes a moment, so further down only the player and the rival shown get one.
REVIEWED_PLACES = 8


class Contender(TypedDict):
    name: Message
    note: Message | None
    # One for each heading after the first. None is an empty cell.
    figures: list[Message | None]
    # None for the player, and for the rival who is shown already.
    show: NextStep | None
    remove: NextStep | None


class Comparison(TypedDict):
    id: str
    note: Message | None
    headings: list[Message]
    ranking: list[Contender]


def comparison(saved: Saved, has_coach: bool, is_first: bool) -> Comparison:
    """`is_first` is whether this is the player's first game on its dice."""
    if not saved.is_complete:
        return _only_the_names(saved)
    own = Rival("", saved.moves, summary.of(saved).totals[0], saved.coached)
    everyone = sorted([own, *saved.rivals], key=lambda game: (-game.total, game.moves))
    ranking = []
    for number, game in enumerate(everyone):
        figures: list[Message | None] = [figure(game.total)]
        if has_coach and (number < REVIEWED_PLACES or game in (own, saved.rivals[-1])):
            luck, loss = _luck_and_loss(saved.seed, game.moves, saved.rules)
            figures += [signed(luck), signed(-loss)]
        elif has_coach:
            figures += [None, None]
        place = 1 + sum(other.total > game.total for other in everyone)
        ranking.append(_contender(saved, None if game is own else game, place, figures))
    note = None if is_first else say("duel-not-first")
    headings = [say("duel-player"), say("duel-total")]
    headings += [say("duel-luck"), say("duel-mistakes")] if has_coach else []
    return {"id": saved.id, "note": note, "headings": headings, "ranking": ranking}


def _only_the_names(saved: Saved) -> Comparison:
    """The rivals' totals stay hidden until the player's game is over, and so does their order."""
    by_name = sorted(saved.rivals, key=lambda rival: (rival.name.casefold(), rival.moves))
    ranking = [_contender(saved, rival, None, []) for rival in by_name]
    return {"id": saved.id, "note": None, "headings": [say("duel-rivals")], "ranking": ranking}


def _contender(
    saved: Saved, rival: Rival | None, place: int | None, figures: list[Message | None]
) -> Contender:
    """None stands for the player."""
    name = rivals.name_of(saved, rival) if rival else say("name-you")
    placed = say("duel-placed", place=place, name=name) if place else name
    note = say("duel-coached") if (rival or saved).coached else None
    show = remove = None
    if rival:
        label = say("duel-remove", name=name)
        remove = run("remove-rival", label, "duel.remove_rival", id=saved.id, moves=rival.moves)
    if rival and rival != saved.rivals[-1]:
        show = run("show-rival", placed, "duel.show_rival", id=saved.id, moves=rival.moves)
    return {"name": placed, "note": note, "figures": figures, "show": show, "remove": remove}


@lru_cache(maxsize=64)
def _luck_and_loss(seed: str, moves: str, rules: Rules) -> tuple[int, int]:
    result = review.review(replayed(seed, 1, moves, rules))
    return round(result.luck), round(result.loss)
