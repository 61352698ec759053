"""The sums of what a player owns, before any judgement of them.

They depend on nothing but the deeds, which seldom change, so they are cached.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import fsum

from game.cpu.editions.classic.growth import Stage, best_first, mean_rent, stages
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
class PriceTable:
    """The prices and landing odds that stay the same throughout a game."""

    board: Board
    construction: Construction
    loans: Mapping[int, int]
    lifting_costs: Mapping[int, int]
    odds: LandingOdds

    def mean_rent(self, street: Street, level: int) -> float:
        return mean_rent(self.odds.landings, street, level)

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

    def mean_bare_rent(self, space: int, held: int) -> float:
        """The mean rent of one rival's turn, with no buildings and so many deeds of its set."""
        deed = self.board[space]
        if isinstance(deed, Street):
            whole = held == len(self.board.sets[deed.group])
            return self.odds.landings[space] * (deed.set_rent if whole else deed.rents[0])
        assert isinstance(deed, Service)
        roll = MEAN_ROLL if isinstance(deed, Utility) else 1
        return self.odds.landings[space] * deed.rates[held - 1] * roll


@dataclass(frozen=True, eq=False, slots=True)
class SetShare:
    """A player's deeds of one set."""

    group: str
    held: Spaces
    face: int
    """Their face values, less the cost of lifting the mortgages."""
    rent: float
    """The mean rent of one rival's turn, were nothing mortgaged."""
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
    """How many more houses they take."""
    stages: tuple[Stage, ...] = ()


@dataclass(frozen=True, eq=False, slots=True)
class Estate:
    """The totals of a player's shares of sets."""

    set_shares: tuple[SetShare, ...]
    face: int
    rent: float
    idle_rent: float
    credit: int
    spare_credit: int
    """What the deeds outside its sites would raise."""
    built: int
    room: int
    stages: tuple[Stage, ...]


@lru_cache(maxsize=8)
def price_table_of(layout: Layout, construction: Construction) -> PriceTable:
    loans = {space: loan(layout, space) for space in layout.board.deeds}
    costs = {space: lifting_cost(layout, space) for space in layout.board.deeds}
    return PriceTable(layout.board, construction, loans, costs, landing_odds(layout))


@lru_cache(maxsize=4096)
def set_share_of(
    price_table: PriceTable, held: Spaces, mortgaged: Spaces, levels: Spaces = ()
) -> SetShare:
    group = price_table.board.deeds[held[0]].group
    owing = sum(price_table.lifting_costs[space] for space in mortgaged)
    face = sum(map(price_table.face_value, held)) - owing
    streets, construction = price_table.streets(group), price_table.construction
    if len(held) != len(streets):
        rents = {space: price_table.mean_bare_rent(space, len(held)) for space in held}
        credit = sum(price_table.loans[space] for space in held if space not in mortgaged)
        return SetShare(
            group, held, face, fsum(rents.values()), credit, fsum(rents[s] for s in mortgaged)
        )
    levels, full = levels or (0,) * len(held), construction.houses_per_hotel
    costs = [
        s.house_price * construction.houses_paid(n) for s, n in zip(streets, levels, strict=True)
    ]
    return SetShare(
        group,
        held,
        face,
        rent=fsum(map(price_table.mean_rent, streets, levels)),
        credit=-owing,
        is_site=True,
        built=sum(costs),
        refund=sum(cost // 2 for cost in costs),
        room=sum(max(0, full - level) for level in levels),
        stages=stages(price_table.odds.landings, streets, levels, full),
    )


@lru_cache(maxsize=1024)
def estate_of(set_shares: tuple[SetShare, ...]) -> Estate:
    return Estate(
        set_shares,
        face=sum([set_share.face for set_share in set_shares]),
        rent=fsum([set_share.rent for set_share in set_shares]),
        idle_rent=fsum([set_share.idle_rent for set_share in set_shares]),
        credit=sum([set_share.credit for set_share in set_shares]),
        spare_credit=sum([set_share.credit for set_share in set_shares if not set_share.is_site]),
        built=sum([set_share.built for set_share in set_shares]),
        room=sum([set_share.room for set_share in set_shares]),
        stages=tuple(best_first([stage for set_share in set_shares for stage in set_share.stages])),
    )


@lru_cache(maxsize=64)
def set_shares_by_owner(
    price_table: PriceTable, owners: Spaces, levels: Spaces, mortgaged: Spaces
) -> Mapping[int, Mapping[str, SetShare]]:
    found: dict[int, dict[str, SetShare]] = {}
    for group, members in price_table.board.sets.items():
        for owner in {owners[space] for space in members}:
            held = tuple([space for space in members if owners[space] == owner])
            mortgaged_deeds = tuple([space for space in held if space in mortgaged])
            built = tuple([levels[space] for space in held])
            found.setdefault(owner, {})[group] = set_share_of(
                price_table, held, mortgaged_deeds, built
            )
    return found
