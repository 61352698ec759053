"""Fits how Classic's play-outs count an open game, and rewrites its `horizon.py`.

Positions come from games between `normal` seats. The kernel plays each to its end many times, which
tells the chances far better than the one result of the game that it came from.
"""

import argparse
from collections.abc import Iterator, Sequence
from ctypes import c_int64
from math import log
from pathlib import Path

from game.cpu.editions.classic import horizon
from game.cpu.editions.classic.evaluator import ClassicEvaluator
from game.cpu.editions.classic.kernel.state import state_of
from game.cpu.editions.classic.kernel.structs import FEATURE_NAMES, FEATURES, MAX_SEATS, ONE, kernel
from game.cpu.seats import make_bot
from game.editions import EDITIONS
from game.engine.core.game import Game
from game.engine.core.rng import Rng
from tools.cpu.fitting import Row, TrainingSet, fit
from tools.cpu.self_play import samples_of

ROUNDS = 80
PLAY_OUTS = 48
HOLDOUT_SHARE = 0.25


def rows_of(evaluator: ClassicEvaluator, game: Game, rng: Rng) -> Sequence[Row]:
    holdouts = [seat for seat in game.playing() if rng.fraction() < HOLDOUT_SHARE]
    state, features = state_of(game, evaluator.tables, holdouts), (c_int64 * FEATURES * MAX_SEATS)()
    kernel().classic_features(evaluator.tables, state, features)
    wins = evaluator.chances(game, PLAY_OUTS, rng.next(), holdouts)
    playing = [seat for seat in game.playing() if not state.seats[seat].out]
    return [([value / ONE for value in features[seat]], wins[seat]) for seat in playing]


def positions(games: int) -> Iterator[Sequence[Row]]:
    edition, bot, rng = EDITIONS["classic"].with_options({}), make_bot("normal"), Rng(0)
    evaluator = ClassicEvaluator(edition)
    # With no weights, the few games that outlast a play-out are shared evenly.
    evaluator.horizon.rounds, evaluator.horizon.weights = ROUNDS, ()
    for number in range(games):
        for sample in samples_of(edition, bot, number):
            yield rows_of(evaluator, sample.game, rng)


def tune(games: int) -> tuple[dict[str, int], float, float]:
    """The weights, their log-loss, and that of a blind guess."""
    training_set = TrainingSet.of(list(positions(games)))
    fitted = fit(training_set)
    named = zip(FEATURE_NAMES, fitted, strict=True)
    weights = {name: round(ONE * float(weight) / log(2)) for name, weight in named}
    return weights, training_set.loss(fitted), training_set.loss(0 * fitted)


def source_of(weights: dict[str, int]) -> str:
    lines = "".join(f'    "{name}": {weight},\n' for name, weight in weights.items())
    return f'"""Written by `python -m tools.cpu.tune_horizon`."""\n\nWEIGHTS = {{\n{lines}}}\n'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    weights, loss, blind = tune(max(1, parser.parse_args().games))
    Path(horizon.__file__).write_text(source_of(weights), encoding="utf-8")
    print(f"log-loss {loss:.3f}, against {blind:.3f} for a blind guess")


if __name__ == "__main__":
    main()
