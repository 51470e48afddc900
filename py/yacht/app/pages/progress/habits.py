"""The habits that cost a player most, and the upper bonus if they seldom earn it."""

from math import sqrt
from typing import Literal, TypedDict

from yacht import profile
from yacht.app.services.skill import grades, wording
from yacht.app.services.skill.skill import RECENT, Graded
from yacht.app.storage import summary
from yacht.app.storage.links import review_link
from yacht.app.storage.saved import Saved
from yacht.app.vocabulary.messages import Message, day, faces, figure, joined, percent, say
from yacht.app.vocabulary.names import box_name
from yacht.card import Card
from yacht.coach import bonus_chance
from yacht.coach.habits import findings
from yacht.coach.habits.catalogue import HABITS, HabitId
from yacht.coach.habits.situation import Option, Situation
from yacht.rules import Rules

HABITS_SHOWN = 3
# A habit that costs fewer points a game would read as costing nothing.
LEAST_PRICE = 0.05
# On either side of a comparison.
GAMES_TO_COMPARE = 3
# Two shares this many standard errors apart differ by chance about one time in ten.
CLEAR_CHANGE = 1.65
# The upper bonus is brought up only if it is earned this much less often than by perfect play.
BONUS_GAP = 0.2


class OwnMistake(TypedDict):
    """One of the player's own decisions."""

    href: str
    when: Message
    dice: list[int]
    played: Message
    better: Message | None


class Course(TypedDict):
    verdict: Literal["fading", "growing"]
    label: Message
    figures: Message


class HabitView(TypedDict):
    id: HabitId
    name: Message
    # In points a game.
    price: float
    cost: Message
    # Only if it gives a right answer at the example.
    rule: Message | None
    example: OwnMistake | None
    rate: Message
    course: Course | None


class BonusGap(TypedDict):
    share: float
    title: Message
    text: Message


def costliest(games: list[Graded], rules: Rules) -> list[HabitView]:
    """`games` may be twice `RECENT`: the earlier ones tell whether a habit is fading."""
    prices = list(findings.prices(game.tallies for game in games[-RECENT:]).items())
    shown = [(habit, price) for habit, price in prices[:HABITS_SHOWN] if price >= LEAST_PRICE]
    return [_view(habit, price, games, rules) for habit, price in shown]


def bonus_gap(games: list[Saved], rules: Rules) -> BonusGap | None:
    """If the player earns the upper bonus clearly less often than perfect play does."""
    if not rules.upper_bonus or len(games) < GAMES_TO_COMPARE:
        return None
    # A summary's card ends in the upper bonus and the Yacht bonus.
    share = sum([summary.of(saved).cards[0][-2] > 0 for saved in games]) / len(games)
    perfect = (
        profile.perfect(rules)["upperBonus"]
        if rules.has_targets
        else bonus_chance(Card(rules=rules))
    )
    if perfect - share < max(BONUS_GAP, CLEAR_CHANGE * sqrt(perfect * (1 - perfect) / len(games))):
        return None
    sentences = [
        say("progress-bonus-share", share=percent(share), perfect=percent(perfect)),
        say("progress-bonus-way", goal=rules.upper_goal, points=rules.upper_bonus),
    ]
    return {"share": share, "title": say("progress-bonus"), "text": joined(sentences, " ")}


def _view(habit: HabitId, price: float, games: list[Graded], rules: Rules) -> HabitView:
    slips, chances = _counts(habit, games[-RECENT:])
    rule, example = _rule_and_example(habit, games[-RECENT:])
    return {
        "id": habit,
        "name": wording.name(habit, rules),
        "price": price,
        "cost": say("progress-price", points=figure(price, 1 if price < 10 else 0)),
        "rule": rule,
        "example": example,
        "rate": say("progress-rate", slips=slips, chances=chances),
        "course": _course(habit, games),
    }


def _counts(habit: HabitId, games: list[Graded]) -> tuple[int, int]:
    tallies = [game.tallies[habit] for game in games if habit in game.tallies]
    return sum(tally.slips for tally in tallies), sum(tally.chances for tally in tallies)


def _course(habit: HabitId, games: list[Graded]) -> Course | None:
    """If the habit shows at a clearly different rate in the later half of the games."""
    half = len(games) // 2
    (old, of_old), (new, of_new) = _counts(habit, games[:half]), _counts(habit, games[half:])
    if half < GAMES_TO_COMPARE or not of_old or not of_new:
        return None
    before, now, both = old / of_old, new / of_new, (old + new) / (of_old + of_new)
    if abs(now - before) <= CLEAR_CHANGE * sqrt(both * (1 - both) * (1 / of_old + 1 / of_new)):
        return None
    figures = say("progress-course", before=percent(before), now=percent(now))
    if now < before:
        return {"verdict": "fading", "label": say("progress-fading"), "figures": figures}
    return {"verdict": "growing", "label": say("progress-growing"), "figures": figures}


def _rule_and_example(
    habit: HabitId, games: list[Graded]
) -> tuple[Message | None, OwnMistake | None]:
    """The costliest slip. One at which the rule of thumb gives a right answer is preferred."""
    slipped = [(game.tallies[habit], game.saved) for game in games if habit in game.tallies]
    tally, saved = max(slipped, key=lambda pair: (pair[0].rule_is_right, pair[0].example_cost))
    for position, move, _ in grades.decisions(saved.replay())[tally.example :][:1]:
        seen, dice = findings.situation_of(position), position.dice
        played = move if isinstance(move, str) else tuple(sorted(dice[at] for at in move.held))
        fork = HABITS[habit](seen)
        better = fork.instead if tally.rule_is_right else None
        # A grade is only a cache, and one from an edited backup may not fit the moves.
        if played in fork.tempting:
            round_ = say("progress-round", round=position.round + 1)
            left = say("progress-rolls-left", rolls=position.rolls_left)
            return None if better is None else wording.rule(habit, seen, better), {
                "href": review_link(saved.id, decision=tally.example),
                "when": joined([day(saved.day_begun), round_, left]),
                "dice": list(dice),
                "played": say("progress-played", move=_move(played, seen)),
                "better": None
                if better is None
                else say("progress-better", move=_move(better, seen)),
            }
    return None, None


def _move(option: Option, seen: Situation) -> Message:
    if isinstance(option, str):
        return say("progress-write", box=box_name(seen.rules, option), points=seen.points[option])
    return say("progress-hold", dice=faces(option)) if option else say("progress-hold-none")
