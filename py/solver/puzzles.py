"""`python -m solver.puzzles [ID ...]` takes each game's puzzles from games that computers play.

They follow the playbook, so they are found again whenever that changes.
"""

import json
import sys
from collections.abc import Iterator
from itertools import count, islice

from yacht import advise, computer, playbook, puzzles, tables
from yacht.coach.playbook import USE_ROLLS, Playbook
from yacht.coach.reasons.accounts import TIE
from yacht.dice import Dice
from yacht.game import Game, Position
from yacht.puzzles import LEAST_COST, Stock
from yacht.review.grades import NEAR_ENOUGH
from yacht.rules import RULE_SETS, Rules, find

A_LESSON = 20
A_STAGE = 120
# The search for a lesson that seldom matters ends after so many games.
MOST_GAMES = 800
# A card with fewer boxes filled could well be that of a game in progress, and give it away.
LEAST_FILLED = 2
ENDGAME_ROUNDS = 3

Option = str | Dice


def main() -> None:
    for rules in [find(name) for name in sys.argv[1:]] or RULE_SETS.values():
        write(rules)


def write(rules: Rules) -> None:
    text = json.dumps(search(rules), indent=0)
    tables.facts_path("puzzles", rules).write_text(text + "\n", "utf-8")
    print(f"Wrote {tables.facts_path('puzzles', rules)}: {len(text):,} bytes.")


def search(rules: Rules) -> Stock:
    book = playbook(rules)
    # Only the clearer half of a lesson's puzzles is kept.
    wanted = {lesson.id: 2 * A_LESSON for lesson in book.lessons}
    wanted |= dict.fromkeys(("tricky", "exceptions", "endgames"), A_STAGE)
    # By kind and key: how far the right answers lie ahead of the best wrong one.
    leads: dict[str, dict[str, float]] = {kind: {} for kind in wanted}
    for game in islice(_games(rules), MOST_GAMES):
        if not (lacking := {kind for kind in wanted if len(leads[kind]) < wanted[kind]}):
            break
        # A game gives one puzzle of a kind, from any of its rounds.
        for position in map(puzzles.position_of, puzzles.shuffled(_keys(game), game.seed)):
            if found := _puzzle(position, book, lacking):
                kind, lead = found
                leads[kind][puzzles.key_of(position, is_sorted=False)] = lead
                lacking.remove(kind)
    ranked = {kind: sorted(keys, key=keys.__getitem__)[::-1] for kind, keys in leads.items()}
    return {
        "lessons": {lesson.id: ranked[lesson.id][:A_LESSON] for lesson in book.lessons},
        "tricky": ranked["tricky"],
        "exceptions": ranked["exceptions"],
        "endgames": ranked["endgames"],
    }


def _games(rules: Rules) -> Iterator[Game]:
    for number in count():
        game = Game.replay(f"puzzles/{number}", rules=rules)
        while not game.position.is_over:
            game = game.play(computer.choose(game.position, "good"))
        yield game


def _keys(game: Game) -> list[str]:
    return [
        puzzles.key_of(position, is_sorted=False)
        for position, _, _ in game.steps
        if position.dice and len(position.card.boxes) >= LEAST_FILLED
    ]


def _puzzle(position: Position, book: Playbook, lacking: set[str]) -> tuple[str, float] | None:
    """The kind of puzzle that a position makes, among those that are `lacking`, and its lead."""
    situation = position.card, position.dice, position.rolls_left
    tempting = {kind: move for kind, move in _temptations(position, book) if kind in lacking}
    if not tempting:
        return None
    choices = advise(*situation)
    costs = {c.box or c.keep: choices[0].expected - c.expected for c in choices}
    is_by_the_book = costs[book.choose(*situation)] < TIE
    for kind, move in tempting.items():
        if costs[move] >= LEAST_COST and (is_by_the_book or kind in ("exceptions", "endgames")):
            return kind, min(cost for cost in costs.values() if cost > NEAR_ENOUGH)
    return None


def _temptations(position: Position, book: Playbook) -> Iterator[tuple[str, Option]]:
    """Each kind of puzzle that the position might make, and the move that would tempt in it."""
    situation = position.card, position.dice, position.rolls_left
    move, lesson = book.play(*situation)
    for known, taught in enumerate(book.lessons):
        # Whichever rule says what to hold, to roll again at all is the first lesson.
        if taught.id in (lesson, USE_ROLLS):
            before, after = (book.knowing(n).choose(*situation) for n in (known, known + 1))
            if before != after == move:
                yield taught.id, before
    chosen = computer.choose(position, "good")
    if isinstance(chosen, str):
        yield "tricky", chosen
    else:
        yield "tricky", tuple(sorted(position.dice[place] for place in chosen.held))
    is_endgame = position.rules.rounds - position.round <= ENDGAME_ROUNDS
    yield "endgames" if is_endgame else "exceptions", move


if __name__ == "__main__":
    main()
