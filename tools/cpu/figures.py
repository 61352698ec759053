"""Measures the CPUs' and the simulator's figures of docs/performance.md, as Markdown."""

import argparse
import statistics
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor

from game.commands.simulate.tally import wilson_interval
from tools.cpu import habits
from tools.cpu.suites import SUITES, LineUp
from tools.cpu_benchmark import FIRST_SEED, Tally, series

HABIT_GAMES = 144
"""Games of habits per 1,000 others. In 72, each pair of characters has each pair of seats."""
_PEAK_MEMORY = """
import resource, sys
from contextlib import redirect_stdout
from io import StringIO
from game.commands.main import main
with redirect_stdout(StringIO()):
    main(sys.argv[1:])
unit = 1 if sys.platform == "darwin" else 1024
print(f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 2**20:.1f} MB")
"""


def row(suite: str, line_up: LineUp, tally: Tally) -> str:
    (edition, names, rules), games = line_up, tally.games
    table = " ".join([f"`{edition}`", *(f"`{name}={value}`" for name, value in rules)])
    if suite == "endings":
        ended, median = len(tally.rounds) / games, statistics.median(tally.rounds or [0])
        facts = f"{ended:.1%} | {median:.0f} | {tally.trades / games:.1f}"
        return f"| {len(names)} `{names[0]}` | {table} | {games:,} | {facts} |"
    wins, thought = tally.wins[names[0]], tally.thought[names[0]] / games / 1e6
    low, high = wilson_interval(wins, games)
    facts = f"{wins / games:.1%} | {100 * low:.0f}–{high:.0%} | {thought:.2f}"
    return f"| `{names[0]}` | {len(names) - 1} `{names[1]}` | {table} | {games:,} | {facts} |"


def print_play(games: int, jobs: int | None) -> None:
    with ProcessPoolExecutor(jobs) as pool:
        runs = {
            suite: [
                (each, pool.submit(series, each.edition, each.names, games, FIRST_SEED, each.rules))
                for each in line_ups
            ]
            for suite, line_ups in SUITES.items()
        }
        observed = pool.submit(habits.observe, "normal", max(1, HABIT_GAMES * games // 1000))
        for suite, line_ups in runs.items():
            print(f"\n## {suite}\n")
            for line_up, run in line_ups:
                print(row(suite, line_up, run.result()), flush=True)
        print(f"\n## characters\n\n{habits.as_table(observed.result())}")


def print_simulator(games: int) -> None:
    """Prints the simulator's figures, one process at a time so that the other cores are idle."""
    print("\n## speed\n", flush=True)
    subprocess.run([sys.executable, "-m", "tools.speed_benchmark", f"--games={games}"], check=True)
    if sys.platform != "win32":
        print("\n## memory\n")
        simulate = f"simulate --seats {','.join(['baseline'] * 4)} --rule round_limit=5 --jobs 1"
        for count in (games, 10 * games):
            print(f"--games {count}: ", end="", flush=True)
            arguments = [*simulate.split(), f"--games={count}"]
            subprocess.run([sys.executable, "-c", _PEAK_MEMORY, *arguments], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each line-up")
    parser.add_argument("--jobs", type=int, help="processes; default: one a core")
    given = parser.parse_args()
    print_play(max(1, given.games), given.jobs)
    print_simulator(max(1, given.games))


if __name__ == "__main__":
    main()
