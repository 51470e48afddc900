"""The habits that show while rolls are left: what to hold, and when to stop."""

from ...dice import DICE, FACES, Dice
from ...rules import ROLLS
from .situation import NO_FORK, RICH_STRAIGHT, Fork, Situation, shape

# From these points on, two pairs are worth their own box, where there is one.
RICH_PAIRS = 18
RUN_OF_FOUR = (2, 3, 4, 5, 5)


def stops_early(seen: Situation) -> Fork:
    """Scoring with rolls left."""
    if not seen.rolls_left:
        return NO_FORK
    return Fork(list(seen.points), None if seen.plain_move == seen.made else seen.plain_move)


def rolls_all(seen: Situation) -> Fork:
    """Rolling all five dice again."""
    return Fork([()], seen.plain_move) if seen.rolls_left else NO_FORK


def high_dice(seen: Situation) -> Fork:
    """Holding every die from some face up, and only those. With no low die, that is stopping."""
    if not seen.rolls_left:
        return NO_FORK
    highs = {tuple([face for face in seen.dice if face >= least]) for least in FACES[2:]}
    moves = [*highs.intersection(seen.holds), *(seen.points if seen.dice in highs else ())]
    return Fork([move for move in moves if move != seen.plain_move], seen.plain_move)


def no_plan(seen: Situation) -> Fork:
    """Holding anything but the plain move."""
    holds = [hold for hold in seen.holds if hold != seen.plain_move]
    return Fork(holds, seen.plain_move, [*seen.holds, *seen.points])


def two_pairs(seen: Situation) -> Fork:
    """Holding two pairs for a full house."""
    if seen.alike != 2 or seen.points.get("two_pairs", 0) >= RICH_PAIRS:
        return NO_FORK
    faces = [face for face in seen.repeated if seen.wants(face)]
    holds = [hold for hold in seen.holds if shape(hold) == (2, 2)]
    return Fork([*holds, *seen.paying(["two_pairs"])], seen.collect(faces))


def low_pair(seen: Situation) -> Fork:
    """Holding the lower of two pairs, when the higher one's upper box is free."""
    if not seen.rolls_left or shape(seen.dice) != (2, 2, 1) or not seen.wants(seen.face):
        return NO_FORK
    low, high = map(seen.all_of, seen.repeated)
    return Fork([low], high, [high])


def filled_face(seen: Situation) -> Fork:
    """Collecting a face whose upper box is filled, with another on the table whose box is free."""
    wanted = [seen.all_of(face) for face in seen.dice if seen.wants(face)]
    if not seen.rolls_left or not wanted or seen.alike == DICE:
        return NO_FORK
    sets = [hold for hold in seen.holds if shape(hold) in ((1,), (2,), (3,), (2, 1), (2, 1, 1))]
    filled = [hold for hold in sets if not seen.wants(max(hold, key=hold.count))]
    is_plain = seen.alike < 3 and seen.plain_move in wanted
    return Fork(filled, seen.plain_move if is_plain else None, wanted)


def stray_die(seen: Situation) -> Fork:
    """Holding dice that neither match nor begin a straight, as 3-4 or 2-4-5 do."""

    def begins_a_straight(hold: Dice) -> bool:
        return seen.is_towards_a_straight(hold) and (len(hold) > 2 or hold[1] == hold[0] + 1)

    mixed = [hold for hold in seen.holds if len(shape(hold)) > 1 and shape(hold) != (2, 2)]
    return Fork([hold for hold in mixed if not begins_a_straight(hold)], seen.plain_move)


def splits_set(seen: Situation) -> Fork:
    """Holding some dice, and rolling away a larger set of matching ones."""
    if not (largest := seen.collect([seen.face])):
        return NO_FORK
    smaller = [hold for hold in seen.holds if hold and shape(hold)[0] < len(largest)]
    sets = [hold for hold in seen.holds if shape(hold) == (len(largest),)]
    is_plain = largest == seen.plain_move and seen.wants(seen.face)
    return Fork(smaller, largest if is_plain else None, sets)


def breaks_made(seen: Situation) -> Fork:
    """Rolling away a straight, a full house or five alike whose box is free."""
    if not seen.rolls_left or not (made := seen.made):
        return NO_FORK
    safe = [hold for hold in seen.holds if _still_makes(seen, hold, made)]
    lost = [hold for hold in seen.holds if hold not in safe]
    instead = None if made == "full_house" else seen.best_draw(safe) or made
    return Fork(lost, instead, [*safe, made])


def free_roll(seen: Situation) -> Fork:
    """Scoring four in a row, when the fifth die could try for five at no risk."""
    for box in seen.paying(seen.kinds.straights):
        if draw := seen.best_draw(hold for hold in seen.holds if _still_makes(seen, hold, box)):
            return Fork([box], draw, [draw])
    return NO_FORK


def early_full_house(seen: Situation) -> Fork:
    """Taking a full house with rolls left, when its trio is wanted for the upper bonus."""
    if not seen.rolls_left or not seen.helps_the_bonus:
        return NO_FORK
    trio, is_first_roll = seen.all_of(seen.face), seen.rolls_left == ROLLS - 1
    instead = trio if is_first_roll and seen.face > 1 else None
    return Fork(seen.paying(["full_house"]), instead, [trio])


def breaks_set(seen: Situation) -> Fork:
    """Holding for a straight, when another plan is better."""
    if seen.paying(seen.kinds.straights):
        return NO_FORK
    draws = [hold for hold in seen.holds if seen.is_towards_a_straight(hold)]
    wanted = seen.collect(face for face in seen.repeated if face > 1 and seen.wants(face))
    has_two_ways = any(len(seen.outs(hold)) > 1 for hold in draws)
    return Fork(draws, None if has_two_ways else wanted)


def passes_straight(seen: Situation) -> Fork:
    """Collecting matching dice, when a straight is the better plan."""
    draws = [hold for hold in seen.holds if seen.is_towards_a_straight(hold)]
    sets = [hold for hold in seen.holds if len(shape(hold)) == 1 or shape(hold) == (2, 2)]
    has_pair = any(map(seen.wants, seen.repeated))
    good = [hold for hold in draws if not has_pair and _is_good_draw(seen, hold)]
    near = [hold for hold in draws if len(hold) > 2]
    return Fork(sets, seen.best_draw(good), [*near, *seen.paying(seen.kinds.straights)])


def _still_makes(seen: Situation, hold: Dice, box: str) -> bool:
    return len(hold) == DICE - 1 and all(seen.rules.points((*hold, face), box) for face in FACES)


def _is_good_draw(seen: Situation, hold: Dice) -> bool:
    """For a straight of five: with two ways in, or one to a rich box where no bonus competes."""
    boxes = [box for box in seen.outs(hold).values() if not seen.rules.points(RUN_OF_FOUR, box)]
    is_rich = any(seen.rules.fixed_points.get(box, 0) >= RICH_STRAIGHT for box in boxes)
    has_two_ways = len(boxes) > len(set(boxes))
    return has_two_ways or (is_rich and not seen.rules.upper_bonus)
