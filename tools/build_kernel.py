"""Compiles every C file under game/cpu into the library that the CPU's play-outs run in.

python -m tools.build_kernel [--strict] [--target TARGET --output FILE]
"""

import argparse
import platform
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from game.cpu.search.library import LIBRARY

ROOT = Path(__file__).resolve().parent.parent

# The baseline processor, or a library built here could use instructions that a player's lacks.
FLAGS = ("-std=c11", "-O3", "-mcpu=baseline", "-shared", "-fPIC", "-fvisibility=hidden", "-s")
WARNINGS = ("-Wall", "-Wextra", "-Wconversion")
OLDEST_MACOS = "11.0"


def own_target() -> str:
    """Zig's name for this system. With a plain `native`, Zig would look for the machine's SDK."""
    if sys.platform == "darwin":
        return f"native-macos.{OLDEST_MACOS}"
    if sys.platform == "win32":
        return "native-windows-gnu"
    return "native-linux-gnu.2.17" if platform.libc_ver()[0] == "glibc" else "native-native"


def wheel_tag() -> str:
    """The tag of a wheel that holds this system's library. Any Python 3 can load it."""
    system = sysconfig.get_platform()
    if sys.platform == "darwin":
        # Python's own platform may be `universal2`, which the library is not.
        system = f"macosx-{OLDEST_MACOS}-{platform.machine()}"
    return f"py3-none-{system.replace('-', '_').replace('.', '_')}"


def build(output: Path = LIBRARY, target: str | None = None, *, strict: bool = False) -> None:
    """Raises CalledProcessError, after the compiler has printed why."""
    sources = sorted(path.relative_to(ROOT) for path in ROOT.glob("game/cpu/**/*.c"))
    compiler = (sys.executable, "-m", "ziglang", "cc", "-target", target or own_target(), "-I.")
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
    parser.add_argument("--target", help="another system, such as x86_64-windows-gnu")
    parser.add_argument("--output", type=Path, default=LIBRARY)
    arguments = parser.parse_args()
    try:
        build(arguments.output, arguments.target, strict=arguments.strict)
    except subprocess.CalledProcessError as error:
        return error.returncode
    return 0


if __name__ == "__main__":
    sys.exit(main())
