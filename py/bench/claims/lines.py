"""What each first line claims. A function checks its claim and returns the points that it explains.

One that gives no single reason, or one about an aim, returns None.
"""

from collections import Counter
from collections.abc import Callable
from typing import Any

from yacht import bonus_chance
from yacht.dice import Dice

from .enumeration import Shows, rolls_after
from .reading import EXACT, Pair, Side, dice_in, face_in, read_chance, require, require_figure

Args = dict[str, Any]
Claim = Callable[[Pair, Args], float | None]
CLAIMS: dict[str, Claim] = {}


def claim(*names: str) -> Callable[[Claim], Claim]:
    def register(function: Claim) -> Claim:
        CLAIMS.update({f"reason-{name}": function for name in names})
        return function

    return register


@claim("equal")
def just_as_good(pair: Pair, args: Args) -> None:
    require(abs(pair.gap) < 0.05 + EXACT, f"the moves are {pair.gap} apart")


@claim("close")
def almost_as_good(pair: Pair, args: Args) -> None:
    require(0 < pair.gap < 0.5, f"the moves are {pair.gap} apart")


@claim("mixed")
def ends_ahead(pair: Pair, args: Args) -> None:
    require_figure(args["points"], pair.gap, "the gap")


@claim("filled")
def is_filled(pair: Pair, args: Args) -> None:
    box = pair.box(args["box"])
    require(box in pair.card.boxes, f"{box} is free")
    require(set(pair.other.keep or ()) == {pair.rules.upper.index(box) + 1}, "it is not wanted")


@claim("free-roll", "free-roll-prize")
def keeps_the_points_safe(pair: Pair, args: Args) -> float:
    box, keep = pair.box(args["box"]), pair.better.keep
    require(keep is not None and box == pair.other.box, "nobody stops in that box")
    require(args["points"] == pair.pays(box) == pair.other.turn, "the box pays something else")
    least = min([pair.card.options(dice).get(box, 0) for dice, _ in rolls_after(keep or ())])
    require(least >= args["points"], f"the box may pay only {least}")
    if "prize" in args:
        require(pair.better.chance(_wanted(pair, args)), "the prize is impossible")
    return _worth_of_rolling(pair)


@claim("zero-early")
def zero_with_rolls_left(pair: Pair, args: Args) -> float:
    require(pair.better.keep is not None, "the better move does not roll again")
    return _thrown_away(pair, args)


@claim("zero-fits", "zero-cheaper")
def zero_in_the_wrong_box(pair: Pair, args: Args) -> float:
    require(pair.box(args["betterBox"]) == pair.better.box, "another box is better")
    require(pair.pays(pair.better.box) == args.get("points", 0), "the better box pays otherwise")
    return _thrown_away(pair, args)


@claim("sum-keep")
def keep_a_high_die(pair: Pair, args: Args) -> float:
    require(min(_extra(args, pair.better, pair.other)) >= 4, "the die is low")
    return _from_the_sum(pair, args)


@claim("sum-roll")
def roll_a_low_die(pair: Pair, args: Args) -> float:
    require(max(_extra(args, pair.other, pair.better)) <= 4, "the die is high")
    return _from_the_sum(pair, args)


@claim("sum-high")
def keep_the_higher_dice(pair: Pair, args: Args) -> float:
    ours, theirs = Counter(pair.better.keep), Counter(pair.other.keep)
    require(min(ours - theirs) > max(theirs - ours, default=3), "the dice kept are not higher")
    return _from_the_sum(pair, args)


@claim("have")
def already_made(pair: Pair, args: Args) -> float:
    shows = pair.prize(args["prize"])
    require(pair.better.has(shows) and not pair.other.has(shows), "it is not kept, or not broken")
    return pair.points_from(shows)


@claim("keep-all", "keep-both")
def keep_all_of_a_face(pair: Pair, args: Args) -> float:
    dice = dice_in(args["dice"])
    require(dice == pair.better.keep == (dice[0],) * pair.dice.count(dice[0]), "those are not all")
    require(0 < (pair.other.keep or ()).count(dice[0]) < len(dice), "the other move keeps them all")
    # The line names no prize, so the one under "Why?" must carry the gap.
    return pair.points_from(pair.prize(args["prize"]))


@claim("keep-too")
def keep_one_more(pair: Pair, args: Args) -> float:
    _extra(args, pair.better, pair.other)
    return _likelier(pair, args)


@claim("roll-too")
def roll_one_more(pair: Pair, args: Args) -> float:
    _extra(args, pair.other, pair.better)
    return _likelier(pair, args)


@claim("alike-3")
def three_alike(pair: Pair, args: Args) -> float:
    _holds_alike(pair, 3)
    return _likelier(pair, args)


@claim("alike-4")
def four_alike(pair: Pair, args: Args) -> float:
    _holds_alike(pair, 4)
    return _likelier(pair, args)


@claim("go-for")
def go_for(pair: Pair, args: Args) -> float:
    true = pair.better.chance(pair.prize(args["prize"]))
    require(read_chance(args["chance"], true, "the chance"), "the chance reads as nothing")
    return _likelier(pair, args)


@claim("go-for-richer")
def go_for_what_pays_more(pair: Pair, args: Args) -> float:
    return min(_likelier(pair, args), pair.turn)


@claim("points")
def scores_more(pair: Pair, args: Args) -> float:
    require_figure(args["points"], pair.turn, "the lead this turn")
    return pair.turn


@claim("points-keep")
def scores_more_with_a_die(pair: Pair, args: Args) -> float | None:
    _extra(args, pair.better, pair.other)
    return scores_more(pair, args)


@claim("points-roll")
def scores_more_without_a_die(pair: Pair, args: Args) -> float | None:
    _extra(args, pair.other, pair.better)
    return scores_more(pair, args)


@claim("points-box")
def pays_more(pair: Pair, args: Args) -> float:
    ours, theirs = pair.box(args["betterBox"]), pair.box(args["box"])
    require((ours, theirs) == (pair.better.box, pair.other.box), "other boxes are compared")
    require(args["points"] == pair.pays(ours) - pair.pays(theirs), "the difference is another")
    return pair.turn


@claim("points-take")
def take_the_points(pair: Pair, args: Args) -> float:
    box = pair.box(args["box"])
    require((box, args["points"]) == (pair.better.box, pair.pays(box)), "another box is taken")
    return pair.turn


@claim("points-yacht")
def take_the_yacht_bonus(pair: Pair, args: Args) -> float:
    after = pair.card.score(pair.dice, pair.better.box or "")
    require(after.yacht_bonuses > pair.card.yacht_bonuses, "there is no Yacht bonus")
    return pair.turn


@claim("points-higher")
def higher_faces(pair: Pair, args: Args) -> float:
    high, low = face_in(args["faces"]), face_in(args["otherFaces"])
    held = set(pair.better.keep or ()), set(pair.other.keep or ())
    require(high > low and held == ({high}, {low}), "other faces are held")
    return pair.turn


@claim("points-have")
def scores_more_than_what_is_made(pair: Pair, args: Args) -> float:
    _other_has(pair, pair.prize(args["prize"]))
    return pair.turn


@claim("points-prize")
def scores_more_than_a_prize(pair: Pair, args: Args) -> float:
    _other_goes_for(pair, args)
    return pair.turn


@claim("bonus")
def bonus_is_likelier(pair: Pair, args: Args) -> float:
    return pair.bonus


@claim("bonus-won")
def bonus_is_won(pair: Pair, args: Args) -> float:
    box = pair.box(args["box"])
    require((box, args["points"]) == (pair.better.box, pair.pays(box)), "another box is taken")
    require(pair.card.score(pair.dice, box).upper_bonus > pair.card.upper_bonus, "it is not won")
    return pair.bonus


@claim("bonus-lost")
def bonus_is_lost(pair: Pair, args: Args) -> float:
    other, rules = pair.other, pair.rules
    # "No longer" is about any dice and any play, and a hold can still end in any box.
    require(other.box, "a hold loses nothing for good")
    after = pair.card.score(pair.dice, other.box or "")
    room = sum([5 * face for face, box in enumerate(rules.upper, 1) if box not in after.boxes])
    require(after.upper_subtotal + room < rules.upper_goal, "the bonus is still in reach")
    return pair.bonus


@claim("bonus-have")
def bonus_beats_what_is_made(pair: Pair, args: Args) -> float:
    _other_has(pair, pair.prize(args["prize"]))
    return _outweighs(pair, pair.bonus)


@claim("bonus-prize")
def bonus_beats_a_prize(pair: Pair, args: Args) -> float:
    _other_goes_for(pair, args)
    return pair.bonus


@claim("bonus-pays")
def bonus_beats_points(pair: Pair, args: Args) -> float:
    require(pair.box(args["box"]) == pair.other.box and pair.turn < 0, "it does not pay more")
    return _outweighs(pair, pair.bonus)


@claim("bonus-few")
def too_few_for_the_bonus(pair: Pair, args: Args) -> float:
    face = face_in(args["faces"])
    require(pair.other.box == pair.rules.upper[face - 1], "another box is filled")
    require(pair.dice.count(face) < 3 and pair.rules.upper_goal == 3 * 21, "they are enough")
    return pair.bonus


@claim("bonus-zero")
def zero_hurts_the_bonus(pair: Pair, args: Args) -> float:
    _thrown_away(pair, args)
    require(pair.other.bonus_chance < bonus_chance(pair.card), "the bonus gets no harder")
    return pair.bonus


@claim("save", "save-hold")
def save_a_box(pair: Pair, args: Args) -> float:
    return min(pair.later, -pair.later_from(pair.box(args["box"]), pair.other, pair.better))


@claim("save-any")
def save_the_box_for_any_roll(pair: Pair, args: Args) -> float | None:
    box = pair.box(args["box"])
    require(all(pair.rules.points(dice, box) for dice, _ in rolls_after(())), "it can take a zero")
    return save_a_box(pair, args)


@claim("save-have")
def save_a_made_box(pair: Pair, args: Args) -> float | None:
    _other_has(pair, pair.prize(args["box"]))
    return save_a_box(pair, args)


@claim("save-draw")
def save_a_box_not_yet_made(pair: Pair, args: Args) -> float | None:
    _other_goes_for(pair, {"prize": args["box"]})
    return save_a_box(pair, args)


@claim("save-pays")
def save_a_box_that_pays(pair: Pair, args: Args) -> float | None:
    require(pair.box(args["box"]) == pair.other.box and pair.turn < 0, "it does not pay more")
    return save_a_box(pair, args)


@claim("use-box", "use-hold")
def use_up_a_poor_box(pair: Pair, args: Args) -> float:
    return min(pair.later, pair.later_from(pair.box(args["box"]), pair.better, pair.other))


@claim("later")
def better_boxes_are_left(pair: Pair, args: Args) -> float:
    return pair.later


@claim("later-have")
def better_boxes_beat_what_is_made(pair: Pair, args: Args) -> float:
    _other_has(pair, pair.prize(args["prize"]))
    return pair.later


@claim("target", "win")
def aim_is_likelier(pair: Pair, args: Args) -> None:
    require(args.get("target", "win") == pair.aim, "the aim is another")
    require(pair.better.aim_chance > pair.other.aim_chance, "it is not likelier")


@claim("target-sure", "win-sure")
def aim_is_sure(pair: Pair, args: Args) -> None:
    aim_is_likelier(pair, args)
    require(all(end.aim_chance == 1 for end in pair.better.ends), "it is not sure")


@claim("target-lost", "win-lost")
def aim_is_lost(pair: Pair, args: Args) -> None:
    aim_is_likelier(pair, args)
    require(pair.other.aim_chance == 0, "it is still possible")


@claim("target-close", "win-close")
def aim_is_as_likely(pair: Pair, args: Args) -> None:
    require(args.get("target", "win") == pair.aim, "the aim is another")
    require(abs(pair.better.aim_chance - pair.other.aim_chance) < 0.01, "the chances are apart")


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


def _holds_alike(pair: Pair, count: int) -> None:
    keep = pair.better.keep or (0,)
    require(
        keep == (keep[0],) * count and pair.dice.count(keep[0]) == count,
        f"the better move does not hold {count} alike",
    )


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


def _other_has(pair: Pair, shows: Shows) -> None:
    require(pair.other.has(shows) and not pair.better.has(shows), "it is not what is given up")


def _other_goes_for(pair: Pair, args: Args) -> None:
    shows = _wanted(pair, args)
    require(pair.other.chance(shows) > pair.better.chance(shows), "the other move is not for that")


def _outweighs(pair: Pair, points: float) -> float:
    """For "and that counts for more"."""
    require(points > -pair.turn, "it counts for less than the points given up")
    return points
