"""Measures the engine's speed with four `baseline` seats in Classic, and the kernel's beside it."""

import argparse
import platform
import time
from ctypes import c_int64

from game.commands.digests import fixed_positions
from game.commands.simulate.games import Plan, play_games
from game.commands.simulate.tally import Tally
from game.cpu.editions.classic.evaluator import ROUNDS, ClassicEvaluator, horizon_for
from game.cpu.editions.classic.kernel.state import state_of
from game.cpu.editions.classic.kernel.structs import MAX_SEATS, kernel
from game.cpu.search.bit_set import as_set
from game.engine.core.edition import Edition

PARTS = 5
PLAY_OUTS = 200
GAMES_FOR_EACH_SOURCE = 10
"""The kernel plays from the positions of one game for every so many that the engine plays."""


def calibration() -> float:
    """The CPU-seconds that a fixed loop takes, by which machines can be compared."""
    started, x = time.process_time(), 0
    for i in range(10_000_000):
        x = (x + i) % 1000003
    return time.process_time() - started


def time_kernel(edition: Edition, seeds: range) -> tuple[int, float]:
    """The turns played out from early and late positions, and the CPU-seconds, set-up included."""
    evaluator = ClassicEvaluator(edition)
    positions = [(game, seed) for seed in seeds for game in fixed_positions(edition, seed)]
    started = time.process_time()
    tables, turns = evaluator.tables, 0
    for game, seed in positions:
        state, shares = state_of(game, tables), (c_int64 * MAX_SEATS)()
        # As in the evaluator, the players are shrewd in half of the play-outs.
        for shrewd in (False, True):
            state.shrewd, horizon = as_set(game.playing() * shrewd), horizon_for(ROUNDS, shrewd)
            turns += kernel().classic_play_outs(
                tables, state, horizon, PLAY_OUTS // 2, seed, shares
            )
    return turns, time.process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    plan = Plan("classic", {}, ("baseline",) * 4, max(1, given.games), given.seed)
    tally, calibrating, kernel_turns, kernel_seconds = Tally(), 0.0, 0, 0.0
    sources = max(PARTS, plan.games // GAMES_FOR_EACH_SOURCE)
    # By turns, so that a machine whose speed drifts affects both alike.
    for part in range(PARTS):
        calibrating += calibration() / PARTS
        tally.add(play_games(plan, range(part, plan.games, PARTS)))
        turns, seconds = time_kernel(plan.edition(), range(part, sources, PARTS))
        kernel_turns, kernel_seconds = kernel_turns + turns, kernel_seconds + seconds
    speed, kernel_speed = tally.turns / tally.cpu_seconds, kernel_turns / kernel_seconds
    print(f"Python {platform.python_version()} on {platform.machine()}")
    print(f"games {tally.games:,}, unfinished {tally.unfinished:,}, turns {tally.turns:,}")
    print(f"turns per CPU-second: {speed:,.0f}")
    print(f"calibration: {calibrating:.3f} s")
    print(f"turns per calibration: {speed * calibrating:,.0f}")
    print(f"kernel: turns {kernel_turns:,}, turns per CPU-second {kernel_speed:,.0f}")
    print(f"kernel against engine: {kernel_speed / speed:,.0f} times")


if __name__ == "__main__":
    main()
