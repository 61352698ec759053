"""The line-ups behind the CPUs' figures in docs/performance.md."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.cpu.seats import LEVELS
from game.cpu.view import Bot
from game.editions import EDITIONS
from tools.cpu.classic_habits import CLASSIC_HABITS
from tools.cpu.inventors_habits import INVENTORS_HABITS
from tools.cpu.tour_habits import TOUR_HABITS

Rules = Sequence[tuple[str, str]]
"""Options by name, with their values as they are typed."""


class LineUp(NamedTuple):
    edition: str
    names: Sequence[str]
    """The seat that is measured comes first."""
    rules: Rules = ()


def against(edition: str, one: str, rest: str, rivals: int = 3, rules: Rules = ()) -> LineUp:
    return LineUp(edition, [one, *[rest] * rivals], rules)


SEARCHING = ("hard", "expert")
HABITS: dict[str, dict[str, Bot]] = {
    "classic": {**CLASSIC_HABITS},
    "world": {"blocker": CLASSIC_HABITS["blocker"]},
    "tour": {**TOUR_HABITS},
    "inventors": {**INVENTORS_HABITS},
}
HABIT_BOTS = {name: bot for bots in HABITS.values() for name, bot in bots.items()}
MATCHES = (*pairwise(reversed(LEVELS)), ("expert", "normal"))
SUITES = {
    "strength": [
        *(against(edition, *match) for match in MATCHES for edition in EDITIONS),
        *(against("classic", level, "baseline") for level in SEARCHING),
    ],
    "other-tables": [
        *(against("classic", "expert", "normal", rivals) for rivals in (1, 5)),
        against("classic", "expert", "normal", rules=[("preset", "boxed")]),
        against("classic", "expert", "normal", rules=[("speed_die", "true")]),
    ],
    "habits": [
        against(edition, name, level)
        for edition, bots in HABITS.items()
        for name in bots
        for level in SEARCHING
    ],
    "endings": [
        *(LineUp(edition, ["normal"] * 4) for edition in EDITIONS),
        *(LineUp(e, [level] * n) for e in EDITIONS for level in SEARCHING for n in (2, 4)),
    ],
}
