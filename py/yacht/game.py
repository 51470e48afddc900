"""A game: its rules, seed and seats, and the moves made. Everything else follows by replay."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .arguments import as_seed, instance_of, number_in, whole_number
from .card import Card
from .dice import DICE, Dice, as_dice, as_places, faces_at, rerolled
from .errors import IllegalMove, Refusal, brief
from .rules import MAIN, MAX_PLAYERS, ROLLS, Rules
from .rules.scoring import is_yacht


class Roll(NamedTuple):
    """Roll the dice, except those in the `held` places, counted from 0."""

    held: tuple[int, ...] = ()


# A roll, or the box to fill.
Move = Roll | str


class Position(NamedTuple):
    """What all the players can see. It has no seed, so the coach cannot know the dice to come."""

    cards: tuple[Card, ...]
    turn: int = 0
    dice: Dice = ()
    rolls_left: int = ROLLS

    @property
    def rules(self) -> Rules:
        return self.cards[0].rules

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
    def is_first_roll(self) -> bool:
        """Whether the dice are as the turn's first roll left them."""
        return self.rolls_left == ROLLS - 1

    @property
    def options(self) -> dict[str, int]:
        """The boxes that the player to move may fill now, and the points of each."""
        if not self.dice or self.is_over:
            return {}
        return self.card.options(self.dice, self.is_first_roll)

    @property
    def served_by(self) -> int | None:
        """The seat that has won at once, by five alike on a first roll, if the rules allow it."""
        may_win = self.rules.served_wins and len(self.cards) > 1 and self.is_first_roll
        return self.seat if may_win and is_yacht(self.dice) else None

    @property
    def is_over(self) -> bool:
        rules = self.cards[0].rules
        if rules.served_wins and self.served_by is not None:
            return True
        return self.turn == rules.rounds * len(self.cards)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the highest total: several in a draw, none before the end."""
        if self.served_by is not None:
            return (self.served_by,)
        return leaders([card.total for card in self.cards]) if self.is_over else ()


def leaders(totals: Sequence[float]) -> tuple[int, ...]:
    """The seats that share the highest of these totals."""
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
    def replay(
        seed: str, seats: int = 1, moves: Iterable[Move] = (), rules: Rules | str = MAIN
    ) -> "Game":
        if whole_number(seats) not in range(1, MAX_PLAYERS + 1):
            message = f"a game has 1 to {MAX_PLAYERS} players, not {brief(seats)}"
            raise Refusal("bad_players", message)
        if not isinstance(moves, Iterable) or isinstance(moves, str | Roll):
            message = f"moves are a list of boxes and Rolls, not {brief(moves)}"
            raise Refusal("bad_moves", message)
        game = Game(as_seed(seed), Position((Card(rules=rules),) * seats))
        for move in moves:
            game = game.play(move)
        return game

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def moves(self) -> Iterator[Move]:
        return (step.move for step in self.steps)

    @property
    def can_undo(self) -> bool:
        """Only a box can be taken back, and only until the next roll shows new dice."""
        return bool(self.steps) and isinstance(self.steps[-1].move, str)

    def play(self, move: Move) -> "Game":
        before = self.position
        if before.is_over:
            raise IllegalMove("game_over", "the game is over")
        if isinstance(move, Roll):
            move = Roll(_held_in_roll(before, move.held))
            faces = faces_at(self.seed, before.seat, before.round, ROLLS - before.rolls_left)
            dice = rerolled(before.dice, move.held, faces)
            after = Position(before.cards, before.turn, dice, before.rolls_left - 1)
        else:
            move = before.rules.known_box(move)
            after = _scored(before, move)
        return Game(self.seed, after, (*self.steps, Step(before, move, after)))

    def undo(self) -> "Game":
        if not self.can_undo:
            raise IllegalMove("no_undo", "only the last box can be undone, until the next roll")
        return Game(self.seed, self.steps[-1].before, self.steps[:-1])


def check_position(position: Position) -> None:
    """Refuse unless this is a `Position` whose cards, turn, dice and rolls left are possible."""
    cards, turn, dice, rolls_left = instance_of(Position, "position", position)
    if not (
        isinstance(cards, tuple | list)
        and 1 <= len(cards) <= MAX_PLAYERS
        and all(isinstance(card, Card) and card.rules == cards[0].rules for card in cards)
    ):
        message = f"a position has 1 to {MAX_PLAYERS} Cards of one rule set, not {brief(cards)}"
        raise Refusal("bad_position", message)
    number_in(range(position.rules.rounds * len(cards) + 1), "turn", turn)
    if is_rolled := not isinstance(dice, tuple | list) or bool(dice):
        as_dice(dice)
    number_in(range(ROLLS) if is_rolled else range(ROLLS, ROLLS + 1), "rolls_left", rolls_left)


def check_choice(position: Position) -> None:
    """Refuse unless the player to move has rolled, and so has something to choose."""
    check_position(position)
    if position.is_over:
        raise IllegalMove("game_over", "the game is over")
    if not position.dice:
        raise IllegalMove("roll_first", "there is nothing to choose before the turn's first roll")


def check_move(position: Position, move: Move) -> None:
    """Refuse unless the player to move may choose this hold or box for the dice just rolled."""
    check_choice(position)
    if isinstance(move, Roll):
        _held_in_roll(position, move.held)
    else:
        _scored(position, move)


def check_hold(position: Position, held: tuple[int, ...]) -> tuple[int, ...]:
    """The places, if they may be set aside. All five may, though they cannot be rolled."""
    places = () if type(held) is tuple and not held else as_places(held)
    if not position.rolls_left:
        raise IllegalMove("no_rolls_left", f"all {ROLLS} rolls are spent: a box must be scored")
    if places and not position.dice:
        raise IllegalMove("roll_first", "no die can be held before the turn's first roll")
    return places


def _held_in_roll(position: Position, held: tuple[int, ...]) -> tuple[int, ...]:
    places = check_hold(position, held)
    if len(places) == DICE:
        raise IllegalMove("all_held", "five held dice cannot be rolled")
    return places


def _scored(position: Position, box: str) -> Position:
    if not position.dice:
        raise IllegalMove("roll_first", "no box can be scored before the turn's first roll")
    cards = list(position.cards)
    cards[position.seat] = position.card.score(position.dice, box, position.is_first_roll)
    return Position(tuple(cards), position.turn + 1)
