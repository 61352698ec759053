import ctypes

import pytest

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
