"""Sets the project up in .venv with nothing but Python and pip, then runs it.

python run.py [ARGUMENTS]       the game, as `grand-tour`
python run.py test [ARGUMENTS]  the tests, as `pytest`
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
MOST_WORKERS = 6
INGREDIENTS = (
    "pyproject.toml",
    "hatch_build.py",
    "tools/build_kernel.py",
    "game/cpu/**/*.[ch]",
    # The library too, since it may be gone, or have been built from another commit's C.
    "game/cpu/search/lib/kernel.*",
)


def venv_works() -> bool:
    """Once Python has been upgraded, the venv's is gone or no longer finds its packages."""
    try:
        return (
            subprocess.run([PYTHON, "-I", "-c", "import pip"], capture_output=True).returncode == 0
        )
    except OSError:
        return False


def run_step(*command: "str | Path") -> None:
    """Raises CalledProcessError. On Ctrl+C the step is left to clean up, and is not killed."""
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    ) as step:
        output = step.communicate()[0]
    if step.returncode:
        raise subprocess.CalledProcessError(step.returncode, command, output)


def receipt(extras: str) -> Path:
    """The file which says that the project, as it is now and where it is now, is installed."""
    recipe = hashlib.sha256(extras.encode())
    for path in sorted(path for pattern in INGREDIENTS for path in ROOT.glob(pattern)):
        recipe.update(os.fsencode(path) + path.read_bytes())
    return VENV / f"installed-{recipe.hexdigest()[:12]}"


def set_up(extras: str) -> None:
    """Installs, and so compiles the kernel, only when Python or the ingredients have changed."""
    works = venv_works()
    if works and receipt(extras).exists():
        return
    print("Setting up in .venv; this takes a minute, once.", file=sys.stderr)
    if not works:
        run_step(sys.executable, "-m", "venv", "--clear", VENV)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    run_step(*pip, "--editable", f".{extras}")
    for installed in {"", extras}:
        receipt(installed).touch()


def hand_over(*arguments: str) -> int:
    """Runs the venv's Python, which alone answers Ctrl+C and takes the time that it needs."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        print("Grand Tour needs Python 3.11 or newer.", file=sys.stderr)
        return 2
    testing = arguments[:1] == ["test"]
    try:
        set_up("[test]" if testing else "")
        if testing:
            # One more than the cores, since many tests wait for the disk or the sound driver.
            workers = min(MOST_WORKERS, (os.cpu_count() or 1) + 1)
            os.chdir(ROOT)
            sharing = f"--numprocesses={workers}", "--dist=worksteal"
            return hand_over("-m", "pytest", *sharing, *arguments[1:])
        # -P, or a game.py in the current folder would stand in for the game.
        return hand_over("-P", "-m", "game", *arguments)
    except subprocess.CalledProcessError as error:
        print(f"{error.output}The setup failed for the reason given above.", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
