"""Measures the CPUs' and the simulator's figures of docs/performance.md, as Markdown."""

import argparse
import statistics
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor

from game.commands.simulate.tally import wilson_interval
from tools.cpu import habits
from tools.cpu_benchmark import SUITES, Tally, series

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


def row(suite: str, edition: str, names: list[str], tally: Tally) -> str:
    games, wins = tally.games, tally.wins[names[0]]
    low, high = wilson_interval(wins, games)
    share = f"{wins / games:.1%} | {100 * low:.0f}–{high:.0%}"
    if suite == "strength":
        return f"| `{names[0]}` | `{names[1]}` | `{edition}` | {games:,} | {share} |"
    if suite == "hustlers":
        return f"| `{names[0]}` | {share} |"
    if suite == "habits":
        return f"| `{names[0]}` | `{names[1]}` | `{edition}` | {share} |"
    ended, median = len(tally.rounds) / games, statistics.median(tally.rounds or [0])
    table = f"`{edition}`" if suite == "endings" else f"{len(names)} `{names[0]}`"
    return f"| {table} | {ended:.1%} | {median:.0f} | {tally.trades / games:.1f} |"


def print_play(games: int, jobs: int | None) -> None:
    with ProcessPoolExecutor(jobs) as pool:
        runs = {
            suite: [(*line_up, pool.submit(series, *line_up, games)) for line_up in line_ups]
            for suite, line_ups in SUITES.items()
        }
        observed = pool.submit(habits.observe, "normal", max(1, HABIT_GAMES * games // 1000))
        tallies = []
        for suite, line_ups in runs.items():
            print(f"\n## {suite}\n")
            for edition, names, run in line_ups:
                tallies.append((names, run.result()))
                print(row(suite, edition, names, run.result()), flush=True)
        print(f"\n## characters\n\n{habits.as_table(observed.result())}")
    print("\n## thinking time\n")
    for level in ("hard", "expert"):
        seated = [(names.count(level), tally) for names, tally in tallies if level in names]
        thought = max(tally.thought[level] / seats for seats, tally in seated) / games / 1e6
        print(f"`{level}`, in an average game: at most {thought:.2f} s")
    for label, with_expert in (("without", False), ("with", True)):
        slowest = max(t.slowest for names, t in tallies if ("expert" in names) == with_expert)
        print(f"slowest move, {label} `expert`: {1000 * slowest:.1f} ms")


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
