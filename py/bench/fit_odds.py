"""`python -m bench.fit_odds` fits the network of `yacht.coach.odds` to simulated games.

It takes about half an hour on two cores. `python build.py bench goals` judges the result.
"""

import json
from multiprocessing import get_context

import numpy as np
from numpy.typing import NDArray

from yacht import playbook, tables
from yacht.coach import odds
from yacht.rules import MAIN, RULE_SETS

from .meter_games import Player, questions, usual_losses

Array = NDArray[np.float64]
MIXED = [(0,), (0, 12), (0, "easy"), (1, "easy"), (1, "perfect"), ("easy", 12), ("good", 12)]
# A player who is listed again plays other games, so the list also gives each one's weight.
PLAYERS = [
    *(Player((skill,)) for skill in (1, "easy", "good", 12, "perfect") for _ in range(9)),
    *(Player(skills) for skills in [(2,), (3,), (6,), *MIXED] for _ in range(2)),
    *(
        Player((skill,), rules)
        for rules in RULE_SETS.values()
        for skill in (0, 1, "easy", "good", 7)
        if rules != MAIN
    ),
    *(
        Player((lessons,), rules)
        for rules in RULE_SETS.values()
        for lessons in range(2, len(playbook(rules).lessons) + 1)
    ),
    *(Player((skill,), rules) for rules in RULE_SETS.values() for skill in (1, "perfect")),
]
# Games to learn a player's losses from, and games to fit to.
GAMES_BEFORE, GAMES = 60, 300
SIGNS, HIDDEN = 9, 20
STEPS, BATCH, RATE, DECAY = 40_000, 2048, 0.02, 3e-6


def main() -> None:
    with get_context("spawn").Pool() as pool:
        rows = np.vstack(pool.map(examples, range(len(PLAYERS)), chunksize=1))
    first, second = (layer.round(3).tolist() for layer in fitted(rows))
    text = json.dumps({"first": first, "second": second}, separators=(",", ":"))
    tables.facts_path("odds", MAIN).write_text(text + "\n", encoding="utf-8")


def examples(place: int) -> Array:
    """A row for each question: whether it came true, the signs, and the circumstances."""
    player, rows = PLAYERS[place], []
    earlier = [player.round_losses(f"fit/{place}/earlier/{n}") for n in range(GAMES_BEFORE)]
    for number in range(GAMES):
        game = player.game(f"fit/{place}/{number}")
        losses = usual_losses(earlier, game.seed)
        for so_far, target in questions(game):
            circumstances, signs = odds.evidence(so_far.position, target, losses)
            rows.append([game.position.card.total >= target, *signs, *circumstances])
    return np.array(rows)


def fitted(rows: Array) -> list[Array]:
    """The two layers with the least log loss, by Adam's method."""
    came_true, signs, circumstances = rows[:, 0], rows[:, 1 : 1 + SIGNS], rows[:, 1 + SIGNS :]
    # It learns best from inputs of one size around 0. The first circumstance is the constant 1.
    scaling = np.diag([1, *(0.5 / circumstances[:, 1:].std(axis=0))])
    scaling[0, 1:] = -circumstances[:, 1:].mean(axis=0) * scaling.diagonal()[1:]
    inputs, chance = circumstances @ scaling, np.random.default_rng(0)
    layers = [chance.normal(0, 0.7, (HIDDEN, len(scaling))), np.zeros((1 + SIGNS, 1 + HIDDEN))]
    layers[1][1:, 0] = -np.log(SIGNS)
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    for step in range(STEPS):
        batch = chance.integers(len(rows), size=BATCH)
        slopes = _slopes(layers, inputs[batch], signs[batch], came_true[batch])
        for layer, slope, mean, square in zip(layers, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            layer -= RATE * (1 - step / STEPS) * mean / (np.sqrt(square) + 1e-8)
    return [layers[0] @ scaling.T, layers[1]]


def _slopes(layers: list[Array], inputs: Array, signs: Array, came_true: Array) -> list[Array]:
    """Of the log loss, by each weight. The way forward is that of `odds.at_last_roll`."""
    first, second = layers
    hidden = np.c_[np.ones(BATCH), np.tanh(inputs @ first.T)]
    outputs = hidden @ second.T
    terms = np.exp(outputs[:, 1:]) * signs
    shown = (1 + np.tanh((outputs[:, 0] + terms.sum(axis=1)) / 2)) / 2
    by_output = (shown - came_true)[:, None] * np.c_[np.ones(BATCH), terms] / BATCH
    by_hidden = ((by_output @ second) * (1 - hidden**2))[:, 1:]
    return [by_hidden.T @ inputs + DECAY * first, by_output.T @ hidden + DECAY * second]


if __name__ == "__main__":
    main()
