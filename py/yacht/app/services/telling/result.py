"""A game that has ended: who won, the podium, and what can be done next."""

from typing import TypedDict

from yacht.app.services.duels import table as duel
from yacht.app.storage import policy
from yacht.app.storage.saved import Saved
from yacht.app.vocabulary.messages import Message, joined, ordinal, say
from yacht.app.vocabulary.names import rules_name, served_name, third_person
from yacht.app.vocabulary.steps import NextStep, link, on_page, run, share_step
from yacht.game import Position
from yacht.rules import YACHT

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Finisher(TypedDict):
    seat: int
    # From 1. Equal totals share a place.
    place: int
    label: Message


class Result(TypedDict):
    outcome: Message
    # How it compares with a rival's game or a challenge.
    remarks: list[Message]
    # From first to last. Empty for a game of one.
    podium: list[Finisher]
    # The likeliest first.
    steps: list[NextStep]


def result(saved: Saved) -> Result:
    return {
        "outcome": outcome(saved),
        "remarks": duel.remarks(saved),
        "podium": _finishers(saved.position) if saved.seats > 1 else [],
        "steps": _steps(saved),
    }


def outcome(saved: Saved) -> Message:
    position = saved.position
    winners = position.winners
    total, name = position.cards[winners[0]].total, third_person(saved.players, winners[0])
    if saved.seats == 1:
        return say("ending-solo", total=total)
    if position.served_by is not None:
        return say("ending-served-named", name=name) if name else say("ending-served")
    if len(winners) > 1:
        names = [third_person(saved.players, seat) or say("ending-draw-you") for seat in winners]
        return say("ending-draw", names=names, total=total)
    if name:
        return say("ending-win-named", name=name, total=total)
    return say("ending-win", total=total)


def _finishers(position: Position) -> list[Finisher]:
    ranks = [(seat == position.served_by, card.total) for seat, card in enumerate(position.cards)]
    places = [1 + sum([other > rank for other in ranks]) for rank in ranks]
    in_order = sorted(enumerate(places), key=lambda entry: entry[1])
    return [{"seat": seat, "place": place, "label": ordinal(place)} for seat, place in in_order]


def _standings(saved: Saved) -> Message:
    position, rules = saved.position, saved.rules
    lines = [say("ending-standings-title", rules=rules_name(rules))]
    for finisher in _finishers(position):
        seat = finisher["seat"]
        # "You" would be the reader.
        name = third_person(saved.players, seat) or say("ending-standings-me")
        place, total = MEDALS.get(finisher["place"], finisher["label"]), position.cards[seat].total
        line = say("ending-standings-line", place=place, name=name, total=total)
        if seat == position.served_by:
            line = say("ending-standings-served", line=line, name=served_name(rules, YACHT))
        lines.append(line)
    return joined(lines, "\n")


def _steps(saved: Saved) -> list[NextStep]:
    label = say("ending-rematch") if saved.seats > 1 else say("ending-again")
    steps = [run("rematch", label, "games.rematch", icon="add")]
    if saved.seats > 1 or saved.origin == "real":
        steps.append(share_step(say("ending-share"), _standings(saved)))
    elif saved.is_duel:
        steps = duel.steps(saved)
    else:
        # A day's game is played to be compared with friends', so sharing comes first.
        steps = duel.steps(saved) + steps if saved.day else steps + duel.steps(saved)
    if policy.has_review(saved) and saved.rules.has_coach:
        steps.append(link("review", say("ending-review"), f"#review={saved.id}", icon="learning"))
    if saved.origin == "real":
        steps.append(on_page("print", say("pad-print"), "print", icon="print"))
    if saved.day:
        steps.append(link("calendar", say("ending-calendar"), "#calendar", icon="daily"))
    return steps
