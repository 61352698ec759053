"""Measures the engine's speed with four `baseline` seats in Classic, in one process."""

import argparse
import platform
import time

from game.commands.simulate.games import Plan, play_games
from game.commands.simulate.tally import Tally

PARTS = 5


def calibration() -> float:
    """The CPU-seconds that a fixed loop takes, by which machines can be compared."""
    started, x = time.process_time(), 0
    for i in range(10_000_000):
        x = (x + i) % 1000003
    return time.process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    plan = Plan("classic", {}, ("baseline",) * 4, max(1, given.games), given.seed)
    tally, calibrating = Tally(), 0.0
    # By turns, so that a machine whose speed drifts affects both alike.
    for part in range(PARTS):
        calibrating += calibration() / PARTS
        tally.add(play_games(plan, range(part, plan.games, PARTS)))
    speed = tally.turns / tally.cpu_seconds
    print(f"Python {platform.python_version()} on {platform.machine()}")
    print(f"games {tally.games:,}, unfinished {tally.unfinished:,}, turns {tally.turns:,}")
    print(f"turns per CPU-second: {speed:,.0f}")
    print(f"calibration: {calibrating:.3f} s")
    print(f"turns per calibration: {speed * calibrating:,.0f}")


if __name__ == "__main__":
    main()
