"""What kind a game is, whether it counts, and what it may replace. Nothing else decides these.

A function that takes several games expects those that have a move, oldest first.
"""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

from yacht.app.vocabulary import days
from yacht.app.vocabulary.protocol import Kind, Mode, Origin, Slot, Status

# Tomorrow's game opens too, since whoever sent its link may live further east.
DAYS_OPEN_AHEAD = 1
# A missed day can be made up on the next.
DAYS_TO_MAKE_UP = 1


class Outline(Protocol):
    """The fields that the policy reads. Both a `Saved` and an `IndexLine` have them."""

    @property
    def id(self) -> str: ...
    @property
    def origin(self) -> Origin: ...
    @property
    def seats(self) -> int: ...
    @property
    def status(self) -> Status: ...
    @property
    def coached(self) -> bool: ...
    @property
    def repeated(self) -> bool:
        """Whether it is known to be no first try on its dice."""

    @property
    def day(self) -> str | None:
        """The day of the daily game whose dice it is played on, if any."""

    @property
    def day_begun(self) -> str: ...
    @property
    def ended(self) -> float: ...


AnyGame = TypeVar("AnyGame", bound=Outline)


def kind(game: Outline) -> Kind:
    """Only a game's index line knows whether another device saw its dice first."""
    if mode_ := mode(game):
        return mode_
    if not game.day:
        return "link"
    return "daily" if _was_begun_as_daily(game) else "practice"


def is_made_up(game: Outline) -> bool:
    """Whether it is a day's game that was begun after that day, and still in time."""
    return kind(game) == "daily" and game.day_begun > str(game.day)


def _was_begun_as_daily(game: Outline) -> bool:
    """As the first on a day's dice that its own device knew of, and in time."""
    if game.origin != "daily" or not game.day or game.repeated:
        return False
    return game.day_begun <= game.day or game.day_begun <= days.shifted(game.day, DAYS_TO_MAKE_UP)


def mode(game: Outline) -> Mode | None:
    """The choice in the new-game form that starts such a game. None for a linked or daily one."""
    if game.origin == "drawn":
        return "solo" if game.seats == 1 else "group"
    return "pad" if game.origin == "real" else None


def slot(game: Outline) -> Slot:
    return mode(game) or ("daily" if game.origin == "daily" else "link")


def replaces(new: Outline, old: Outline) -> bool:
    """Whether starting `new` abandons `old`: only a game from the form does, in its own mode."""
    return mode(new) is not None and mode(new) == mode(old) and old.status == "playing"


def is_complete(game: Outline) -> bool:
    return game.status in ("finished", "closed")


def may_set_record(game: Outline) -> bool:
    """Only a game on dice that nobody had seen or chosen may."""
    return kind(game) in ("solo", "daily")


def counts_for_records(game: Outline) -> bool:
    """Each rule set has its own records, and coached games have theirs."""
    return may_set_record(game) and is_complete(game)


def counts_as_abandoned(game: Outline) -> bool:
    return mode(game) == "solo" and game.status == "abandoned"


def has_review(game: Outline) -> bool:
    return game.origin != "real" and game.status != "playing"


def is_graded(game: Outline) -> bool:
    """Whether its loss to mistakes is worked out and kept."""
    return game.seats == 1 and has_review(game) and is_complete(game)


def shows_skill(game: Outline) -> bool:
    return is_graded(game) and not game.coached


def counts_for_people(game: Outline) -> bool:
    """Whether it counts in the table of the people who play on this device."""
    return is_complete(game) and mode(game) in ("group", "pad")


def first_try(on_one_seed: Sequence[AnyGame]) -> AnyGame:
    """The game in which the player first saw these dice."""
    earliest = on_one_seed[0]
    if earliest.origin == "daily":
        # Each of two devices may have begun the day's game. The one that was finished first counts.
        own = filter(_was_begun_as_daily, on_one_seed)
        return min(filter(is_complete, own), key=lambda game: game.ended, default=earliest)
    # Dice that the app drew were new, even if a wrong clock dates a later game on them earlier.
    return next((game for game in on_one_seed if game.origin == "drawn"), earliest)


def dailies(lines: Iterable[AnyGame]) -> dict[str, AnyGame]:
    """By day, the game that counts once it is finished: the first, if it was begun in time."""
    return {line.day: line for line in lines if line.day and kind(line) == "daily"}


def counted_dailies(lines: Iterable[AnyGame]) -> dict[str, AnyGame]:
    return {day: game for day, game in dailies(lines).items() if is_complete(game)}


def is_open(day: str, today: str) -> bool:
    return day <= days.shifted(today, DAYS_OPEN_AHEAD)


def found_by_link(on_its_dice: Sequence[AnyGame], wants_first: bool) -> AnyGame | None:
    """The game that a link joins, among those begun on its dice. None calls for a new one.

    A daily link or a duel `wants_first`: the first game on the dice. Any other link takes the game
    in progress, or the latest from a link. So an ended solo game's dice can be played again.
    """
    games = [game for game in on_its_dice if game.seats == 1 and not counts_as_abandoned(game)]
    if wants_first:
        return first_try(games) if games else None
    playing = [game for game in games if game.status == "playing"]
    return next(iter(playing or [game for game in games[::-1] if not mode(game)]), None)
