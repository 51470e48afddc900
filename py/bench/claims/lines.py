"""What each fact claims. A function checks its claim and returns the points that it explains.

One that gives no single reason, or one about an aim, returns None.
"""

from collections import Counter

from yacht.dice import Dice

from .enumeration import Shows, rolls_after
from .reading import (
    EXACT,
    Args,
    Pair,
    Side,
    claim,
    dice_in,
    read_chance,
    require,
    require_figure,
)


@claim("reason-equal")
def just_as_good(pair: Pair, args: Args) -> None:
    require(abs(pair.gap) < 0.05 + EXACT, f"the moves are {pair.gap} apart")


@claim("reason-close")
def almost_as_good(pair: Pair, args: Args) -> None:
    require(0 < pair.gap < 0.5, f"the moves are {pair.gap} apart")


@claim("reason-free-roll")
def keeps_the_points_safe(pair: Pair, args: Args) -> float:
    box, keep = pair.box(args["box"]), pair.better.keep
    require(keep is not None and box == pair.other.box, "nobody stops in that box")
    require(args["points"] == pair.pays(box) == pair.other.turn, "the box pays something else")
    least = min([pair.card.options(dice).get(box, 0) for dice, _ in rolls_after(keep or ())])
    require(least >= args["points"], f"the box may pay only {least}")
    return _worth_of_rolling(pair)


@claim("reason-zero-early")
def zero_with_rolls_left(pair: Pair, args: Args) -> float:
    require(pair.better.keep is not None, "the better move does not roll again")
    return _thrown_away(pair, args)


@claim("reason-zero-fits", "reason-zero-cheaper")
def zero_in_the_wrong_box(pair: Pair, args: Args) -> float:
    require(pair.box(args["betterBox"]) == pair.better.box, "another box is better")
    require(pair.pays(pair.better.box) == args.get("points", 0), "the better box pays otherwise")
    return _thrown_away(pair, args)


@claim("reason-sum-keep")
def keep_a_high_die(pair: Pair, args: Args) -> float:
    require(min(_extra(args, pair.better, pair.other)) >= 4, "the die is low")
    return _from_the_sum(pair, args)


@claim("reason-sum-roll")
def roll_a_low_die(pair: Pair, args: Args) -> float:
    require(max(_extra(args, pair.other, pair.better)) <= 4, "the die is high")
    return _from_the_sum(pair, args)


@claim("reason-sum-high")
def keep_the_higher_dice(pair: Pair, args: Args) -> float:
    ours, theirs = Counter(pair.better.keep), Counter(pair.other.keep)
    require(min(ours - theirs) > max(theirs - ours, default=3), "the dice kept are not higher")
    return _from_the_sum(pair, args)


@claim("reason-have")
def already_made(pair: Pair, args: Args) -> float:
    shows = pair.prize(args["prize"])
    require(pair.better.has(shows) and not pair.other.has(shows), "it is not kept, or not broken")
    return pair.points_from(shows)


@claim("reason-keep-too")
def keep_one_more(pair: Pair, args: Args) -> float:
    _extra(args, pair.better, pair.other)
    return _likelier(pair, args)


@claim("reason-roll-too")
def roll_one_more(pair: Pair, args: Args) -> float:
    _extra(args, pair.other, pair.better)
    return _likelier(pair, args)


@claim("reason-go-for")
def go_for(pair: Pair, args: Args) -> float:
    true = pair.better.chance(pair.prize(args["prize"]))
    require(read_chance(args["chance"], true, "the chance"), "the chance reads as nothing")
    usual = max(map(pair.better.scores_in, pair.rules.boxes))
    require(true >= 0.1 or usual <= true + EXACT, "a long shot is called the plan")
    return _likelier(pair, args)


@claim("reason-plan")
def usually_ends_there(pair: Pair, args: Args) -> None:
    side, box = Side(pair.position, pair.move(args["hold"]), None), pair.box(args["box"])
    require(side.move != pair.other.move, "it is the other move's plan")
    require(side.scores_in(box) > max(map(side.scores_in, pair.rules.boxes)) - EXACT, "not mostly")
    read_chance(args["chance"], side.scores_in(box), "the plan's chance")


@claim("reason-long-shot")
def also_a_long_shot(pair: Pair, args: Args) -> float:
    return _likelier(pair, args)


@claim("reason-yacht-bonus")
def plays_for_the_yacht_bonus(pair: Pair, args: Args) -> float:
    require(args["points"] == pair.rules.yacht_bonus, "the bonus is another")
    return pair.yacht_bonus


@claim("reason-all-but-points")
def bonus_and_later(pair: Pair, args: Args) -> float:
    return _both(pair.bonus, pair.later)


@claim("reason-all-but-bonus")
def turn_and_later(pair: Pair, args: Args) -> float:
    return _both(pair.turn, pair.later)


@claim("reason-all-but-later")
def turn_and_bonus(pair: Pair, args: Args) -> float:
    return _both(pair.turn, pair.bonus)


@claim("reason-go-for-richer")
def go_for_what_pays_more(pair: Pair, args: Args) -> float:
    return min(_likelier(pair, args), pair.turn)


@claim("reason-points")
def scores_more(pair: Pair, args: Args) -> float:
    require_figure(args["points"], pair.turn, "the lead this turn")
    return pair.turn


@claim("reason-points-box")
def pays_more(pair: Pair, args: Args) -> float:
    ours, theirs = pair.box(args["betterBox"]), pair.box(args["box"])
    require((ours, theirs) == (pair.better.box, pair.other.box), "other boxes are compared")
    require(args["points"] == pair.pays(ours) - pair.pays(theirs), "the difference is another")
    return pair.turn


@claim("reason-points-take")
def take_the_points(pair: Pair, args: Args) -> float:
    box = pair.box(args["box"])
    require((box, args["points"]) == (pair.better.box, pair.pays(box)), "another box is taken")
    return pair.turn


@claim("reason-bonus")
def bonus_is_likelier(pair: Pair, args: Args) -> float:
    return pair.bonus


@claim("reason-bonus-won")
def bonus_is_won(pair: Pair, args: Args) -> float:
    box = pair.box(args["box"])
    require((box, args["points"]) == (pair.better.box, pair.pays(box)), "another box is taken")
    require(pair.card.score(pair.dice, box).upper_bonus > pair.card.upper_bonus, "it is not won")
    return pair.bonus


@claim("reason-bonus-lost")
def bonus_is_lost(pair: Pair, args: Args) -> float:
    other, rules = pair.other, pair.rules
    # "No longer" is about any dice and any play, and a hold can still end in any box.
    require(other.box, "a hold loses nothing for good")
    after = pair.card.score(pair.dice, other.box or "")
    room = sum([5 * face for face, box in enumerate(rules.upper, 1) if box not in after.boxes])
    require(after.upper_subtotal + room < rules.upper_goal, "the bonus is still in reach")
    return pair.bonus


@claim("reason-save", "reason-save-hold")
def save_a_box(pair: Pair, args: Args) -> float:
    return min(pair.later, -pair.later_from(pair.box(args["box"]), pair.other, pair.better))


@claim("reason-later")
def better_boxes_are_left(pair: Pair, args: Args) -> float:
    return pair.later


@claim("reason-target", "reason-win")
def aim_is_likelier(pair: Pair, args: Args) -> None:
    require(args.get("target", "win") == pair.aim, "the aim is another")
    require(pair.better.aim_chance > pair.other.aim_chance, "it is not likelier")


@claim("reason-target-sure", "reason-win-sure")
def aim_is_sure(pair: Pair, args: Args) -> None:
    aim_is_likelier(pair, args)
    require(all(end.aim_chance == 1 for end in pair.better.ends), "it is not sure")


@claim("reason-target-lost", "reason-win-lost")
def aim_is_lost(pair: Pair, args: Args) -> None:
    aim_is_likelier(pair, args)
    require(pair.other.aim_chance == 0, "it is still possible")


@claim("reason-target-close", "reason-win-close")
def aim_is_as_likely(pair: Pair, args: Args) -> None:
    require(args.get("target", "win") == pair.aim, "the aim is another")
    require(abs(pair.better.aim_chance - pair.other.aim_chance) < 0.01, "the chances are apart")


def _both(one: float, other: float) -> float:
    require(min(one, other) > 0, "one of the two parts is a loss")
    return one + other


def _worth_of_rolling(pair: Pair) -> float:
    stops = [Side(pair.position, box, None).total for box in pair.position.options]
    return pair.better.total - max(stops)


def _thrown_away(pair: Pair, args: Args) -> float:
    box = pair.box(args["box"])
    require(box == pair.other.box and not pair.pays(box), "no zero is written there")
    return pair.turn + max(pair.later, 0)


def _extra(args: Args, more: Side, fewer: Side) -> Dice:
    """The dice named are all that one hold has beyond the other."""
    dice = dice_in(args["dice"])
    require(fewer.keep is not None, "a box holds no dice")
    require(more.keep == tuple(sorted(dice + (fewer.keep or ()))), "the holds differ otherwise")
    require(args["count"] == len(dice), "the dice are miscounted")
    return dice


def _from_the_sum(pair: Pair, args: Args) -> float:
    def adds_up(box: str) -> bool:
        return all(pair.rules.points(dice, box) in (0, sum(dice)) for dice, _ in rolls_after(()))

    box, summing = pair.box(args["box"]), {box for box in pair.rules.lower if adds_up(box)}
    require(box in summing and pair.better.uses(box) > 0.15, f"{box} is not where the sum goes")
    often = pair.better.mean(lambda end: end.box in summing and end.in_box > 0)
    ours, theirs = (side.mean(lambda end: sum(end.dice)) for side in (pair.better, pair.other))
    return min(pair.turn, often * (ours - theirs))


def _wanted(pair: Pair, args: Args) -> Shows:
    shows = pair.prize(args["prize"])
    require(not shows(pair.dice), "the dice show the prize already")
    return shows


def _likelier(pair: Pair, args: Args) -> float:
    shows = _wanted(pair, args)
    require(pair.better.chance(shows) > pair.other.chance(shows), "the prize is not likelier")
    return pair.points_from(shows)
