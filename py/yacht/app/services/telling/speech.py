"""The position in sentences, for a screen reader."""

from yacht.app.storage.saved import Saved
from yacht.app.vocabulary.messages import Message, say
from yacht.app.vocabulary.names import box_name, seat_name

from .prompts import prompt
from .viewer import Viewer


def dice(saved: Saved) -> Message | None:
    position = saved.position
    if not position.dice or saved.origin == "real":
        return None
    return say("table-spoken-dice", dice=list(position.dice), rolls=position.rolls_left)


def held(saved: Saved) -> Message:
    faces = [saved.position.dice[place] for place in saved.held]
    return say("table-spoken-held", dice=faces) if faces else say("table-spoken-none-held")


def prompt_line(saved: Saved, viewer: Viewer) -> list[Message | None]:
    line = prompt(saved, viewer)
    return [line["cry"], line["text"]]


def whole_position(saved: Saved, viewer: Viewer) -> list[Message | None]:
    position, rules = saved.position, saved.rules
    card, rolled = position.card, dice(saved)
    free = [box_name(rules, box) for box in rules.boxes if box not in card.boxes]
    subtotal = say("table-spoken-subtotal", subtotal=card.upper_subtotal, goal=rules.upper_goal)
    return [
        say("table-spoken-round", round=min(position.round + 1, rules.rounds), rounds=rules.rounds),
        *[
            say("table-spoken-total", name=seat_name(saved.players, seat), total=each.total)
            for seat, each in enumerate(position.cards)
        ],
        rolled,
        held(saved) if rolled else None,
        subtotal if rules.upper_bonus else None,
        say("table-spoken-free", boxes=free) if free else None,
        *prompt_line(saved, viewer),
    ]
