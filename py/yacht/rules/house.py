"""House rules: a rule set with amendments, written as in `generala:yacht=60,double_yacht=120`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, get_args
from weakref import WeakValueDictionary

from ..errors import Refusal, brief
from .rule_set import JokerRule, Rules, Value
from .scoring import ACE_HIGH, Scoring

MOST_POINTS = 200
MOST_FOR_SERVED = 50
# Every amendment of a game at once takes under 200 characters.
MAX_LENGTH = 400
YES_OR_NO = ("yes", "no")

# One object for each id, so that equal rules are the same object and hash as fast as one.
_amended: WeakValueDictionary[str, Rules] = WeakValueDictionary()


class Amendable(NamedTuple):
    """Something that house rules may change: its value without them, and the values allowed."""

    usual: Value
    allowed: Sequence[Value]


def amendable(rules: Rules) -> dict[str, Amendable]:
    """What house rules may change in a rule set, by name, in the order in which an id has them."""
    base = rules.base
    found = {
        # 0 takes a box off the card, which only the double may be.
        str(box): Amendable(points, range(0 if box in base.after_yacht else 1, MOST_POINTS + 1))
        for box, points in base.fixed_points.items()
    }
    if base.served_points:
        found["served"] = Amendable(base.served_extra, range(MOST_FOR_SERVED + 1))
    if any(way.ace_high for way in base.scoring.values()):
        found["ace_high"] = Amendable("yes", YES_OR_NO)
    if base.served_wins:
        found["served_wins"] = Amendable("yes", YES_OR_NO)
    if base.upper_bonus:
        found["upper_bonus"] = Amendable(base.upper_bonus, range(MOST_POINTS + 1))
    if base.yacht_bonus:
        found["joker"] = Amendable(base.joker_rule, get_args(JokerRule))
        found["yacht_bonus"] = Amendable(base.yacht_bonus, range(MOST_POINTS + 1))
    return found


def read(text: str) -> dict[str, Value]:
    """The amendments in what follows an id's colon. `amend` checks their names and values."""
    if len(text) > MAX_LENGTH:
        raise Refusal("unknown_rules", f"house rules take at most {MAX_LENGTH} characters")
    amendments: dict[str, Value] = {}
    for part in filter(str.strip, text.split(",")):
        name, _, value = map(str.strip, part.partition("="))
        if name in amendments:
            raise _refusal(name, "is given twice")
        amendments[name] = value_of(value)
    return amendments


def value_of(text: str) -> Value:
    """A number if the text is a few plain digits, or else the word itself."""
    word = text.strip()
    return int(word) if word.isascii() and word.isdigit() and len(word) < 10 else word


def amend(rules: Rules, amendments: Mapping[str, Value]) -> Rules:
    """The rule set behind `rules`, with exactly these amendments.

    >>> from yacht.rules import find
    >>> amend(find("generala"), {"served": 5, "ace_high": "no", "yacht": 60})
    <Rules generala:yacht=60,ace_high=no>
    """
    base, known = rules.base, amendable(rules)
    for name, value in amendments.items():
        if name not in known:
            raise _refusal(name, f"is unknown; those of {base.id} are {', '.join(known)}")
        allowed = known[name].allowed
        if type(value) is not type(known[name].usual) or value not in allowed:
            raise _refusal(name, f"is {_in_words(allowed)}, not {brief(value)}")
    changed = {
        name: amendments[name]
        for name, (usual, _) in known.items()
        if amendments.get(name, usual) != usual
    }
    if not changed:
        return base
    id_ = f"{base.id}:{','.join([f'{name}={value}' for name, value in changed.items()])}"
    return _amended.get(id_) or _amended.setdefault(id_, _build(id_, base, changed))


def _build(id_: str, base: Rules, changed: Mapping[str, Value]) -> Rules:
    lower = {
        box: _amended_box(box, base.scoring[box], changed)
        for box in base.lower
        if changed.get(box) != 0
    }
    upper_bonus = int(changed.get("upper_bonus", base.upper_bonus))
    joker = changed.get("joker", base.joker_rule)
    return Rules(
        id_,
        lower,
        upper_goal=base.upper_goal if upper_bonus else 0,
        upper_bonus=upper_bonus,
        yacht_bonus=int(changed.get("yacht_bonus", base.yacht_bonus)),
        joker=next(rule for rule in get_args(JokerRule) if rule == joker),
        served_wins=base.served_wins and "served_wins" not in changed,
        zero_is_crossed_out=base.zero_is_crossed_out,
        combinations=[box for box in base.combinations if box in lower],
        box_type=type(base.boxes[0]),
        base=base,
        amendments=changed,
    )


def _amended_box(box: str, way: Scoring, changed: Mapping[str, Value]) -> Scoring:
    if isinstance(way.pays, int):
        pays = int(changed.get(box, way.pays))
        extra = int(changed.get("served", way.served - way.pays)) if way.served else 0
        way = way._replace(pays=pays, served=pays + extra if extra else 0)
    if way.ace_high and "ace_high" in changed:
        needs = way.needs
        way = way._replace(needs=lambda dice: needs(dice) and dice != ACE_HIGH, ace_high=False)
    return way


def _in_words(allowed: Sequence[Value]) -> str:
    if isinstance(allowed, range):
        return f"a number from {allowed[0]} to {allowed[-1]}"
    return " or ".join(map(str, allowed))


def _refusal(name: str, fault: str) -> Refusal:
    return Refusal("unknown_rules", f"the house rule {brief(name)} {fault}", amendment=name[:40])
