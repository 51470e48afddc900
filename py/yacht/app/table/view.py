"""All that the page draws of the game on the table, legal moves and previews included."""

from collections.abc import Iterator
from typing import Literal, TypedDict

from ... import pad
from ...dice import DICE, PLACES
from ...game import Position, Roll
from ...rules import YACHT, Joker, is_yacht
from .. import days, links, players, policy
from ..duel.sides import Side, side
from ..players import Named
from ..protocol import BoxId, Kind, Level, RulesId
from ..storage.saved import Saved
from .card import Column, Layout, column, layout

# Rarest first. Dice that make several are named for the first.
COMBINATIONS = (
    *("double_yacht", YACHT, "large_straight", "straight", "four_kind", "full_house"),
    *("small_straight", "three_kind", "two_pairs"),
)


class SeatView(Named, Column):
    pass


class LastBox(TypedDict):
    seat: int
    box: BoxId
    points: int
    # The bonuses that it brought.
    upperBonus: int
    yachtBonus: int


class RivalView(SeatView):
    """A rival's card, as far as the player has got."""

    coached: bool
    last: LastBox | None


class JokerView(TypedDict):
    rule: Joker
    box: BoxId
    bonus: int
    # Why there is no bonus, if there is none.
    yachtIsZero: bool


class Result(TypedDict):
    winners: list[int]
    # Each seat's, from 1. Equal totals share one.
    places: list[int]
    servedBy: int | None
    # Over a challenge's score.
    margin: int | None
    # Against the latest rival.
    winner: Side | None
    hasReview: bool


class TableView(TypedDict):
    id: str
    kind: Kind
    layout: Layout
    # Leads back to this game.
    fragment: str
    day: str | None
    dayNumber: int | None
    beat: int | None
    coached: bool
    moves: int
    rolls: int
    round: int
    seat: int
    rollsLeft: int
    dice: list[int]
    held: list[bool]
    combination: BoxId | None
    moment: Literal["yacht", "served"] | None
    computer: Level | None
    canRoll: bool
    canHold: bool
    canScore: bool
    canUndo: bool
    # On the pad: whether a generala servida can be declared.
    canServe: bool
    joker: JokerView | None
    last: LastBox | None
    seats: list[SeatView]
    # The latest to have joined, and how many have.
    rival: RivalView | None
    rivals: int
    result: Result | None


class UnderWay(TypedDict):
    """A game in a few words, for a list or a question."""

    id: str
    kind: Kind
    rules: RulesId
    day: str
    round: int
    rounds: int
    seats: list[Named]
    rivals: list[str]


def view(saved: Saved, today: str) -> TableView:
    position, rules, is_pad = saved.position, saved.rules, saved.origin == "real"
    is_over, dice = position.is_over, () if is_pad else position.dice
    computer = saved.computer_to_move
    may_roll = not (is_over or computer or is_pad) and position.rolls_left > 0
    held = saved.held if dice else ()
    options = {} if is_over or computer else _options(position, is_pad)
    steps = () if is_pad else saved.replay().steps
    names = players.named(saved.players)
    return {
        "id": saved.id,
        "kind": policy.kind(saved),
        "layout": layout(rules),
        "fragment": _fragment(saved, today),
        "day": saved.day,
        "dayNumber": days.number(saved.day) if saved.day else None,
        "beat": saved.beat,
        "coached": saved.coached,
        "moves": len(saved.sheet().turns if is_pad else steps),
        "rolls": sum([isinstance(step.move, Roll) for step in steps]),
        "round": min(position.round + 1, rules.rounds),
        "seat": position.seat,
        "rollsLeft": 0 if is_over else position.rolls_left,
        "dice": list(dice),
        "held": [place in held for place in PLACES],
        "combination": None if is_pad else _combination(position),
        "moment": _moment(position),
        "computer": computer,
        "canRoll": may_roll and len(held) < DICE,
        "canHold": may_roll and bool(dice),
        "canScore": bool(options),
        "canUndo": saved.can_undo,
        "canServe": is_pad and pad.may_be_served(position),
        "joker": _joker(position),
        "last": next(_boxes_written(saved), None),
        "seats": [
            {**name, **column(card, options if seat == position.seat else None)}
            for seat, (name, card) in enumerate(zip(names, position.cards, strict=True))
        ],
        "rival": _rival(saved, position.round) if saved.rivals else None,
        "rivals": len(saved.rivals),
        "result": _result(saved, position) if is_over else None,
    }


def under_way(saved: Saved) -> UnderWay:
    return {
        "id": saved.id,
        "kind": policy.kind(saved),
        "rules": saved.rules.id,
        "day": saved.day or saved.day_begun,
        "round": min(saved.position.round + 1, saved.rules.rounds),
        "rounds": saved.rules.rounds,
        "seats": players.named(saved.players),
        "rivals": [rival.name for rival in saved.rivals],
    }


def _fragment(saved: Saved, today: str) -> str:
    if policy.mode(saved):
        return ""
    is_todays = saved.day == today and saved.origin == "daily" and not saved.beat
    return "daily" if is_todays else links.to_dice_of(saved, today)


def _options(position: Position, is_pad: bool) -> dict[str, int | None]:
    if is_pad:
        return {box: None for box in position.rules.boxes if box not in position.card.boxes}
    return {**position.options}


def _combination(position: Position) -> str | None:
    """Only one that can still be scored, so that its name promises nothing false."""
    options = position.options
    if not options or position.rules.joker(position.card.boxes, position.dice):
        return None
    return next((box for box in COMBINATIONS if options.get(box)), None)


def _moment(position: Position) -> Literal["yacht", "served"] | None:
    if not position.dice or not is_yacht(position.dice):
        return None
    return "served" if position.rules.served_wins and position.is_first_roll else "yacht"


def _joker(position: Position) -> JokerView | None:
    card, dice, rules = position.card, position.dice, position.rules
    rule = rules.joker(card.boxes, dice) if dice else None
    if not rule:
        return None
    return {
        "rule": rule,
        "box": rules.own_box(dice),
        "bonus": rules.yacht_bonus_for(card.yacht_scored, dice),
        "yachtIsZero": not card.yacht_scored,
    }


def _boxes_written(saved: Saved) -> Iterator[LastBox]:
    """Latest first."""
    if saved.origin == "real":
        turns, positions = saved.sheet()
        for number in reversed(range(len(turns))):
            if turn := turns[number]:
                yield _last_box(positions[number], turn.box, positions[number + 1])
    else:
        for before, move, after in reversed(saved.replay().steps):
            if not isinstance(move, Roll):
                yield _last_box(before, move, after)


def _last_box(before: Position, box: str, after: Position) -> LastBox:
    card = after.cards[before.seat]
    return {
        "seat": before.seat,
        "box": box,
        "points": card.boxes[box],
        "upperBonus": card.upper_bonus - before.card.upper_bonus,
        "yachtBonus": card.yacht_bonus - before.card.yacht_bonus,
    }


def _rival(saved: Saved, rounds: int) -> RivalView:
    rival = saved.rivals[-1]
    (name,) = players.named([players.Player(rival.name)])
    game = saved.rivals_game(rival)
    boxes = [(b, move, a) for b, move, a in game.steps if isinstance(move, str)][:rounds]
    card = (boxes[-1][2] if boxes else game.steps[0].before).cards[0]
    last = _last_box(*boxes[-1]) if boxes else None
    return {**name, **column(card), "coached": rival.coached, "last": last}


def _result(saved: Saved, position: Position) -> Result:
    served = position.served_by
    ranks = [(seat == served, card.total) for seat, card in enumerate(position.cards)]
    return {
        "winners": list(position.winners),
        "places": [1 + sum([other > rank for other in ranks]) for rank in ranks],
        "servedBy": served,
        "margin": None if saved.beat is None else position.cards[0].total - saved.beat,
        "winner": side(position.cards[0].total - saved.rivals[-1].total) if saved.rivals else None,
        "hasReview": policy.has_review(saved),
    }
