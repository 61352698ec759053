"""What a passport and the cash beside it are worth."""

from collections.abc import Sequence

from game.cpu.valuation.race import WIN, spending_power
from game.cpu.view import View
from game.editions.passport import passports
from game.editions.passport.cities import CITIES, FIRST_CLASS_SIZE, FULL_PASSPORT, Stamp, size_of

UNIT = 85
"""The first unit in a passport. Each further one is worth a little more."""
CLOSING_IN = 1.2
USUAL_COST = 65
"""Of a unit, at the printed prices."""
SPARE_RATE = 0.3
FEE_VISITS = 0.2
"""How often one rival is likely to land on a city in the rest of a game."""
HALF_A_SET = 0.25
"""The share of its bonus that is counted for a set that lacks one city."""


def worth(view: View, stamps: Sequence[Stamp], cash: int) -> float:
    units, near_sets = progress(view, stamps)
    return (
        units * (UNIT + CLOSING_IN * units)
        + HALF_A_SET * FIRST_CLASS_SIZE * UNIT * near_sets
        + WIN * (units >= FULL_PASSPORT)
        + FEE_VISITS * (len(view.playing()) - 1) * fees_of(stamps)
        + spending_power(cash, cash_needed(units), SPARE_RATE)
    )


def progress(view: View, stamps: Sequence[Stamp]) -> tuple[int, int]:
    """The units, with any set bonus that is due, and the bonuses that are one city away."""
    given, held = passports(view).bonuses_given, set(stamps)
    missing = [
        len(members) - len(held.intersection(members))
        for group, members in view.board.sets.items()
        if group not in given
    ]
    return sum(map(size_of, stamps)) + FIRST_CLASS_SIZE * missing.count(0), missing.count(1)


def cash_needed(units: int) -> int:
    return USUAL_COST * max(0, FULL_PASSPORT - units) + 300


def fees_of(stamps: Sequence[Stamp]) -> int:
    return sum(CITIES[stamp].fee for stamp in stamps if isinstance(stamp, int))
