"""One seat's moves in an ended game, each weighed by what it was played for."""

from typing import NamedTuple

from yacht import review, tables
from yacht.app.services.coaching import aims
from yacht.app.storage.saved import Saved
from yacht.coach.reasons.accounts import TIE
from yacht.game import Move
from yacht.review import Aim, Decision, Levels, Review, Weight

MISTAKES = ("slip", "mistake", "blunder")


class Weighed(NamedTuple):
    decision: Decision
    move: Move
    aim: Aim
    weight: Weight
    # Of the roll before it, in points.
    luck: float

    @property
    def is_best(self) -> bool:
        return self.weight.grade in ("best", "risk")

    @property
    def is_mistake(self) -> bool:
        return self.weight.grade in MISTAKES


class Reviewed(NamedTuple):
    saved: Saved
    seat: int
    sums: Review
    moves: list[Weighed]
    # How well the rivals were taken to play when a move was for the win.
    levels: Levels

    @property
    def mistaken(self) -> float:
        """The part of the loss that no aim called for."""
        if all(move.aim is None for move in self.moves):
            return self.sums.loss
        return sum([move.weight.cost for move in self.moves if not move.is_best])

    @property
    def risked(self) -> float:
        """The rest of the loss, which playing for an aim cost."""
        risks = [move.decision.cost - move.weight.cost for move in self.moves]
        return self.sums.loss - self.mistaken if max(risks, default=0) >= TIE else 0.0

    @property
    def mistakes(self) -> list[int]:
        return [number for number, move in enumerate(self.moves) if move.is_mistake]

    @property
    def worst(self) -> int | None:
        return max(self.mistakes, key=lambda number: self.moves[number].weight.size, default=None)

    @property
    def is_whole(self) -> bool:
        """Whether the game was played to its last box."""
        return self.saved.is_complete and self.saved.position.served_by is None


def reviewed(saved: Saved, seat: int) -> Reviewed:
    """It is worked out once, and serves every step through the game."""
    return _reviewed(saved._replace(summary=None), seat)


@tables.remembered(2)
def _reviewed(saved: Saved, seat: int) -> Reviewed:
    game, is_computer = saved.replay(), bool(saved.players[seat].computer)
    sums = review.review(game, seat)
    # A computer does not know who sits in the other seats.
    levels = () if is_computer else aims.levels(saved)
    played = [move for before, move, _ in game.steps if before.seat == seat and before.dice]
    moves = []
    for decision, move, chosen_aim, luck in zip(
        sums.decisions, played, aims.of_decisions(saved, seat), sums.lucks, strict=True
    ):
        # In games stored by earlier releases, the perfect computer began by playing for the mean.
        is_for_mean = is_computer and decision.cost < TIE
        is_aimed = not is_for_mean and review.can_aim(decision.position, chosen_aim)
        aim = chosen_aim if is_aimed else None
        moves.append(Weighed(decision, move, aim, review.weigh(decision, aim, levels), luck))
    return Reviewed(saved, seat, sums, moves, levels)
