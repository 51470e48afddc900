"""The kinds of lower box that players tell apart, found from the rolls that fit them."""

from functools import cache
from typing import NamedTuple

from ..dice import Dice
from .rule_set import Rules


class Kinds(NamedTuple):
    """The lower boxes that any roll fits, those for three or more alike, and the straights."""

    catch_alls: frozenset[str]
    alikes: frozenset[str]
    straights: frozenset[str]


@cache
def kinds(rules: Rules) -> Kinds:
    def fitting(*rolls: Dice) -> frozenset[str]:
        return frozenset([box for box in rules.lower for dice in rolls if rules.points(dice, box)])

    catch_alls = fitting((1, 2, 4, 5, 6))
    return Kinds(
        catch_alls,
        alikes=fitting((6, 6, 6, 6, 6)) - fitting((1, 2, 4, 6, 6)),
        straights=fitting((1, 2, 3, 4, 5), (2, 3, 4, 5, 6)) - catch_alls,
    )
