"""run.py, in a project of its own, with stand-ins for `venv`, `pip`, `pytest` and the game."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs links and process groups")

# A real venv, in which installing only makes the project importable.
VENV = """
import os, shutil, sys, sysconfig
from pathlib import Path

here = Path(__file__).parent
sys.path.remove(str(here))
import venv

venv.main(["--without-pip", *sys.argv[1:]])
packages = sysconfig.get_path("purelib", "venv", {"base": sys.argv[-1]})
shutil.copy(here / "pip.txt", Path(packages, "pip.py"))
"""
PIP = """
import os, sys
from pathlib import Path

if __name__ == "__main__":
    if os.environ.get("OFFLINE"):
        sys.exit("no network")
    Path(__file__).with_name("project.pth").write_text(os.getcwd())
    library = Path("game/cpu/search/lib/kernel.so")
    library.parent.mkdir(exist_ok=True)
    library.write_text(f"{os.getpid()} {Path('game/cpu/search/kernel.h').read_text()}")
"""
GAME = """
import sys, time

try:
    print("the game", *sys.argv[1:], flush=True)
    time.sleep(60 * ("wait" in sys.argv))
except KeyboardInterrupt:
    time.sleep(0.6)
    print("saved")
    sys.exit(130)
sys.exit(7)
"""
SETTING_UP = "Setting up in .venv; this takes a minute, once.\n"


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    files = {
        "stand_ins/venv.py": VENV,
        "stand_ins/pip.txt": PIP,
        "project/pyproject.toml": "",
        "project/game/__init__.py": "",
        "project/game/__main__.py": GAME,
        "project/game/cpu/search/kernel.h": "first",
        "project/pytest.py": "import os, sys; print(os.getcwd(), sys.argv[-1])",
        "elsewhere/game.py": "print('some other game')",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    shutil.copy(Path(__file__).parents[2] / "run.py", tmp_path / "project")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "stand_ins"))
    monkeypatch.chdir(tmp_path / "elsewhere")
    return tmp_path / "project"


def command(*arguments):
    return [sys.executable, "../project/run.py", *arguments]


def run(*arguments):
    done = subprocess.run(command(*arguments), capture_output=True, text=True, timeout=60)
    return done.returncode, done.stdout, done.stderr


def test_sets_up_once_and_runs_the_game_whatever_is_in_the_current_folder():
    assert run("play") == (7, "the game play\n", SETTING_UP)
    assert run("play") == (7, "the game play\n", "")


def test_runs_the_tests_in_the_project(project):
    assert run("test", "-q") == (0, f"{project} -q\n", SETTING_UP)


def remove_python(venv):
    (venv / "bin/python").unlink()
    (venv / "bin/python").symlink_to("/nowhere/python3.10")


def upgrade_python_in_place(venv):
    (packages,) = venv.glob("lib/python*")
    packages.rename(venv / "lib/python3.10")


@pytest.mark.parametrize("upgrade", [remove_python, upgrade_python_in_place])
def test_recovers_once_python_has_been_upgraded(project, upgrade):
    run()
    upgrade(project / ".venv")
    assert run() == (7, "the game\n", SETTING_UP)


def test_new_requirements_are_installed_into_the_venv_that_is_there(project):
    run()
    (project / ".venv/mine").touch()
    (project / "pyproject.toml").write_text("# changed")
    assert run() == (7, "the game\n", SETTING_UP)
    assert (project / ".venv/mine").exists()


def test_the_kernel_is_built_again_when_its_c_changes_or_changes_back(project):
    search = project / "game/cpu/search"
    for source in ("first", "second", "first"):
        (search / "kernel.h").write_text(source)
        assert run() == (7, "the game\n", SETTING_UP)
        assert (search / "lib/kernel.so").read_text().endswith(source)


def test_a_kernel_that_is_gone_is_built_again(project):
    run()
    shutil.rmtree(project / "game/cpu/search/lib")
    assert run() == (7, "the game\n", SETTING_UP)


def test_playing_and_testing_by_turns_sets_up_no_more():
    run()
    run("test")
    assert [run()[2], run("test")[2]] == ["", ""]


def test_a_failed_setup_says_why_and_is_tried_again(monkeypatch):
    monkeypatch.setenv("OFFLINE", "1")
    failure = "no network\nThe setup failed for the reason given above.\n"
    assert run() == (2, "", SETTING_UP + failure)
    monkeypatch.delenv("OFFLINE")
    assert run() == (7, "the game\n", SETTING_UP)


@pytest.mark.usefixtures("heeding_interrupts")
def test_on_ctrl_c_the_game_takes_its_time_to_save():
    with subprocess.Popen(
        command("wait"), stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        assert process.stdout.readline() == "the game wait\n"
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate(timeout=60)[0], process.returncode) == ("saved\n", 130)
