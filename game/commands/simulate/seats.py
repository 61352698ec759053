"""The seat kinds of `simulate`, someone's own bot among them."""

import random
from collections.abc import Callable, Sequence
from functools import partial

from game.commands.custom_bots import CustomBot, check_custom_bot
from game.cpu.baseline import Baseline
from game.cpu.random_bot import RandomBot
from game.cpu.search.library import library
from game.cpu.seats import LEVELS, make_bot
from game.cpu.style import STYLES
from game.cpu.view import Bot

BUILT_IN: dict[str, Callable[[], Bot]] = {
    **{level: partial(make_bot, level) for level in LEVELS},
    "random": RandomBot,
    "baseline": Baseline,
}


def check_kind(kind: str) -> None:
    """Tries a seat kind out before any game. Raises UsageError or KernelError."""
    if kind not in BUILT_IN:
        check_custom_bot(kind)
    elif kind in STYLES and STYLES[kind].effort:
        library()


def make_bots(kinds: Sequence[str], names: Sequence[str], seed: int) -> list[Bot]:
    """Fresh bots for each game, so that no result depends on which process played what."""
    random.seed(f"bots {seed}")
    return [
        BUILT_IN[kind]() if kind in BUILT_IN else CustomBot(kind, seat, names)
        for seat, kind in enumerate(kinds)
    ]
