"""A puzzle on the board and the answer to it, as practice and a run both have them."""

from typing import Literal, NamedTuple, TypedDict

from yacht import review
from yacht.app.services.coaching.board import Board, Judgement, board, judgement
from yacht.app.vocabulary.messages import Message, say
from yacht.app.vocabulary.names import rules_name
from yacht.app.vocabulary.steps import NextStep
from yacht.game import Move, Position, Roll, check_move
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


class Puzzle(TypedDict):
    # The page hands it back with an answer, which counts only for this position.
    key: str
    rules: Message
    board: Board
    feedback: Feedback | None


class Drill(Puzzle):
    """A puzzle in its place, which counts from 0."""

    at: int
    title: Message
    pips: list[Pip]
    # Where the position comes from, or what follows from the answer.
    remark: Message | None


class Score(TypedDict):
    right: int
    title: Message
    news: Message | None
    steps: list[NextStep]


class PuzzlePage(TypedDict):
    # One of these two is given.
    drill: Drill | None
    ending: Score | None
    note: Message


def puzzle(position: Position, answer: Answer | None, is_last: bool) -> Puzzle:
    return {
        "key": key_of(position),
        "rules": rules_name(position.rules),
        "board": board(position),
        "feedback": _feedback(position, answer, is_last) if answer else None,
    }


def answer_to(position: Position, given: str | list[int]) -> Answer:
    move = read_move(position, given)
    return Answer(move, review.judge(position, move).cost <= NEAR_ENOUGH)


def read_move(position: Position, given: str | list[int]) -> Move:
    """From a box, or the places of the dice to hold. It needs no coach."""
    move = given if isinstance(given, str) else Roll(tuple(given))
    check_move(position, move)
    return move


def write_move(move: Move) -> str | list[int]:
    return move if isinstance(move, str) else list(move.held)


def _feedback(position: Position, answer: Answer, is_last: bool) -> Feedback:
    return {
        "judgement": judgement(position, answer.move),
        "isRight": answer.is_right,
        "label": say("practice-right") if answer.is_right else say("practice-wrong"),
        "next": say("practice-finish") if is_last else say("practice-next"),
    }
