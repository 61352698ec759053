"""Digests of the evaluators' answers, which show that the CPU reckons alike on every system."""

import json
from collections.abc import Iterator

from game.cpu.baseline import Baseline
from game.cpu.editions import VALUATIONS
from game.editions import EDITIONS
from game.engine.core.edition import Edition
from game.engine.core.game import Game
from game.engine.core.rng import Rng
from game.engine.positions.opening import open_game
from game.resources import data_path
from game.storage.io.files import digest
from game.table.table import Table

DIGESTS = data_path("assets", "digests.json")
"""Written by `python -m tools.renew_digests`."""

_NAMES = ("A", "B", "C", "D")
_ROUNDS = (1, 3, 6, 12, 24, 48)
_PLAY_OUTS = 50


def fixed_positions(edition: Edition, seed: int = 1) -> Iterator[Game]:
    """Early and late positions of a game among `baseline` seats, whose play is never tuned."""
    opening = open_game(edition, _NAMES, seed, [edition.seat_choices] * len(_NAMES))
    table = Table(edition, opening.position, [Baseline()] * len(_NAMES))
    for rounds in _ROUNDS:
        for _ in table.play_out(rounds):
            pass
        if table.game.outcome is None:
            yield table.views[0].imagine(Rng(seed))


def reckon_digests() -> dict[str, str]:
    """By edition, for each that has an evaluator. Raises KernelError."""
    digests = {}
    for edition_id, valuation in VALUATIONS.items():
        if valuation.evaluator:
            edition = EDITIONS[edition_id].with_options({})
            evaluator = valuation.evaluator(edition)
            chances = [evaluator.chances(game, _PLAY_OUTS, 1) for game in fixed_positions(edition)]
            digests[edition_id] = digest(json.dumps(chances).encode())
    return digests


def digest_faults() -> list[str]:
    expected, found = json.loads(DIGESTS.read_bytes()), reckon_digests()
    return [
        f"the digest of {edition}'s evaluator is {found.get(edition)}, not {expected.get(edition)}"
        for edition in {**expected, **found}
        if found.get(edition) != expected.get(edition)
    ]
