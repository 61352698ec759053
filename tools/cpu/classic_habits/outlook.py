"""A practised player's rough count of who is winning at Classic, in Classic money."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from game import View
from tools.cpu.classic_habits.player import COLOURS, RAILROADS, Deeds, house_price, price

RENTS = dict(zip(COLOURS, (50, 60, 61, 35, 64, 19, 71, 6), strict=True))
"""What a colour with three houses a street earns from one roll."""
RENT_CURVE = (0.07, 0.14, 0.39, 1, 1.3, 1.6, 1.6)
"""The share of that which it earns, by houses a street."""
PROMISE = dict(zip(COLOURS, (1.2, 1, 1.05, 0.9, 1, 0.8, 0.8, 0.25), strict=True))
"""How good it is to hold a part of a colour."""


class Site(NamedTuple):
    members: Deeds
    houses: int
    lifting: float


class Estate(NamedTuple):
    loans: float
    built: float
    rent: float
    promise: float
    sites: list[Site]


class Outlook:
    def __init__(self, view: View) -> None:
        self.view, self.scale = view, view.edition.scale
        self.cash = {p: (view.cash(p) - view.owes(p)) / self.scale for p in view.playing()}
        self.estates = {player: self._estate(view.owners(), player) for player in self.cash}
        self.chances = _chances(self.estates, self.cash)

    def gains(self, partner: int, give: Deeds, take: Deeds) -> Callable[[int], tuple[float, float]]:
        """What a deal adds to the seat's chance and the partner's, by the cash that it pays."""
        view, me = self.view, self.view.seat
        owners = [
            partner if s in give else me if s in take else p for s, p in enumerate(view.owners())
        ]
        estates = self.estates | {player: self._estate(owners, player) for player in (me, partner)}
        mine = self.cash[me] - 0.05 * self._price(take, mortgaged=True)
        theirs = self.cash[partner] - 0.05 * self._price(give, mortgaged=True)

        def at(paid: int) -> tuple[float, float]:
            cash = {me: mine - paid / self.scale, partner: theirs + paid / self.scale}
            after = _chances(estates, self.cash | cash)
            return after[me] - self.chances[me], after[partner] - self.chances[partner]

        return at

    def _price(self, deeds: Sequence[int], mortgaged: bool) -> float:
        view = self.view
        return price(view, (s for s in deeds if view.mortgaged(s) == mortgaged)) / self.scale

    def _estate(self, owners: Sequence[int], player: int) -> Estate:
        view, sites = self.view, []
        loans = built = rent = promise = 0.0
        for members in view.board.sets.values():
            if not (held := [space for space in members if owners[space] == player]):
                continue
            if members in COLOURS and len(held) == len(members):
                houses = sum(view.level(space) for space in held if view.owner(space) == player)
                built += houses * house_price(members) + 0.15 * price(view, held) / self.scale
                sites.append(Site(members, houses, 0.55 * self._price(held, mortgaged=True)))
                continue
            loans += self._price(held, mortgaged=False) / 2
            if members == RAILROADS:
                rent += sum(0.2 if view.mortgaged(s) else 0.4 for s in held) * 2 ** len(held)
            else:
                rent += self._price(held, mortgaged=False) / 500
            if members in COLOURS:
                is_scattered = len({owners[space] for space in members}) > 2
                nearness = 0.33 if is_scattered else 0.6 if len(held) == len(members) - 1 else 0.42
                promise += PROMISE[members] * nearness
        sites.sort(
            key=lambda site: (not site.houses, site.lifting > 0, COLOURS.index(site.members))
        )
        return Estate(loans, built, rent, promise, sites)


def _rent_soon(estate: Estate, cash: float) -> float:
    """The rent a roll, once its means and one salary have gone into houses."""
    budget, rent = cash + estate.loans + 200, estate.rent
    for members, houses, lifting in estate.sites:
        if budget > lifting:
            more = max(0, min(4 * len(members) - houses, (budget - lifting) / house_price(members)))
            budget -= lifting + more * house_price(members)
        elif lifting:
            continue
        else:
            more = 0
        whole, part = divmod((houses + more) / len(members), 1)
        low, high = RENT_CURVE[int(whole) : int(whole) + 2]
        rent += RENTS[members] * (low + part * (high - low))
    return rent


def _chances(estates: Mapping[int, Estate], cash: Mapping[int, float]) -> dict[int, float]:
    rents = {player: _rent_soon(estate, cash[player]) for player, estate in estates.items()}
    calm = 60 / (60 + sum(rents.values()))
    odds = {
        player: max(30, cash[player] + estate.loans + estate.built + 300) ** 1.6
        * (rents[player] + 18) ** 1.5
        * 2 ** (1.1 * calm * estate.promise)
        for player, estate in estates.items()
    }
    total = sum(odds.values())
    return {player: each / total for player, each in odds.items()}
