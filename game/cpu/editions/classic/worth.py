"""What a player's deeds and cash are worth together."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from math import fsum
from typing import NamedTuple

from game.cpu.editions.classic.estates import (
    Estate,
    Parcel,
    Spaces,
    Tariff,
    estate_of,
    parcel_of,
    parcels_by_owner,
    tariff_of,
)
from game.cpu.editions.classic.growth import RESALE, growth, paying
from game.cpu.style import Style
from game.cpu.valuation.base import Prospect
from game.cpu.view import View
from game.editions.classic import Classic
from game.editions.classic.deeds import Street

ORDINARY_BUDGET = 1000
PART_SHARES = {(1, 3): 0.04, (2, 3): 0.16, (1, 2): 0.08}
"""By deeds held and deeds in the set: the share of the set's appeal that they carry."""
LEAST_RESERVE = 40
RESERVE_PER_RENT = 0.25
"""The share of the worst rent on the board that is kept in hand."""
BORROWING_COST = 0.15
RUIN_COST = 1.5
"""For each unit of the reserve that not even mortgages would cover."""
AMPLE_HOUSES = 9


class Promise(NamedTuple):
    appeals: Mapping[str, float]
    """By set, what holding it whole adds."""
    parts: Mapping[tuple[str, int], float]
    """By set and streets held, what they are worth for what they may become."""


class Survey:
    """The position as one seat sees it, with each sum worked out at most once."""

    def __init__(self, view: View, style: Style) -> None:
        edition = view.edition
        assert isinstance(edition, Classic)
        self.view = view
        self.style = style
        self.board = view.board
        self.scale = edition.scale
        """Multiplies the sums that this package gives in Classic money."""
        self.rules = edition.rules
        self.construction = edition.construction
        self.tariff = tariff_of(edition.layout, self.construction)
        self.turns = self._turns_ahead()
        self._reserves: dict[int, int] = {}
        self._holdings: dict[tuple[int, Spaces, Spaces], tuple[Estate, int]] = {}
        self._purses: dict[int, int] = {}

    def _turns_ahead(self) -> int:
        if not self.rules.round_limit:
            return self.style.foresight
        rounds = self.rules.round_limit - self.view.round + 1
        return min(self.style.foresight, rounds * (len(self.view.playing()) - 1))

    # What is owned.

    def parcels(self, player: int) -> Mapping[str, Parcel]:
        return self._parcels.get(player, {})

    @cached_property
    def _parcels(self) -> Mapping[int, Mapping[str, Parcel]]:
        view, spaces = self.view, range(len(self.board))
        levels, mortgaged = tuple(map(view.level, spaces)), tuple(filter(view.mortgaged, spaces))
        return parcels_by_owner(self.tariff, view.owners(), levels, mortgaged)

    def parcel(self, space: int) -> Parcel:
        """That which the deed is part of."""
        return self._parcels[self.view.owner(space)][self.board.deeds[space].group]

    def loan(self, space: int) -> int:
        return self.tariff.loans[space]

    def lifting_cost(self, space: int) -> int:
        return self.tariff.lifting_costs[space]

    def purse(self, player: int) -> int:
        """Cash, less what is owed."""
        if player not in self._purses:
            self._purses[player] = self.view.cash(player) - self.view.owes(player)
        return self._purses[player]

    def holdings(
        self, player: int, gained: Sequence[int] = (), lost: Sequence[int] = ()
    ) -> tuple[Estate, int]:
        """The player's estate and purse if these deeds changed hands."""
        key = player, tuple(gained), tuple(lost)
        if key not in self._holdings:
            self._holdings[key] = self._after(*key)
        return self._holdings[key]

    def _after(self, player: int, gained: Spaces, lost: Spaces) -> tuple[Estate, int]:
        parcels, cash = dict(self.parcels(player)), self.purse(player)
        mortgaged = self.view.mortgaged
        for group in dict.fromkeys([self.board.deeds[space].group for space in (*gained, *lost)]):
            before = parcels.pop(group, None)
            kept = [space for space in before.held if space not in lost] if before else []
            held = tuple([s for s in self.board.sets[group] if s in gained or s in kept])
            if held:
                parcels[group] = parcel_of(self.tariff, held, tuple(filter(mortgaged, held)))
            if before:
                cash += before.refund
        if self.rules.transfer_interest:
            cash -= sum([self.lifting_cost(s) - self.loan(s) for s in gained if mortgaged(s)])
        return estate_of(tuple(parcels.values())), cash

    # What it is worth.

    def appeal(self, group: str) -> float:
        return self._promise.appeals[group]

    @cached_property
    def _promise(self) -> Promise:
        budget = self.scale * ORDINARY_BUDGET
        return _promise(self.tariff, self.turns, budget, self.style.optimism, self._supply)

    def reserve(self, player: int) -> int:
        if player not in self._reserves:
            worst = max([rent for owner, rent in self._built_rents if owner != player], default=0)
            usual = self.scale * LEAST_RESERVE + RESERVE_PER_RENT * worst
            caution = self.style.caution if player == self.view.seat else 1
            self._reserves[player] = round(caution * usual)
        return self._reserves[player]

    @cached_property
    def _built_rents(self) -> list[tuple[int, int]]:
        return [
            (self.view.owner(space), deed.rents[level])
            for space, deed in self.board.deeds.items()
            if (level := self.view.level(space)) and isinstance(deed, Street)
        ]

    @cached_property
    def houses_left(self) -> int:
        return self.view.stock("houses")

    @cached_property
    def _supply(self) -> float:
        """A set is worth less when the bank has few houses to put on it."""
        return min(1.0, 0.5 + 0.5 * self.houses_left / AMPLE_HOUSES)

    def prospect(self, player: int, gained: Sequence[int], lost: Sequence[int]) -> Prospect:
        estate, cash = self.holdings(player, gained, lost)
        hopes = fsum([self._promise.parts.get((p.group, len(p.held)), 0) for p in estate.parcels])
        fixed = cash + estate.face + RESALE * estate.built + self.turns * estate.rent + hopes
        ranked = paying(estate.stages, self.turns)
        in_hand, to_come = cash - self.reserve(player), estate.credit + self.view.edition.salary
        supply, optimism, pledges = self._supply, self.style.optimism, estate.pledges

        def worth(added: int) -> float:
            spare, total = in_hand + added, fixed + added
            if ranked:
                total += supply * growth(ranked, spare + to_come, optimism)
            if spare < 0:
                total += BORROWING_COST * spare + RUIN_COST * min(0, spare + pledges)
            return total

        return worth


@lru_cache(maxsize=256)
def _promise(tariff: Tariff, turns: int, budget: int, optimism: float, supply: float) -> Promise:
    def appeal(members: Spaces) -> float:
        whole = parcel_of(tariff, members, ())
        if whole.is_site:
            return supply * growth(paying(whole.stages, turns), budget, optimism)
        return turns * (whole.rent - fsum(tariff.bare_takings(space, 1) for space in members))

    appeals = {group: appeal(members) for group, members in tariff.board.sets.items()}
    parts = {
        (group, held): share * appeals[group]
        for group in appeals
        for (held, size), share in PART_SHARES.items()
        if size == len(tariff.streets(group))
    }
    return Promise(appeals, parts)
