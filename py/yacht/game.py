"""A game: a seed, a number of seats and the moves made. Everything else follows by replay."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .card import Card, as_box
from .dice import DICE, PLACES, Dice, reroll, stream, whole_number
from .errors import IllegalMove, Refusal, brief
from .rules import MAX_PLAYERS, ROLLS, ROUNDS, Box


class Roll(NamedTuple):
    """Roll the dice, except those in the `held` places, counted from 0."""

    held: tuple[int, ...] = ()


Move = Roll | Box


class Position(NamedTuple):
    """What everyone at the table can see. It has no seed, so a coach may be handed it."""

    cards: tuple[Card, ...]
    turn: int = 0
    dice: Dice = ()
    rolls_left: int = ROLLS

    @property
    def seat(self) -> int:
        return self.turn % len(self.cards)

    @property
    def round(self) -> int:
        """Counted from 0."""
        return self.turn // len(self.cards)

    @property
    def card(self) -> Card:
        """The card of the player to move."""
        return self.cards[self.seat]

    @property
    def is_over(self) -> bool:
        return self.round == ROUNDS

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the highest total: several in a draw, none before the end."""
        return leaders([card.total for card in self.cards]) if self.is_over else ()


def leaders(totals: list[int]) -> tuple[int, ...]:
    return tuple(seat for seat, total in enumerate(totals) if total == max(totals))


class Step(NamedTuple):
    before: Position
    move: Move
    after: Position


class Game(NamedTuple):
    """Immutable: `play` and `undo` return another game."""

    seed: str
    position: Position
    steps: tuple[Step, ...] = ()

    @staticmethod
    def replay(seed: str, seats: int = 1, moves: Iterable[Move] = ()) -> "Game":
        if whole_number(seats) not in range(1, MAX_PLAYERS + 1):
            message = f"a game has 1 to {MAX_PLAYERS} players, not {brief(seats)}"
            raise Refusal("bad_players", message)
        game = Game(seed, Position((Card(),) * seats))
        for move in moves:
            game = game.play(move)
        return game

    @property
    def moves(self) -> Iterator[Move]:
        return (step.move for step in self.steps)

    @property
    def can_undo(self) -> bool:
        """Only a box can be taken back, and only until the next roll shows new dice."""
        return bool(self.steps) and isinstance(self.steps[-1].move, Box)

    def play(self, move: Move) -> "Game":
        before = self.position
        if before.is_over:
            raise IllegalMove("game_over", "the game is over")
        if isinstance(move, Roll):
            after = _rolled(before, move.held, self.seed)
        else:
            move = as_box(move)
            after = _scored(before, move)
        return Game(self.seed, after, (*self.steps, Step(before, move, after)))

    def undo(self) -> "Game":
        if not self.can_undo:
            raise IllegalMove("no_undo", "only the last box can be undone, until the next roll")
        return Game(self.seed, self.steps[-1].before, self.steps[:-1])


def check_hold(position: Position, held: tuple[int, ...]) -> None:
    """Refuse unless these places may be set aside for another roll."""
    if len(set(held)) != len(held) or any(whole_number(place) not in PLACES for place in held):
        raise Refusal("bad_hold", f"held dice are distinct places from 0 to 4, not {brief(held)}")
    if not position.rolls_left:
        raise IllegalMove("no_rolls_left", f"all {ROLLS} rolls are spent: a box must be scored")
    if held and not position.dice:
        raise IllegalMove("roll_first", "no die can be held before the turn's first roll")


def _rolled(position: Position, held: tuple[int, ...], seed: str) -> Position:
    check_hold(position, held)
    if len(held) == DICE:
        raise IllegalMove("all_held", "five held dice cannot be rolled")
    faces = stream(seed, position.seat, position.round, ROLLS - position.rolls_left)
    dice = reroll(position.dice, held, faces)
    return Position(position.cards, position.turn, dice, position.rolls_left - 1)


def _scored(position: Position, box: Box) -> Position:
    if not position.dice:
        raise IllegalMove("roll_first", "no box can be scored before the turn's first roll")
    cards = list(position.cards)
    cards[position.seat] = position.card.score(position.dice, box)
    return Position(tuple(cards), position.turn + 1)
