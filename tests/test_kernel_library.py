import ctypes
from pathlib import Path

import pytest

from game.commands.main import main
from game.cpu.search import library as loader
from game.cpu.search.library import library
from game.engine.core.rng import Rng


@pytest.mark.parametrize("seed", [0, 7, 2**64 - 1])
def test_the_kernel_draws_the_engines_numbers(seed):
    play_out, stream, draws = 3, 2, 1000
    rng = Rng(Rng(Rng(seed).next() ^ play_out).next() ^ stream)
    expected = 0
    for draw in range(draws):
        expected = (expected * 31 + rng.below(draw + 1)) % 2**64

    digest = ctypes.CFUNCTYPE(*[ctypes.c_uint64] * 4, ctypes.c_uint32)(("rng_digest", library()))
    assert digest(seed, play_out, stream, draws) == expected


@pytest.fixture
def no_kernel(monkeypatch, tmp_path):
    monkeypatch.setattr(loader, "LIBRARY", tmp_path / "kernel.so")
    library.cache_clear()
    return loader.LIBRARY


@pytest.mark.parametrize(
    "command",
    [
        "",
        "play",
        "selfcheck",
        *(f"simulate --seats {level},easy --jobs 2" for level in ("hard", "expert")),
    ],
)
@pytest.mark.parametrize(("content", "cause"), [(None, "is missing"), ("?", "cannot be loaded")])
def test_a_kernel_that_is_missing_or_broken_gets_one_line(
    no_kernel, capsys, command, content, cause
):
    if content:
        no_kernel.write_text(content)
    assert main(command.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert f"kernel {cause}" in line


@pytest.mark.parametrize(
    "command",
    [
        ["referee", str(Path(__file__).with_name("cases") / "classic/buy.toml")],
        ["simulate", "--seats=normal,baseline", "--games=1", "--jobs=1"],
    ],
)
def test_what_needs_no_kernel_runs_without_it(no_kernel, command):
    assert main(command) == 0
