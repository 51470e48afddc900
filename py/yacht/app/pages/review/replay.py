"""One move of a review on the board. A mistake is a puzzle until it is solved or given up."""

from typing import TypedDict

from yacht.app.services.coaching.board import Board, Judgement, board, judgement
from yacht.app.services.practice.drill import read_move
from yacht.app.vocabulary.messages import Message, say, signed
from yacht.review import Aim

from .moves import Reviewed


class ReplayView(TypedDict):
    # The number of the move, from 0, and what the buttons need to lead to another.
    at: int
    moves: int
    mistakes: list[int]
    place: Message
    # Only of the worst move, on which a review opens.
    caption: Message | None
    aim: Message | None
    board: Board
    played: Judgement
    tried: Judgement | None
    isPuzzle: bool
    isRevealed: bool
    revealLabel: Message
    luck: Message


def replay(game: Reviewed, at: int, tried: str | list[int] | None, is_given_up: bool) -> ReplayView:
    move = game.moves[at]
    position = move.decision.position
    other = None if tried is None else read_move(position, tried)
    attempt = None if other is None else judgement(position, other, move.aim, game.levels)
    is_revealed = not move.is_mistake or is_given_up or bool(attempt and attempt["isRight"])
    return {
        "at": at,
        "moves": len(game.moves),
        "mistakes": game.mistakes,
        "place": say("review-place", place=at + 1, all=len(game.moves)),
        "caption": _worst(game) if at == game.worst else None,
        "aim": _aim(move.aim),
        "board": board(position),
        "played": judgement(position, move.move, move.aim, game.levels),
        "tried": attempt,
        "isPuzzle": move.is_mistake,
        "isRevealed": is_revealed,
        "revealLabel": say("review-retry") if is_revealed else say("review-reveal"),
        "luck": say("review-luck-of-roll", points=signed(round(move.luck, 1) or 0, 1)),
    }


def _worst(game: Reviewed) -> Message:
    return say("review-only-mistake") if len(game.mistakes) == 1 else say("review-worst-mistake")


def _aim(aim: Aim) -> Message | None:
    if aim is None:
        return None
    return say("review-for-win") if aim == "win" else say("review-for-target", target=aim)
