"""Stored games made by the engine, to fill a browser for tests, measurements and pictures."""

import json
from datetime import UTC, datetime, timedelta
from functools import cache
from hashlib import sha256
from random import Random
from typing import Any

from yacht import computer, notation
from yacht.app.services.skill import grades
from yacht.app.storage import codec, packs, summary
from yacht.app.storage.saved import Saved
from yacht.app.storage.shelf import Shelf
from yacht.app.vocabulary.players import Player
from yacht.game import Game
from yacht.rules import MAIN, RULE_SETS, find

FIRST_DAY = datetime(2026, 1, 5, 18, tzinfo=UTC)
DISTINCT_GAMES = 50


def saved_game(number: int, seats: int = 1, steps: int | None = None, **fields: Any) -> Saved:
    """A game as the easy computer plays it, whole or for some `steps`. Any field can be set."""
    digits, rules = sha256(str(number).encode()).hexdigest(), find(fields.pop("rules", MAIN))
    game = Game.replay(fields.pop("seed", digits[12:32]), seats, (), rules)
    while not game.position.is_over and len(game.steps) != steps:
        game = game.play(computer.choose(game.position, "easy"))
    saved = Saved(
        digits[:12],
        game.seed,
        "drawn",
        _began(number),
        (Player(),) * seats,
        notation.write(game.moves, rules),
        "closed" if game.position.is_over else "playing",
        rules=rules,
    )
    return summary.refreshed(saved._replace(**fields))


def many_games(count: int) -> list[Saved]:
    """Graded solo games. The same moves recur under other ids and dates, which saves time."""
    return [
        _graded(number % DISTINCT_GAMES)._replace(id=f"{number:012x}", began=_began(number))
        for number in range(count)
    ]


def mixed_games(count: int) -> list[Saved]:
    """Like `many_games`, but of every rule set, and with nothing that a pack could find twice."""
    chance, rule_sets = Random(count), [MAIN.id, *RULE_SETS]
    return [
        _graded(number % packs.GAMES, rule_sets[number % packs.GAMES % len(rule_sets)])._replace(
            id=chance.randbytes(6).hex(), began=_began(number / 10 - 3000 + chance.random() / 10)
        )
        for number in range(count)
    ]


@cache
def _graded(number: int, rules: str = MAIN.id) -> Saved:
    return grades.graded(saved_game(number, rules=rules))


def _began(number: float) -> str:
    return (FIRST_DAY + timedelta(hours=number)).isoformat(timespec="milliseconds")


def as_storage(*games: Saved, **slots: Saved) -> dict[str, str]:
    """The entries of localStorage for these games, with those given by slot on the table."""
    return {f"yacht:game:{game.id}": codec.write(game) for game in (*games, *slots.values())} | {
        f"yacht:slot:{slot}": json.dumps({"id": game.id, "version": 1})
        for slot, game in slots.items()
    }


def as_packed_storage(*games: Saved) -> dict[str, str]:
    """Like `as_storage`, once the engine has packed the old ones."""
    shelf = Shelf({game.id: codec.write(game) for game in games})
    shelf.tidy(in_use=())
    return {
        f"yacht:{key}" if packs.is_pack(key) else f"yacht:game:{key}": text
        for key, text in shelf.texts.items()
    }
