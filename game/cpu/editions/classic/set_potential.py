"""What each player's parts of sets may become."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from game.cpu.editions.classic.estates import Tariff, parcel_of
from game.cpu.editions.classic.growth import growth
from game.engine.core.parties import BANK

HOUSES_IN_MIND = 1000
"""A set's promise is the rent that so much Classic money would build on it."""
USUAL_RENT = 50


@dataclass(slots=True)
class Hopes:
    """Sums of the promise of sets, which is about 1 for a good one."""

    last_for_sale: float = 0.0
    """The bank has the one street that is missing."""
    last_held: float = 0.0
    """A rival has it."""
    blocking: float = 0.0
    """The player has the one street that a rival lacks."""
    begun: float = 0.0
    """The player has one street of three, and the others lie apart."""
    best: float = 0.0
    """Of the one best set that a single purchase or deal would complete."""
    swaps: float = 0.0
    """Not a promise: the rivals with whom one deal would give both sides a set."""


@lru_cache(maxsize=256)
def hopes_of(tariff: Tariff, scale: int, owners: tuple[int, ...]) -> Mapping[int, Hopes]:
    """For the players who have any."""
    found: dict[int, Hopes] = {}
    pairs = Counter[frozenset[int]]()
    for members, promise in _promises(tariff, scale):
        holders = [owners[space] for space in members]
        parties = frozenset(holders)
        if len(parties) == 1:
            continue
        for player in parties - {BANK}:
            _add(found.setdefault(player, Hopes()), holders, player, promise)
        if len(parties) == 2 and BANK not in parties:
            pairs[parties] += 1
    for parties, shared in pairs.items():
        for player in parties:
            found[player].swaps += shared > 1
    return found


def _add(hopes: Hopes, holders: list[int], player: int, promise: float) -> None:
    others = [holder for holder in holders if holder != player]
    if others == [BANK]:
        hopes.last_for_sale += promise
    elif others == [BANK, BANK]:
        return
    elif len(others) == 1:
        hopes.last_held += promise
    elif others[0] == others[1]:
        hopes.blocking += promise
    else:
        hopes.begun += promise
        return
    hopes.best = max(hopes.best, promise)


@lru_cache(maxsize=8)
def _promises(tariff: Tariff, scale: int) -> list[tuple[tuple[int, ...], float]]:
    wholes = (parcel_of(tariff, members, ()) for members in tariff.board.sets.values())
    return [
        (whole.held, growth(whole.stages, scale * HOUSES_IN_MIND, 0) / scale / USUAL_RENT)
        for whole in wholes
        if whole.is_site
    ]
