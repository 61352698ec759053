"""What a whole set could earn as money is put into it."""

from collections.abc import Iterable, Sequence
from math import fsum
from typing import NamedTuple

from game.cpu.valuation.odds import Odds
from game.editions.classic.deeds import HOTEL, Street

RESALE = 0.5
"""The share of its cost that a building is worth apart from its rent."""


class Stage(NamedTuple):
    """A run of buildings that is best put up as a whole, such as the first three houses."""

    payback: float
    """The gain for each unit of money spent."""
    cost: int


def mean_rent(landings: Odds, street: Street, level: int) -> float:
    """A street's mean rent from one turn of one rival, in a whole set."""
    return landings[street.number] * (street.rents[level] if level else street.set_rent)


def level_above(level: int, houses_per_hotel: int) -> int:
    return level + 1 if level < houses_per_hotel else HOTEL


def stages(
    landings: Odds, streets: Sequence[Street], levels: tuple[int, ...], houses_per_hotel: int
) -> tuple[Stage, ...]:
    """What is left to build, the best first, with the payback from one turn of one rival."""
    found = list[Stage]()
    while min(levels) < HOTEL:
        low = min(levels)
        high = level_above(low, houses_per_hotel)
        rising = [street for street, level in zip(streets, levels, strict=True) if level == low]
        cost = sum(street.house_price for street in rising)
        rent = fsum(
            mean_rent(landings, street, high) - mean_rent(landings, street, low)
            for street in rising
        )
        _append_merged(found, Stage(rent / cost, cost))
        levels = tuple(max(level, high) for level in levels)
    return tuple(found)


def _append_merged(found: list[Stage], stage: Stage) -> None:
    """Appends a stage, merged with any poorer ones that must be built before it."""
    while found and found[-1].payback < stage.payback:
        before = found.pop()
        cost = before.cost + stage.cost
        stage = Stage((before.payback * before.cost + stage.payback * stage.cost) / cost, cost)
    found.append(stage)


def paying(found: Iterable[Stage], turns: int) -> list[Stage]:
    """The stages that make a profit within so many rivals' turns, with that as the payback."""
    return [Stage(gain, cost) for rent, cost in found if (gain := turns * rent - 1 + RESALE) > 0]


def best_first(found: Iterable[Stage]) -> list[Stage]:
    return sorted(found, reverse=True)


def growth(ranked: Sequence[Stage], budget: float, optimism: float) -> float:
    """The gain from spending the budget on these stages, in order, and a share of the rest."""
    gain = 0.0
    for payback, cost in ranked:
        spent = cost if budget > cost else budget if budget > 0 else 0
        gain += payback * (spent + optimism * (cost - spent))
        budget -= cost
    return gain
