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
from game.cpu.editions.classic.evaluator import TRADE_ODDS, ClassicEvaluator
from game.cpu.editions.classic.kernel.state import state_of
from game.cpu.editions.classic.kernel.structs import (
    FEATURE_NAMES,
    FEATURES,
    MAX_SEATS,
    ONE,
    Horizon,
    Tables,
    kernel,
)
from game.cpu.search.bit_set import as_set
from game.cpu.seats import make_bot
from game.editions import EDITIONS
from game.engine.core.game import Game
from game.engine.core.rng import Rng
from game.engine.rules.deeds import hand_over
from tools.cpu.fitting import Row, TrainingSet, fit
from tools.cpu.self_play import samples_of

LONG = Horizon(rounds=200, trade_odds=TRADE_ODDS)
"""It has no weights, so the few games that outlast it are shared evenly."""
PLAY_OUTS = 32
HOLDOUT_SHARE = 0.15
BLOCKED_SHARE = 0.2
MOST_SAVED = 2500
TABLES = {"EASY_WEIGHTS": False, "SHREWD_WEIGHTS": True}
"""The weights to fit, and whether the players are shrewd."""

Weights = dict[str, int]


def blocked(game: Game, rng: Rng) -> tuple[Game, int]:
    """The game as it may be much later, with a holdout who has a street of every colour.

    `normal` seats never bring that about, but people do.
    """
    game, blocker = game.copy(), rng.choice(game.playing())
    for members in game.board.sets.values():
        if not any(game.level[space] for space in members) and blocker not in map(
            game.owner.__getitem__, members
        ):
            hand_over(game, {rng.choice(members): blocker})
    for seat in game.playing():
        game.players[seat].cash += rng.below(MOST_SAVED)
    return game, blocker


def rows_of(tables: Tables, game: Game, shrewd: bool, rng: Rng) -> Sequence[Row]:
    holdouts = [seat for seat in game.playing() if rng.fraction() < HOLDOUT_SHARE]
    if rng.fraction() < BLOCKED_SHARE:
        game, blocker = blocked(game, rng)
        holdouts.append(blocker)
    state = state_of(game, tables, holdouts)
    state.shrewd = as_set(game.playing() if shrewd else ())
    features, shares = (c_int64 * FEATURES * MAX_SEATS)(), (c_int64 * MAX_SEATS)()
    kernel().classic_features(tables, state, features)
    kernel().classic_play_outs(tables, state, LONG, PLAY_OUTS, rng.next(), shares)
    return [
        ([value / ONE for value in features[seat]], shares[seat] / sum(shares))
        for seat in game.playing()
        if not state.seats[seat].out
    ]


def tune(games: int) -> Iterator[tuple[str, Weights, float, float]]:
    """Each set of weights with its name, its log-loss, and that of a blind guess."""
    edition, bot, rng = EDITIONS["classic"].with_options({}), make_bot("normal"), Rng(0)
    tables = ClassicEvaluator(edition).tables
    samples = [sample for number in range(games) for sample in samples_of(edition, bot, number)]
    for name, shrewd in TABLES.items():
        training_set = TrainingSet.of([rows_of(tables, s.game, shrewd, rng) for s in samples])
        fitted = fit(training_set)
        named = zip(FEATURE_NAMES, fitted, strict=True)
        weights = {feature: round(ONE * float(weight) / log(2)) for feature, weight in named}
        yield name, weights, training_set.loss(fitted), training_set.loss(0 * fitted)


def source_of(name: str, weights: Weights) -> str:
    lines = "".join(f'    "{feature}": {weight},\n' for feature, weight in weights.items())
    return f"{name} = {{\n{lines}}}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    source = '"""Written by `python -m tools.cpu.tune_horizon`."""\n\n'
    for name, weights, loss, blind in tune(max(1, parser.parse_args().games)):
        source += source_of(name, weights)
        print(f"{name}: log-loss {loss:.3f}, against {blind:.3f} for a blind guess")
    Path(horizon.__file__).write_text(source, encoding="utf-8")


if __name__ == "__main__":
    main()
