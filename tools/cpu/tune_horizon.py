"""Fits how Classic's play-outs count an open game, and rewrites its `horizon.py`."""

import argparse
import json
from collections.abc import Mapping, Sequence
from math import fsum
from pathlib import Path

from game.cpu.editions.classic import horizon
from game.cpu.editions.classic.evaluator import ROUNDS, TRADE_ODDS, ClassicEvaluator
from game.cpu.editions.classic.kernel.structs import Horizon
from game.cpu.seats import make_bot
from game.editions import EDITIONS
from tools.cpu.calibration import brier
from tools.cpu.self_play import Sample, samples_of

START = {"rent_rounds": 15, "sharpness": 2}
CHOICES = {"sharpness": (1, 2, 3, 4), "rent_rounds": (5, 15, 30, 60)}
PLAY_OUTS = 64
POSITIONS = 4
"""From each game; they all share one result."""


def error(samples: Sequence[Sample], settings: Mapping[str, int]) -> float:
    evaluator = ClassicEvaluator(samples[0].game.edition)
    evaluator.horizon = Horizon(rounds=ROUNDS, trade_odds=TRADE_ODDS, **settings)
    return fsum(
        brier(evaluator.chances(sample.game, PLAY_OUTS, seed), sample.winner)
        for seed, sample in enumerate(samples)
    ) / len(samples)


def fit(samples: Sequence[Sample]) -> dict[str, int]:
    """The settings with the least Brier score, found one at a time."""
    best = dict(START)
    for name, values in CHOICES.items():
        errors = {value: error(samples, {**best, name: value}) for value in values}
        print(name, ", ".join(f"{value}: {found:.4f}" for value, found in errors.items()))
        best[name] = min(errors, key=errors.__getitem__)
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    edition, bot = EDITIONS["classic"].with_options({}), make_bot("normal")
    games = (samples_of(edition, bot, number) for number in range(parser.parse_args().games))
    best = fit([sample for game in games for sample in game[: 2 * POSITIONS : 2]])
    header = '"""Written by `python -m tools.cpu.tune_horizon`."""'
    Path(horizon.__file__).write_text(f"{header}\n\nHORIZON = {json.dumps(best)}\n", "utf-8")


if __name__ == "__main__":
    main()
