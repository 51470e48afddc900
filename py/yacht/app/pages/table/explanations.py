"""What a row of the card means, under the rules in force."""

from typing import TypedDict

from yacht.app.vocabulary.messages import Message, joined, say
from yacht.app.vocabulary.names import (
    box_meaning,
    box_name,
    differences,
    rules_summary,
    short_rules_name,
)
from yacht.rules import YACHT, Rules

# What can be explained besides a box: the two bonuses' rows, and the rules' name above the card.
UPPER_BONUS, YACHT_BONUS, RULES = "upperBonus", "yachtBonus", "rules"


class ExampleRoll(TypedDict):
    dice: list[int]
    points: int


class Explanation(TypedDict):
    title: Message
    meaning: Message
    example: ExampleRoll | None


def explanation(rules: Rules, row: str) -> Explanation:
    if row == RULES:
        meaning = joined(differences(rules) or [rules_summary(rules)], " ")
        return {"title": short_rules_name(rules), "meaning": meaning, "example": None}
    if row == UPPER_BONUS and rules.upper_bonus:
        rule = say("card-explain-upper-bonus", bonus=rules.upper_bonus, goal=rules.upper_goal)
        meaning = joined([rule, say("card-explain-pace")], " ")
        return {"title": say("card-upper-bonus"), "meaning": meaning, "example": None}
    if row == YACHT_BONUS and rules.yacht_bonus:
        rule = say("card-explain-yacht-bonus", bonus=rules.yacht_bonus, box=box_name(rules, YACHT))
        return {"title": say("card-yacht-bonus"), "meaning": rule, "example": None}
    box = rules.known_box(row)
    dice = rules.examples[box]
    return {
        "title": box_name(rules, box),
        "meaning": box_meaning(rules, box),
        "example": {"dice": list(dice), "points": rules.points(dice, box)},
    }


def of_every_row(rules: Rules) -> dict[str, Explanation]:
    bonuses = {UPPER_BONUS: rules.upper_bonus, YACHT_BONUS: rules.yacht_bonus}
    rows = [*rules.boxes, *[row for row, points in bonuses.items() if points]]
    return {row: explanation(rules, row) for row in rows}
