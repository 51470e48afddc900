"""What "Why?" opens: the two moves side by side, and the parts that add up to the gap."""

from typing import TypedDict

from yacht import coach
from yacht.app.vocabulary.messages import Message, chance, chances_read_alike, say, signed
from yacht.app.vocabulary.names import box_name
from yacht.coach import Choice, winning
from yacht.coach.reasons.accounts import TIE, account
from yacht.coach.reasons.facts import Reason
from yacht.coach.turn import Ending
from yacht.computer.handicap import handicaps
from yacht.game import Position
from yacht.review import Levels

from .sentences import move_in_sentence, prize_name

# So many of the boxes in which a turn may end get a row of their own.
MOST_BOXES = 4


class Bar(TypedDict):
    text: Message
    # Its length, from 0 to 1. In `gains` a loss is negative.
    size: float


class BarRow(TypedDict):
    label: Message
    # The better move's and the other's, or in `gains` only one.
    bars: list[Bar]


class BarGroup(TypedDict):
    title: Message
    rows: list[BarRow]


class Picture(TypedDict):
    sideBySide: list[BarGroup]
    # The last row is the sum of the others. None where an aim decides, and not the points.
    gains: BarGroup | None
    note: Message | None


def picture(
    position: Position, reason: Reason, better: Choice, other: Choice, levels: Levels
) -> Picture:
    groups: list[BarGroup] = [
        {"title": say("why-chances"), "rows": _chances(position, reason)},
        {"title": say("why-endings"), "rows": _endings(position, reason, (better, other), levels)},
    ]
    gap, is_by_aim = better.expected - other.expected, reason["kind"] in ("target", "win")
    note = None
    if is_by_aim and -gap >= TIE:
        note = say("why-aim-costs", other=move_in_sentence(position, other))
    return {
        "sideBySide": [group for group in groups if group["rows"]],
        "gains": None if is_by_aim or gap < TIE else _gains(position, better, other),
        "note": note,
    }


def _chances(position: Position, reason: Reason) -> list[BarRow]:
    """The chances on which the first line rests."""
    rows = []
    if reason["kind"] == "bonus":
        rows.append(_row(say("why-bonus"), reason["better"], reason["other"]))
    elif reason["kind"] == "win":
        rows.append(_row(say("why-win"), reason["better"], reason["other"]))
    elif reason["kind"] == "target":
        label = say("why-target", target=reason["target"])
        rows.append(_row(label, reason["better"], reason["other"]))
    # That a hold of fives gets more fives needs no figure.
    despite = reason.get("despite")
    conceded = despite if despite and despite.prize.box else None
    for odds in filter(None, [reason.get("odds"), conceded]):
        label = say("why-prize", prize=prize_name(position.card, odds.prize))
        rows.append(_row(label, odds.better, odds.other))
    is_by_aim = reason["kind"] in ("target", "win")
    return [
        row
        for row in rows
        if is_by_aim or not chances_read_alike(*(bar["size"] for bar in row["bars"]))
    ]


def _endings(
    position: Position, reason: Reason, moves: tuple[Choice, Choice], levels: Levels
) -> list[BarRow]:
    """How often each move's turn is written in each box. Two boxes need no such picture."""
    if all(move.box for move in moves):
        return []
    rules = position.card.rules
    # By box, with every zero under None.
    sides: list[dict[str | None, float]] = []
    for choice in moves:
        shares: dict[str | None, float] = {}
        for (box, points, bonus), share in _outcomes(position, reason, choice, levels).items():
            key = box if points or bonus else None
            shares[key] = shares.get(key, 0.0) + share
        sides.append(shares)
    most = {box: max([side.get(box, 0.0) for side in sides]) for box in rules.boxes}
    reached = sorted(filter(most.__getitem__, rules.boxes), key=lambda box: -most[box])
    # "Other boxes" takes a row too, so it never stands for a single one.
    likeliest = reached if len(reached) <= MOST_BOXES + 1 else reached[:MOST_BOXES]
    named = [box for box in rules.boxes if box in likeliest]
    groups: list[tuple[Message, list[str | None]]] = [
        *[(box_name(rules, box), list[str | None]([box])) for box in named],
        (say("why-elsewhere"), [box for box in rules.boxes if box not in named]),
        (say("why-zero"), [None]),
    ]
    rows = [
        _row(label, *[sum([side.get(key, 0.0) for key in keys]) for side in sides])
        for label, keys in groups
    ]
    return [row for row in rows if any(bar["size"] for bar in row["bars"])]


def _outcomes(
    position: Position, reason: Reason, choice: Choice, levels: Levels
) -> dict[Ending, float]:
    """How the turn ends when it is played on for what the reason is about."""
    card, keep, rolls_left = position.card, choice.keep or (), position.rolls_left
    if choice.keep is not None and reason["kind"] == "win":
        return winning.ranking(position, handicaps(position, levels)).outcomes(keep, rolls_left)
    if choice.keep is not None and reason["kind"] == "target":
        return coach.outcomes(card, keep, rolls_left, reason["target"])
    shares: dict[Ending, float] = {}
    for end in account(card, position.dice, rolls_left, choice).finishes:
        ending = end.box, end.points, 0
        shares[ending] = shares.get(ending, 0.0) + end.share
    return shares


def _gains(position: Position, better: Choice, other: Choice) -> BarGroup:
    """The parts, rounded to tenths that add up to the rounded gap."""
    situation = position.card, position.dice, position.rolls_left
    ours, theirs = account(*situation, better), account(*situation, other)
    gap, turn = _tenths(better.expected - other.expected), _tenths(ours.turn - theirs.turn)
    bonus, later = ours.bonus - theirs.bonus, ours.later - theirs.later
    # The larger of the two takes up the rounding, so that a part that is nothing stays so.
    if abs(bonus) > abs(later):
        later = _tenths(later)
        bonus = gap - turn - later
    else:
        bonus = _tenths(bonus)
        later = gap - turn - bonus
    yacht_bonus = _tenths(ours.yacht_bonus - theirs.yacht_bonus)
    others = [
        (say("card-yacht-bonus"), yacht_bonus),
        (say("why-part-bonus"), bonus),
        (say("why-part-later"), later),
    ]
    parts = [
        (say("why-part-turn"), turn - yacht_bonus),
        *[part for part in others if part[1]],
        (say("why-part-total"), gap),
    ]
    longest = max([abs(tenths) for _, tenths in parts]) or 1
    return {
        "title": say("why-parts", better=move_in_sentence(position, better)),
        "rows": [
            {"label": label, "bars": [{"text": signed(tenths / 10, 1), "size": tenths / longest}]}
            for label, tenths in parts
        ],
    }


def _tenths(points: float) -> int:
    """Halves go away from zero, as they do when the page rounds a figure."""
    return int(points * 10 + (0.5 if points > 0 else -0.5))


def _row(label: Message, *chances: float) -> BarRow:
    # A sum of shares may miss 1 by its last bits, and would then read "over 99.9%".
    shares = [1.0 if abs(share - 1) < 1e-12 else share for share in chances]
    return {"label": label, "bars": [{"text": chance(share), "size": share} for share in shares]}
