"""A puzzle on the board and the answer to it, as practice and a run both have them."""

from typing import Literal, NamedTuple, TypedDict

from yacht import review
from yacht.app.services.coaching.board import Board, Judgement, board, judgement
from yacht.app.vocabulary.messages import Message, say
from yacht.app.vocabulary.names import rules_name
from yacht.errors import IllegalMove
from yacht.game import Move, Position, Roll, check_hold
from yacht.puzzles import key_of
from yacht.review.grades import NEAR_ENOUGH

Pip = Literal["right", "wrong", "now", "later"]


class Answer(NamedTuple):
    move: Move
    is_right: bool


class Feedback(TypedDict):
    judgement: Judgement
    isRight: bool
    label: Message
    next: Message


class Drill(TypedDict):
    # From 0.
    at: int
    # The page hands it back with an answer, which counts only for this position.
    key: str
    title: Message
    rules: Message
    pips: list[Pip]
    # Where the position comes from, or what follows from the answer.
    remark: Message | None
    board: Board
    feedback: Feedback | None


def drill(
    position: Position,
    answer: Answer | None,
    *,
    at: int,
    is_last: bool,
    title: Message,
    pips: list[Pip],
    remark: Message | None,
) -> Drill:
    return {
        "at": at,
        "key": key_of(position),
        "title": title,
        "rules": rules_name(position.rules),
        "pips": pips,
        "remark": remark,
        "board": board(position),
        "feedback": _feedback(position, answer, is_last) if answer else None,
    }


def answer_to(position: Position, given: str | list[int]) -> Answer:
    move = read_move(position, given)
    return Answer(move, review.judge(position, move).cost <= NEAR_ENOUGH)


def read_move(position: Position, given: str | list[int]) -> Move:
    """From a box, or the places of the dice to hold. It needs no coach."""
    if isinstance(given, str):
        position.card.score(position.dice, given)
        return given
    check_hold(position, tuple(given))
    if len(given) == len(position.dice):
        raise IllegalMove("all_held", "five held dice cannot be rolled")
    return Roll(tuple(given))


def write_move(move: Move) -> str | list[int]:
    return move if isinstance(move, str) else list(move.held)


def _feedback(position: Position, answer: Answer, is_last: bool) -> Feedback:
    return {
        "judgement": judgement(position, answer.move),
        "isRight": answer.is_right,
        "label": say("practice-right") if answer.is_right else say("practice-wrong"),
        "next": say("practice-finish") if is_last else say("practice-next"),
    }
