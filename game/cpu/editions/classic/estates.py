"""The sums of what a player owns, before any judgement of them.

They depend on nothing but the deeds, which seldom change, so they are cached.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import fsum

from game.cpu.editions.classic.growth import Stage, best_first, stages, takings
from game.cpu.valuation.odds import MEAN_ROLL, LandingOdds, landing_odds
from game.editions.classic.construction import Construction
from game.editions.classic.deeds import Service, Street, Utility
from game.editions.classic.mortgages import lifting_cost, loan
from game.engine.core.board import Board
from game.engine.core.layout import Layout

Spaces = tuple[int, ...]

MOST_RENTS = 30
"""A deed counts for at most so many of its bare rents. No printed price is higher."""


@dataclass(frozen=True, eq=False)
class Tariff:
    """What stays the same throughout a game."""

    board: Board
    construction: Construction
    loans: Mapping[int, int]
    lifting_costs: Mapping[int, int]
    odds: LandingOdds

    def takings(self, street: Street, level: int) -> float:
        return takings(self.odds.landings, street, level)

    def streets(self, group: str) -> list[Street]:
        deeds = map(self.board.deeds.__getitem__, self.board.sets[group])
        return [deed for deed in deeds if isinstance(deed, Street)]

    def face_value(self, space: int) -> int:
        """What a deed counts for apart from its rent: its price, unless that is far too high."""
        deed = self.board.deeds[space]
        if isinstance(deed, Street):
            rent = deed.rents[0]
        else:
            assert isinstance(deed, Service)
            rent = deed.rates[0] * (MEAN_ROLL if isinstance(deed, Utility) else 1)
        return min(deed.price, max(MOST_RENTS * rent, self.lifting_costs[space]))

    def bare_takings(self, space: int, held: int) -> float:
        """From one turn of one rival, with no buildings and so many deeds of its set."""
        deed = self.board[space]
        if isinstance(deed, Street):
            whole = held == len(self.board.sets[deed.group])
            return self.odds.landings[space] * (deed.set_rent if whole else deed.rents[0])
        assert isinstance(deed, Service)
        roll = MEAN_ROLL if isinstance(deed, Utility) else 1
        return self.odds.landings[space] * deed.rates[held - 1] * roll


@dataclass(frozen=True, eq=False, slots=True)
class Parcel:
    """A player's deeds of one set."""

    group: str
    held: Spaces
    face: int
    """Their face values, less the cost of lifting the mortgages."""
    rent: float
    """From one turn of one rival, were nothing mortgaged."""
    credit: int
    """What they could lend to building; negative if their own mortgages come first."""
    idle_rent: float = 0.0
    """The part of the rent that mortgages stop."""
    is_site: bool = False
    """Whether they are a whole set of streets."""
    built: int = 0
    """What their buildings cost."""
    refund: int = 0
    """What the bank would pay for those."""
    room: int = 0
    """For houses."""
    stages: tuple[Stage, ...] = ()


@dataclass(frozen=True, eq=False, slots=True)
class Estate:
    """The totals of a player's parcels."""

    parcels: tuple[Parcel, ...]
    face: int
    rent: float
    idle_rent: float
    credit: int
    pledges: int
    """What the deeds outside its sites would raise."""
    built: int
    room: int
    stages: tuple[Stage, ...]


@lru_cache(maxsize=8)
def tariff_of(layout: Layout, construction: Construction) -> Tariff:
    loans = {space: loan(layout, space) for space in layout.board.deeds}
    costs = {space: lifting_cost(layout, space) for space in layout.board.deeds}
    return Tariff(layout.board, construction, loans, costs, landing_odds(layout))


@lru_cache(maxsize=4096)
def parcel_of(tariff: Tariff, held: Spaces, mortgaged: Spaces, levels: Spaces = ()) -> Parcel:
    group = tariff.board.deeds[held[0]].group
    owing = sum(tariff.lifting_costs[space] for space in mortgaged)
    face = sum(map(tariff.face_value, held)) - owing
    streets, construction = tariff.streets(group), tariff.construction
    if len(held) != len(streets):
        rents = {space: tariff.bare_takings(space, len(held)) for space in held}
        credit = sum(tariff.loans[space] for space in held if space not in mortgaged)
        return Parcel(
            group, held, face, fsum(rents.values()), credit, fsum(rents[s] for s in mortgaged)
        )
    levels, full = levels or (0,) * len(held), construction.houses_per_hotel
    costs = [s.house_price * construction.storeys(n) for s, n in zip(streets, levels, strict=True)]
    return Parcel(
        group,
        held,
        face,
        rent=fsum(map(tariff.takings, streets, levels)),
        credit=-owing,
        is_site=True,
        built=sum(costs),
        refund=sum(cost // 2 for cost in costs),
        room=sum(max(0, full - level) for level in levels),
        stages=stages(tariff.odds.landings, streets, levels, full),
    )


@lru_cache(maxsize=1024)
def estate_of(parcels: tuple[Parcel, ...]) -> Estate:
    return Estate(
        parcels,
        face=sum([parcel.face for parcel in parcels]),
        rent=fsum([parcel.rent for parcel in parcels]),
        idle_rent=fsum([parcel.idle_rent for parcel in parcels]),
        credit=sum([parcel.credit for parcel in parcels]),
        pledges=sum([parcel.credit for parcel in parcels if not parcel.is_site]),
        built=sum([parcel.built for parcel in parcels]),
        room=sum([parcel.room for parcel in parcels]),
        stages=tuple(best_first([stage for parcel in parcels for stage in parcel.stages])),
    )


@lru_cache(maxsize=64)
def parcels_by_owner(
    tariff: Tariff, owners: Spaces, levels: Spaces, mortgaged: Spaces
) -> Mapping[int, Mapping[str, Parcel]]:
    found: dict[int, dict[str, Parcel]] = {}
    for group, members in tariff.board.sets.items():
        for owner in {owners[space] for space in members}:
            held = tuple([space for space in members if owners[space] == owner])
            pledged = tuple([space for space in held if space in mortgaged])
            built = tuple([levels[space] for space in held])
            found.setdefault(owner, {})[group] = parcel_of(tariff, held, pledged, built)
    return found
