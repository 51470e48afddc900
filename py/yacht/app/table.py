"""All that the page draws of a game, legal moves and previews included."""

from .. import rules
from ..card import Card
from ..dice import DICE, PLACES
from ..game import Game, Position, Roll
from ..rules import BOXES, PAR, ROUNDS, Box
from . import Json, links
from .stored import Saved


def view(saved: Saved) -> Json:
    game = saved.replay()
    position = game.position
    is_over, dice = position.is_over, position.dice
    persons_turn = not is_over and not saved.computer_to_move
    held = saved.held if dice else ()
    options = position.card.options(dice) if dice and persons_turn else {}
    return {
        "id": saved.id,
        "kind": saved.kind,
        "link": None if saved.origin == "drawn" else _link(saved, saved.beat),
        "day": links.daily_day(saved),
        "beat": saved.beat,
        "coached": saved.coached,
        "moves": len(game.steps),
        "rolls": sum(isinstance(move, Roll) for move in game.moves),
        "round": min(position.round + 1, ROUNDS),
        "seat": position.seat,
        "rollsLeft": 0 if is_over else position.rolls_left,
        "dice": dice,
        "held": [place in held for place in PLACES],
        "isYacht": bool(dice) and rules.is_yacht(dice),
        "computer": saved.computer_to_move,
        "canRoll": persons_turn and position.rolls_left > 0 and len(held) < DICE,
        "canHold": persons_turn and position.rolls_left > 0 and bool(dice),
        "canScore": bool(options),
        "canUndo": saved.can_undo,
        "joker": _joker(position),
        "last": _last_box(game),
        "seats": [
            player.as_json() | _card(card, options if seat == position.seat else {})
            for seat, (player, card) in enumerate(zip(saved.players, position.cards, strict=True))
        ],
        "result": _result(saved, position) if is_over else None,
    }


def challenge(saved: Saved, total: int) -> str | None:
    """The link that dares someone to beat a complete solo game on the same dice."""
    return _link(saved, total) if saved.is_solo and saved.is_complete else None


def _link(saved: Saved, beat: int | None) -> str:
    return links.write(links.Link(saved.origin, saved.seed, beat))


def _card(card: Card, options: dict[Box, int]) -> Json:
    return {
        "cells": {box: _cell(card, box, options) for box in BOXES},
        "upper": card.upper_subtotal,
        "pace": sum(card.boxes[box] - par for box, par in PAR.items() if box in card.boxes),
        "upperBonus": card.upper_bonus,
        "yachtBonus": card.yacht_bonus,
        "total": card.total,
    }


def _cell(card: Card, box: Box, options: dict[Box, int]) -> Json:
    if box in card.boxes:
        return {"state": "filled", "points": card.boxes[box]}
    if box in options:
        points = options[box]
        return {"state": "open", "points": points, "highest": points == max(options.values())}
    return {"state": "empty"}


def _joker(position: Position) -> Json | None:
    card, dice = position.card, position.dice
    rule = dice and rules.joker(card.boxes, dice)
    if not rule:
        return None
    bonus = rules.YACHT_BONUS * rules.earns_yacht_bonus(card.yacht_scored, dice)
    return {"rule": rule, "box": rules.own_box(dice), "bonus": bonus}


def _last_box(game: Game) -> Json | None:
    for before, move, after in reversed(game.steps):
        if isinstance(move, Box):
            card = after.cards[before.seat]
            points = card.boxes[move]
            bonus = card.total - before.card.total - points
            return {"seat": before.seat, "box": move, "points": points, "bonus": bonus}
    return None


def _result(saved: Saved, position: Position) -> Json:
    total = position.cards[0].total
    return {
        "winners": position.winners,
        "margin": None if saved.beat is None else total - saved.beat,
    }
