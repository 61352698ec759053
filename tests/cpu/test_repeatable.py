"""One seed plays alike on every Python. Since 3.12, `sum` rounds floats differently."""

import subprocess
import sys
from pathlib import Path

# In a process of its own, since tables are summed on import and much else is cached.
WATCHED_GAMES = """
import builtins, sys

def watched_sum(terms, start=0, plain_sum=sum):
    total, caller = plain_sum(terms, start), sys._getframe(1)
    if isinstance(total, float) and caller.f_globals["__name__"].startswith("game."):
        print(f"{caller.f_code.co_filename}:{caller.f_lineno}")
    return total

builtins.sum = watched_sum

from game.cpu.baseline import Baseline
from game.cpu.seats import LEVELS, make_bot
from game.editions import EDITIONS
from tools.cpu_benchmark import table_for

for edition in EDITIONS:
    for seed in range(3):
        table = table_for([*map(make_bot, LEVELS[:3]), Baseline()], seed, edition)
        for _ in table.play_out(100):
            pass
    for _ in table_for([*map(make_bot, LEVELS)], 0, edition).play_out(8):
        pass
"""


def test_no_float_goes_through_the_builtin_sum():
    """`math.fsum` is exact, and so the same everywhere."""
    command, root = [sys.executable, "-c", WATCHED_GAMES], Path(__file__).parents[2]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, check=True)
    assert set(done.stdout.splitlines()) == set()
