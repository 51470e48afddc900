"""A habit's name and its rule of thumb, with the boxes and figures of the rules in play."""

from collections.abc import Iterable

from yacht.app.vocabulary.messages import Message, either, joined, say, say_one
from yacht.app.vocabulary.names import box_name
from yacht.coach.habits import rolling, writing
from yacht.coach.habits.catalogue import HABITS, HabitId
from yacht.coach.habits.situation import Option, Situation, long_shots
from yacht.rules import Rules
from yacht.rules.kinds import kinds

_PLAIN_NAMES = [habit for habit in HABITS if habit not in ("early_chance", "saves_long_shot")]
# These rules are whole in themselves.
_WHOLE_RULES = (
    *("low_pair", "filled_face", "splits_set", "free_roll", "early_full_house", "breaks_set"),
)
# These are an opening sentence, to be followed by the one that fits the dice.
_OPENINGS = (
    *("stops_early", "rolls_all", "high_dice", "stray_die", "breaks_made", "misses_box"),
    *("from_the_top", "from_the_bottom", "upper_first", "upper_last", "no_plan", "most_points"),
)


def name(habit: HabitId, rules: Rules) -> Message:
    if habit == "early_chance":
        return say("habit-early_chance", box=_names(rules, kinds(rules).catch_alls))
    if habit == "saves_long_shot":
        return say("habit-saves_long_shot", boxes=either(_names(rules, long_shots(rules))))
    return say_one("habit", habit, _PLAIN_NAMES)


def rule(habit: HabitId, seen: Situation, move: Option) -> Message:
    """The habit's rule of thumb, for a situation in which it makes this move."""
    rules = seen.rules
    match habit:
        case "two_pairs" if "two_pairs" in seen.points:
            return say("thumb-two_pairs-poor", points=rolling.RICH_PAIRS)
        case "two_pairs":
            return say("thumb-two_pairs")
        case "passes_straight" if isinstance(move, tuple) and len(seen.outs(move)) > 1:
            return say("thumb-passes_straight")
        case "passes_straight":
            return say("thumb-passes_straight-any")
        case "lower_first" if writing.has_rich_trios(rules):
            return say("thumb-lower_first-unless", points=writing.RICH_TRIO)
        case "lower_first":
            return say("thumb-lower_first")
        case "saves_long_shot":
            spare = _names(rules, [*rules.upper[:2], *kinds(rules).catch_alls])
            return say("thumb-saves_long_shot", spare=spare, box=box_name(rules, str(move)))
        case "costly_zero":
            return say("thumb-costly_zero", boxes=_names(rules, writing.boxes_for_a_zero(rules)))
        case "early_chance":
            opening = say("thumb-early_chance", box=_names(rules, kinds(rules).catch_alls))
        case "short_upper":
            opening = say("thumb-short_upper", boxes=_names(rules, rules.upper[3:]))
        case _ if habit in _OPENINGS:
            opening = say_one("thumb", habit, _OPENINGS)
        case _:
            return say_one("thumb", habit, _WHOLE_RULES)
    return joined([opening, _plain_way(seen, move)], " ")


def _plain_way(seen: Situation, move: Option) -> Message:
    """The part of `Situation.plain_move` or `plain_box` that makes this move."""
    if isinstance(move, tuple):
        if seen.outs(move):
            return say("thumb-draw")
        return say("thumb-trio") if len(move) > 2 else say("thumb-face")
    if move == seen.fitting_box:
        return say("thumb-fits", box=box_name(seen.rules, move))
    if move in seen.long_shots:
        return say("thumb-poor-zero", box=box_name(seen.rules, move))
    return say("thumb-poor", box=box_name(seen.rules, move))


def _names(rules: Rules, boxes: Iterable[str]) -> list[Message]:
    return [box_name(rules, box) for box in boxes]
