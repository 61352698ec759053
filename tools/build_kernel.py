"""Compiles every C file under game/cpu into the library that the CPU's play-outs run in.

python -m tools.build_kernel [--strict] [--target TARGET --output FILE]
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from game.cpu.search.library import LIBRARY

ROOT = Path(__file__).resolve().parent.parent

# The baseline processor, or a library built here could use instructions that a player's lacks.
FLAGS = ("-std=c11", "-O2", "-mcpu=baseline", "-shared", "-fPIC", "-fvisibility=hidden", "-s")
WARNINGS = ("-Wall", "-Wextra", "-Wconversion")


def build(output: Path = LIBRARY, target: str = "native", *, strict: bool = False) -> None:
    """Raises CalledProcessError, after the compiler has printed why."""
    sources = sorted(path.relative_to(ROOT) for path in ROOT.glob("game/cpu/**/*.c"))
    compiler = (sys.executable, "-m", "ziglang", "cc", "-target", target, "-I.")
    warnings = (*WARNINGS, "-Werror") if strict else WARNINGS
    output.parent.mkdir(parents=True, exist_ok=True)
    # Built aside and moved in, since a running game may have the old library loaded.
    with tempfile.TemporaryDirectory(dir=output.parent) as folder:
        built = Path(folder, output.name).resolve()
        subprocess.run([*compiler, *FLAGS, *warnings, *sources, "-o", built], cwd=ROOT, check=True)
        built.replace(output)


def main() -> int:
    parser = argparse.ArgumentParser(description="Compile the play-out kernel.")
    parser.add_argument("--strict", action="store_true", help="treat warnings as errors")
    parser.add_argument("--target", default="native", help="Zig's name for a system")
    parser.add_argument("--output", type=Path, default=LIBRARY)
    arguments = parser.parse_args()
    try:
        build(arguments.output, arguments.target, strict=arguments.strict)
    except subprocess.CalledProcessError as error:
        return error.returncode
    return 0


if __name__ == "__main__":
    sys.exit(main())
