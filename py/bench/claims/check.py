"""Holds a whole reason, its first line and its picture, to what docs/teaching.md promises."""

from collections import Counter
from typing import Any

from yacht.app.vocabulary.messages import Message
from yacht.game import Position
from yacht.review import Aim

from . import lines  # noqa: F401  It adds the facts to CLAIMS.
from .by_the_book import books_side, check_lead
from .enumeration import End, Move, holds, rolls_after
from .reading import CLAIMS, EXACT, Pair, Side, read_chance, require, require_figure, shown

View = dict[str, Any]
YACHT_BONUS = {"reason-yacht-bonus", "reason-five-again"}


def check(position: Position, why: Any, aim: Aim = None, is_hint: bool = False) -> float | None:
    """Raises `FalseClaim`, or returns the share of the gap that the first line explains.

    None means that it gives a rule, calls the moves close or is about the aim. In a hint the
    coach picked the other move, and otherwise the player did.
    """
    sentences, moves = sentences_in(why["line"]), [_move(view) for view in why["moves"]]
    if (ids := [sentence["id"] for sentence in sentences]) == ["reason-only"]:
        ways = len(position.options) + position.rolls_left
        require(ways == 1, "there is another move")
        return None
    is_by_aim = ids[-1].startswith(("reason-target", "reason-win"))
    pair = Pair(position, moves[0], moves[1], aim if is_by_aim else None)
    if is_hint and aim is None:
        _answers_the_question(pair)
    if not is_by_aim and ids != ["reason-equal"]:
        check_lead(pair, ids)
        is_its_cost = pair.yacht_bonus > pair.gap / 2 + EXACT
        require(not is_its_cost or YACHT_BONUS & {*ids}, "the Yacht bonus is left out")
    require(max(map(_figures, sentences)) <= 1, "a sentence has several figures")
    chances, endings = _groups(why["picture"])
    explained = [_claim(pair, sentence) for sentence in sentences][-1]
    _check_chances(pair, chances, sentences[-1], why["picture"])
    _check_endings(pair, endings)
    _check_gains(pair, why["picture"], is_by_aim)
    if explained is None:
        return None
    require(explained >= pair.gap / 2 - EXACT, f"it explains {explained} of {pair.gap} points")
    return explained / pair.gap


def sentences_in(line: Message) -> list[Message]:
    return (
        [each for part in line["parts"] for each in sentences_in(part)]
        if "parts" in line
        else [line]
    )


def _move(view: View) -> Move:
    return view["box"] or tuple(view["keep"])


def _groups(picture: View) -> tuple[list[View], list[View]]:
    rows = {group["title"]["id"]: group["rows"] for group in picture["sideBySide"]}
    require(rows.keys() <= {"why-chances", "why-endings"}, "the picture has an unknown table")
    return rows.get("why-chances", []), rows.get("why-endings", [])


def _figures(sentence: Message) -> int:
    return len(sentence.get("args", {}).keys() & {"points", "chance", "target"})


def _claim(pair: Pair, sentence: Message) -> float | None:
    args = dict(sentence.get("args", {}))
    for name, side in (("better", pair.better), ("other", pair.other)):
        require(name not in args or pair.move(args[name]) == side.move, f"{name} is misnamed")
    require("points" not in args or shown(args["points"]) > 0, "its figure reads as nothing")
    require(sentence["id"] in CLAIMS, f"nothing checks {sentence['id']}")
    return CLAIMS[sentence["id"]](pair, args)


def _answers_the_question(pair: Pair) -> None:
    """A hint that departs from the playbook speaks of the playbook's move.

    Any other speaks of a combination that it breaks up, and never of itself with a stray die.
    """
    keep, other, book = pair.better.keep, pair.other.keep, books_side(pair)
    if pair.better.total - book.total >= 0.05:
        require(pair.other.move == book.move, "it is not compared with the playbook's move")
        return
    if keep is None:
        return
    made = [
        box
        for box in pair.rules.lower
        if pair.position.options.get(box) and pair.rules.points(pair.dice, box)
        if not all(pair.rules.points(dice, box) for dice, _ in rolls_after(keep))
        if pair.better.total - Side(pair.position, box, None).total >= 0.05
    ]
    require(not made or pair.other.box in made, f"it gives up {made} without a word")
    if other is not None and keep in holds(other) and len(other) == len(keep) + 1:
        require(False, "it is compared with itself and a stray die")
    if other is not None and other in holds(keep) and len(other) == len(keep) - 1:
        (face,) = Counter(keep) - Counter(other)
        require(face not in other, "it is compared with a part of itself")


def _check_chances(pair: Pair, rows: list[View], line: Message, picture: View) -> None:
    """A chance that favours the other move needs the parts beside it, which outweigh it."""
    for place, row in enumerate(rows):
        label = row["label"]
        if label["id"] == "why-prize":
            shows = pair.prize(label["args"]["prize"])
            true = [side.chance(shows) for side in (pair.better, pair.other)]
        elif label["id"] == "why-bonus":
            true = [pair.better.bonus_chance, pair.other.bonus_chance]
        else:
            require(label.get("args", {}).get("target", "win") == pair.aim, "the aim is another")
            true = [pair.better.aim_chance, pair.other.aim_chance]
        ours, theirs = (
            read_chance(bar["text"], chance, label["id"])
            for bar, chance in zip(row["bars"], true, strict=True)
        )
        if line["id"].endswith(("-close", "-lost")) and pair.aim:
            continue
        require(ours != theirs, "two chances read alike")
        is_conceded = label["id"] == "why-prize" and place == len(rows) - 1 and picture["gains"]
        require(ours > theirs or is_conceded, "a chance points the wrong way")


def _check_endings(pair: Pair, rows: list[View]) -> None:
    special = ("why-zero", "why-elsewhere")
    named = {pair.box(row["label"]) for row in rows if row["label"]["id"] not in special}

    def row_of(end: End) -> str:
        return "why-zero" if not end.turn else end.box if end.box in named else "why-elsewhere"

    for column, side in enumerate((pair.better, pair.other)):
        shares: Counter[str] = Counter()
        for end, share in side.ends.items():
            shares[row_of(end)] += share  # type: ignore[assignment]
        for row in rows:
            name = row["label"]["id"] if row["label"]["id"] in special else pair.box(row["label"])
            read_chance(row["bars"][column]["text"], shares.pop(name, 0), f"ending in {name}")
        require(not (rows and shares), f"the picture leaves out {list(shares)}")
    ends = [*pair.better.ends, *pair.other.ends]
    unnamed = {end.box for end in ends if row_of(end) == "why-elsewhere"}
    require(not rows or len(unnamed) != 1, f"{unnamed} is called other boxes")


def _check_gains(pair: Pair, picture: View, is_by_aim: bool) -> None:
    if picture["note"]:
        require(is_by_aim, "only an aim may cost points")
        for_the_mean = Pair(pair.position, pair.better.move, pair.other.move, None)
        require(for_the_mean.gap < 0, "the other move is no better on average")
    if not picture["gains"]:
        require(is_by_aim or pair.gap < 0.05 + EXACT, "the parts are missing")
        return
    parts = {row["label"]["id"]: row["bars"][0]["text"] for row in picture["gains"]["rows"]}
    total = parts.pop("why-part-total")
    require_figure(total, pair.gap, "the gap")
    require(abs(sum(map(shown, parts.values())) - shown(total)) < EXACT, "the parts do not add up")
    nothing = {"number": 0, "decimals": 1}
    true = {
        "why-part-turn": pair.turn - pair.yacht_bonus,
        "card-yacht-bonus": pair.yacht_bonus,
        "why-part-bonus": pair.bonus,
        "why-part-later": pair.later,
    }
    for name, points in true.items():
        # One part takes up the rounding of the other figures.
        require_figure(parts.get(name, nothing), points, name, slack=0.1)
