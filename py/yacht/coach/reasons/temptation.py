"""Which other choices a hint should speak of: the plans that tempt a player."""

from collections.abc import Sequence

from ...card import Card
from ...dice import FACES, Dice
from ...rules import ROLLS
from ...rules.kinds import kinds
from ..advice import Choice
from ..playbook import playbook
from .accounts import is_worse
from .prizes import Prize, beyond, chance_of, combinations_wanted

# A hold is a draw to a straight if it has this many different faces, and can still become one.
DRAW = 3


def alternative(
    card: Card, dice: Dice, rolls_left: int, choices: Sequence[Choice]
) -> Choice | None:
    """The choice to explain the first of `choices` against, or None if it is the only one.

    In order: the best for the mean, where an aim leads elsewhere; the playbook's move; a box that
    pays more than the advised one, or a combination that the advised hold gives up; a runner-up;
    any box.
    """
    best, *others = choices
    worse = [choice for choice in others if is_worse(choice, best)]
    for_mean = max(choices, key=lambda choice: choice.expected)
    if for_mean in worse:
        return for_mean
    if (by_the_book := playbook(card.rules).choice(card, dice, rolls_left, choices)) in worse:
        return by_the_book
    pays = card.options(dice, first_roll=rolls_left == ROLLS - 1)
    boxes = sorted([c for c in worse if c.box], key=lambda choice: -pays[choice.box or ""])
    if best.box:
        boxes = [choice for choice in boxes if pays[choice.box or ""] > pays[best.box]]
    else:
        boxes = [choice for choice in boxes if _is_given_up(card, dice, best, Prize(choice.box))]
    named = [choice for choice in runners_up(card, dice, choices) if choice in worse]
    stops = [choice for choice in worse if choice.box]
    return next(iter(boxes + named + stops + worse + others), None)


def runners_up(card: Card, dice: Dice, choices: Sequence[Choice]) -> list[Choice]:
    """The choices after the first that are worth naming: boxes that pay, and other plans."""
    best, *others = choices
    pays = card.options(dice)
    return [
        choice
        for choice in others
        if not is_worse(choice, best)
        or (choice.box and (pays[choice.box] or (best.box and not pays[best.box])))
        or _is_other_plan(card, dice, choice.keep, best.keep)
    ]


def _is_plan(card: Card, dice: Dice, keep: Dice) -> bool:
    """Whether a hold has one purpose and no stray die.

    It is nothing, all the dice of one face, two pairs, or a draw to a straight that is free.
    """
    rules, faces = card.rules, set(keep)
    if len(faces) <= 1:
        return all(keep.count(face) == dice.count(face) for face in faces)
    wanted = combinations_wanted(card)
    if len(faces) == len(keep) >= DRAW:
        straights = [prize for prize in wanted if prize.box in kinds(rules).straights]
        return any(_is_draw(card, prize, keep) for prize in straights)
    if sorted(map(keep.count, faces)) == [2, 2]:
        pairs = [prize for prize in wanted if prize.box not in kinds(rules).alikes]
        return any(chance_of(rules, prize, keep, 1) for prize in pairs)
    return False


def _is_draw(card: Card, straight: Prize, keep: Dice) -> bool:
    """Whether every die of `keep` belongs to one straight of this kind, and little is missing."""
    span = keep[-1] - keep[0] + 1
    # 2-3-5 tempts for a straight of four. For one of five it takes 2-3-4, or four faces.
    is_of_four = straight.is_shown(card.rules, (1, 2, 3, 4, 4))
    widest = 4 if is_of_four else 3 if len(keep) == DRAW else len(FACES)
    return span <= widest and chance_of(card.rules, straight, keep, 1) > 0


def _is_other_plan(card: Card, dice: Dice, keep: Dice | None, best: Dice | None) -> bool:
    """A plan that is not `best` with one die more or less."""
    if keep is None or not _is_plan(card, dice, keep):
        return False
    return best is None or len(beyond(keep, best) + beyond(best, keep)) > 1


def _is_given_up(card: Card, dice: Dice, best: Choice, prize: Prize) -> bool:
    is_made = prize in combinations_wanted(card) and prize.is_shown(card.rules, tuple(sorted(dice)))
    return is_made and chance_of(card.rules, prize, best.keep or (), 1) < 1
