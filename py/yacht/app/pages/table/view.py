"""All that the page draws of the game on the table, legal moves and previews included."""

from functools import lru_cache
from typing import Literal, TypedDict

from yacht.app.services.duels import table as duel
from yacht.app.services.scorecard import Column, Layout, NamedColumn, column, layout
from yacht.app.services.telling import written
from yacht.app.services.telling.prompts import Prompt, prompt
from yacht.app.services.telling.result import Result, result
from yacht.app.services.telling.viewer import Viewer
from yacht.app.storage import links, policy
from yacht.app.storage.saved import Saved
from yacht.app.vocabulary import days
from yacht.app.vocabulary.messages import Message, day, joined, say
from yacht.app.vocabulary.names import rules_name, seat_name, short_rules_name, third_person
from yacht.app.vocabulary.players import Entrant, Player
from yacht.app.vocabulary.protocol import Kind, Level
from yacht.dice import DICE, PLACES
from yacht.game import Position, Roll
from yacht.rules import MAIN
from yacht.rules.scoring import is_yacht


class SeatNames(Entrant):
    label: Message
    # For a narrow place, where names merely cut short could look alike.
    shortLabel: Message
    # Such as "Ana's card".
    cardTitle: Message


class SeatView(SeatNames, Column):
    pass


class HelpTag(TypedDict):
    kind: Literal["learning", "coached"]
    label: Message


class TableView(TypedDict):
    id: str
    kind: Kind
    layout: Layout
    # Leads back to this game.
    fragment: str
    day: str | None
    beat: int | None
    coached: bool
    hasCoach: bool
    # For the printed sheet: the rules in full, and the day once the game has begun.
    title: Message
    # What sets this game apart from an ordinary one. A press on the rules explains them.
    rulesTag: Message | None
    tags: list[Message]
    helpTag: HelpTag | None
    moves: int
    rolls: int
    # From 1.
    round: int
    seat: int
    # The seat whose card is shown, unless another is opened.
    seatInView: int
    rollsLeft: int
    dice: list[int]
    held: list[bool]
    hasFiveAlike: bool
    # Its level, while a computer is to move.
    computer: Level | None
    canRoll: bool
    canHold: bool
    canScore: bool
    canUndo: bool
    prompt: Prompt
    lastMove: Message | None
    duelLine: Message | None
    seats: list[SeatView]
    # The rival shown, and how many have joined.
    rival: NamedColumn | None
    rivals: int
    result: Result | None


def view(saved: Saved, viewer: Viewer) -> TableView:
    position, rules, is_pad = saved.position, saved.rules, saved.origin == "real"
    is_over, dice = position.is_over, () if is_pad else position.dice
    computer = saved.computer_to_move
    may_roll = not (is_over or computer or is_pad) and position.rolls_left > 0
    held = saved.held if dice else ()
    options = {} if is_over or computer else _options(position, is_pad)
    steps = () if is_pad else saved.replay().steps
    columns = [
        column(card, options if seat == position.seat else None)
        for seat, card in enumerate(position.cards)
    ]
    last_box = next(written.latest_first(saved), None)
    return {
        "id": saved.id,
        "kind": policy.kind(saved),
        "layout": layout(rules, shows_pars=_is_learning(saved, viewer)),
        "fragment": _fragment(saved, viewer.today),
        "day": saved.day,
        "beat": saved.beat,
        "coached": saved.coached,
        "hasCoach": rules.has_coach,
        "title": joined([rules_name(rules), *([day(saved.day_begun)] if saved.moves else [])]),
        "rulesTag": None if rules is MAIN else short_rules_name(rules),
        "tags": _tags(saved),
        "helpTag": _help_tag(saved, viewer),
        "moves": len(saved.sheet().turns if is_pad else steps),
        "rolls": sum([isinstance(step.move, Roll) for step in steps]),
        "round": min(position.round + 1, rules.rounds),
        "seat": position.seat,
        "seatInView": position.winners[0] if is_over else position.seat,
        "rollsLeft": 0 if is_over else position.rolls_left,
        "dice": list(dice),
        "held": [place in held for place in PLACES],
        "hasFiveAlike": bool(dice) and is_yacht(dice),
        "computer": computer,
        "canRoll": may_roll and len(held) < DICE,
        "canHold": may_roll and bool(dice),
        "canScore": bool(options),
        "canUndo": saved.can_undo,
        "prompt": prompt(saved, viewer),
        # In a duel the rival's last box takes its place.
        "lastMove": written.report(saved, last_box) if last_box and not saved.rivals else None,
        "duelLine": duel.line(saved),
        "seats": [{**_names(saved.players, seat), **each} for seat, each in enumerate(columns)],
        "rival": duel.rival_view(saved),
        "rivals": len(saved.rivals),
        "result": result(saved) if is_over else None,
    }


@lru_cache(maxsize=32)
def _names(players: tuple[Player, ...], seat: int) -> SeatNames:
    name = third_person(players, seat)
    return {
        **players[seat].as_json(),
        "label": seat_name(players, seat),
        "shortLabel": seat_name(players, seat, is_short=True),
        "cardTitle": say("table-card-of", name=name) if name else say("table-own-card"),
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


def _tags(saved: Saved) -> list[Message]:
    tags = []
    if saved.day and (number := days.number(saved.day)):
        tags.append(say("table-tag-daily", number=number))
    elif saved.day:
        tags.append(say("table-tag-daily-on", day=day(saved.day)))
    if saved.is_duel:
        return tags
    if saved.beat:
        return [*tags, say("table-tag-beat", total=saved.beat)]
    return [*tags, say("table-tag-shared")] if policy.kind(saved) == "link" else tags


def _is_learning(saved: Saved, viewer: Viewer) -> bool:
    return viewer.is_learning and saved.origin != "real" and saved.rules.has_coach


def _help_tag(saved: Saved, viewer: Viewer) -> HelpTag | None:
    if _is_learning(saved, viewer):
        return {"kind": "learning", "label": say("table-tag-learning")}
    return {"kind": "coached", "label": say("table-tag-coached")} if saved.coached else None
