"""What each player's parts of sets may become."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from game.cpu.editions.classic.estates import PriceTable, set_share_of
from game.cpu.editions.classic.growth import growth
from game.engine.core.parties import BANK

BUILDING_BUDGET = 1000
"""The Classic money whose rent, once built into a set, gives the set's score."""
USUAL_RENT = 50


@dataclass(slots=True)
class SetPotential:
    """What a player's incomplete sets may become, as sums of scores: about 1 for a good set."""

    last_for_sale: float = 0.0
    """Sets whose one missing street is the bank's."""
    last_held: float = 0.0
    """Sets whose one missing street is a rival's."""
    blocking: float = 0.0
    """Sets in which the player has the one street that a rival lacks."""
    begun: float = 0.0
    """Sets in which the player has one street of three, and the others lie apart."""
    best: float = 0.0
    """The score of the best set that a single purchase or deal would complete."""
    swaps: float = 0.0
    """The number of rivals with whom one deal would give both sides a set."""


@lru_cache(maxsize=256)
def set_potentials(
    price_table: PriceTable, scale: int, owners: tuple[int, ...]
) -> Mapping[int, SetPotential]:
    """The potential of each player who has any."""
    found: dict[int, SetPotential] = {}
    pairs = Counter[frozenset[int]]()
    for members, score in _set_scores(price_table, scale):
        holders = [owners[space] for space in members]
        parties = frozenset(holders)
        if len(parties) == 1:
            continue
        for player in parties - {BANK}:
            _add(found.setdefault(player, SetPotential()), holders, player, score)
        if len(parties) == 2 and BANK not in parties:
            pairs[parties] += 1
    for parties, shared in pairs.items():
        for player in parties:
            found[player].swaps += shared > 1
    return found


def _add(potential: SetPotential, holders: list[int], player: int, score: float) -> None:
    others = [holder for holder in holders if holder != player]
    if others == [BANK]:
        potential.last_for_sale += score
    elif others == [BANK, BANK]:
        return
    elif len(others) == 1:
        potential.last_held += score
    elif others[0] == others[1]:
        potential.blocking += score
    else:
        potential.begun += score
        return
    potential.best = max(potential.best, score)


@lru_cache(maxsize=8)
def _set_scores(price_table: PriceTable, scale: int) -> list[tuple[tuple[int, ...], float]]:
    wholes = (set_share_of(price_table, members, ()) for members in price_table.board.sets.values())
    return [
        (whole.held, growth(whole.stages, scale * BUILDING_BUDGET, 0) / scale / USUAL_RENT)
        for whole in wholes
        if whole.is_site
    ]
