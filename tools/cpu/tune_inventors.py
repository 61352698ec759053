"""Fits how Inventors' play-outs project the final count, and rewrites its `weights.py`.

The positions come from games between `normal` seats, and are projected as they stand.
"""

import argparse
from collections.abc import Iterator, Mapping, Sequence
from math import fsum

from game.cpu.editions.inventors import weights
from game.cpu.editions.inventors.evaluator import InventorsEvaluator
from game.cpu.editions.inventors.kernel.tables import rules_of
from game.cpu.seats import make_bot
from game.editions.inventors import Inventors
from game.engine.core.game import Game
from game.engine.core.kinds import Kind
from tools.cpu.calibration import brier
from tools.cpu.weights_file import write_weights
from tools.cpu_benchmark import table_for

FIRST_SEED = 1_000_000
SEATS = (4, 4, 3, 5, 2)
ROUNDS = range(10, 100, 8)
"""Those in which a position is taken. No play-out stops before the first."""
CHOICES = {
    "spread_percent": (6, 8, 10, 12, 15, 18, 22, 27),
    "visits_percent": (10, 20, 30, 40, 50, 65, 80, 100),
}
PASSES = 2

Sample = tuple[Game, int]
"""A position, and the seat that went on to win."""


def samples_of(number: int) -> Iterator[Sample]:
    bots = [make_bot("normal")] * SEATS[number % len(SEATS)]
    table = table_for(bots, FIRST_SEED + number, Inventors.id)
    game, positions = table.game, dict[int, Game]()
    for _ in table.play_out():
        if game.outcome is None and game.round in ROUNDS and game.pending.kind == Kind.END:
            positions[game.round] = positions.get(game.round) or game.copy()
    if game.outcome:
        yield from ((position, game.outcome.winners[0]) for position in positions.values())


def error(samples: Sequence[Sample], tried: Mapping[str, int]) -> float:
    edition = Inventors.with_options({})
    evaluator = InventorsEvaluator(edition)
    evaluator.rules = rules_of(edition, tried)
    errors = (brier(evaluator.play(game, 0, 1, seed=0), winner) for game, winner in samples)
    return fsum(errors) / len(samples)


def fit(samples: Sequence[Sample]) -> dict[str, int]:
    """The weights with the least Brier score, found one at a time from the middle choices."""
    best = {name: values[len(values) // 2] for name, values in CHOICES.items()}
    for name in [*CHOICES] * PASSES:
        errors = {value: error(samples, {**best, name: value}) for value in CHOICES[name]}
        print(name, ", ".join(f"{value}: {found:.4f}" for value, found in errors.items()))
        best[name] = min(errors, key=errors.__getitem__)
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    samples = [each for number in range(parser.parse_args().games) for each in samples_of(number)]
    write_weights(weights, fit(samples), "tune_inventors")


if __name__ == "__main__":
    main()
