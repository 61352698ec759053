"""Measures the turns a second of Classic's kernel against the engine with four `baseline` seats."""

import argparse
import time

from game.cpu.baseline import Baseline
from game.cpu.editions.classic.evaluator import ClassicEvaluator
from game.engine.core.events import TurnBegan
from game.engine.core.game import Game
from tools.cpu_benchmark import table_for

ROUNDS = (1, 10, 20, 40)
"""The kernel plays on from these rounds of the engine's own games."""
PLAY_OUTS = 2000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    positions, turns, start = list[Game](), 0, time.process_time()
    for seed in range(max(1, parser.parse_args().games)):
        table = table_for([Baseline()] * 4, seed)
        for events in table.play_out():
            if type(events[-1] if events else None) is TurnBegan:
                turns += 1
                if table.game.turn == 1 and table.game.round in ROUNDS:
                    positions.append(table.game.copy())
    engine = turns / (time.process_time() - start)
    evaluator, start = ClassicEvaluator(positions[0].edition), time.process_time()
    turns = sum(evaluator.play(game, PLAY_OUTS, seed)[1] for seed, game in enumerate(positions))
    kernel = turns / (time.process_time() - start)
    print(
        f"turns a second: engine {engine:,.0f}, kernel {kernel:,.0f} ({kernel / engine:.0f} times)"
    )


if __name__ == "__main__":
    main()
