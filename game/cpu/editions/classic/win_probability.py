"""The features that predict who will win a game of Classic.

The strongest come from running the game forward on averages: everyone builds with what they
have, pays and collects the mean rent, and builds or sells again.
"""

from collections.abc import Callable, Sequence
from math import fsum, log, sqrt
from typing import NamedTuple

from game.cpu.editions.classic.estates import Estate
from game.cpu.editions.classic.growth import RESALE, growth
from game.cpu.editions.classic.set_potential import SetPotential, set_potentials
from game.cpu.editions.classic.weights import WEIGHTS
from game.cpu.editions.classic.worth import Analysis
from game.cpu.valuation.win_probability import Features, NewOwners, Payments, WinProbability
from game.engine.core.parties import NOBODY

PROJECTED_ROUNDS = (3, 4, 5)
"""The rounds between one building and the next, in the run forward."""
INCOME = 0.15
"""A round's income as a share of the salary, after taxes and cards."""
HOUSES_FREED = 3
"""The houses that it expects to find when the bank has run out."""
HOUSES_SHARE = 0.8
"""The share of a set's building cost that goes on houses; the rest is for hotels."""
HALF_CALM_RENT = 80
"""The mean rent of a turn at which the board is half as calm as at the start."""
SETS = ("brown", "light-blue", "pink", "orange", "red", "yellow", "green", "dark-blue")
_NO_POTENTIAL = SetPotential()


class Projection(NamedTuple):
    """A player's position, as it is projected forward."""

    estate: Estate
    cash: int
    building_cap: float
    """What the bank's houses let the player spend."""
    top_rent: float
    """The rent with all that built."""
    potential: SetPotential
    sets: list[bool]


class ClassicWinProbability(WinProbability):
    weights = WEIGHTS

    def __init__(self, analysis: Analysis) -> None:
        super().__init__(analysis.view.seat)
        self.cash_per_point = 1000 * analysis.scale
        self._analysis = analysis
        self._holdings = {player: analysis.holdings(player) for player in analysis.view.playing()}

    def features(self, new_owners: NewOwners, out: int = NOBODY) -> Callable[[Payments], Features]:
        analysis, owners = self._analysis, list(self._analysis.view.owners())
        holdings = dict(self._holdings)
        for player in holdings.keys() & {*new_owners.values(), *(owners[s] for s in new_owners)}:
            gained = [space for space, owner in new_owners.items() if owner == player]
            lost = [space for space in new_owners if owners[space] == player]
            holdings[player] = analysis.holdings(player, gained, lost)
        if out != NOBODY:
            _, net_cash = holdings.pop(out)
            for heir in holdings.keys() & new_owners.values():
                holdings[heir] = holdings[heir][0], holdings[heir][1] + net_cash
        for space, owner in new_owners.items():
            owners[space] = owner
        potential = set_potentials(analysis.price_table, analysis.scale, tuple(owners))
        projections = {
            player: self._projection(estate, cash, potential.get(player, _NO_POTENTIAL))
            for player, (estate, cash) in holdings.items()
        }

        def after(payments: Payments) -> Features:
            cash = [
                projection.cash + payments.get(player, 0)
                for player, projection in projections.items()
            ]
            return dict(zip(projections, self._read(list(projections.values()), cash), strict=True))

        return after

    def _projection(self, estate: Estate, cash: int, potential: SetPotential) -> Projection:
        houses = self._analysis.houses_left + HOUSES_FREED
        cap = float(sum([cost for _, cost in estate.stages]))
        if estate.room > houses:
            cap *= HOUSES_SHARE * houses / estate.room
        sites = [set_share.group for set_share in estate.set_shares if set_share.is_site]
        top_rent = estate.rent - estate.idle_rent + growth(estate.stages, cap, 0)
        return Projection(
            estate, cash, cap, top_rent, potential, [group in sites for group in SETS]
        )

    def _read(self, projections: list[Projection], cash: list[int]) -> list[Sequence[float]]:
        funds = [
            c + projection.estate.credit for projection, c in zip(projections, cash, strict=True)
        ]
        rents = list(map(_rent, projections, funds))
        ahead = _project(projections, funds, rents, INCOME * self._analysis.view.edition.salary)
        calm = 1 / (1 + fsum(rents) / self._analysis.scale / HALF_CALM_RENT)
        rows = zip(projections, cash, rents, ahead, strict=True)
        return [self._row(*row, calm) for row in rows]

    def _row(
        self, projection: Projection, cash: int, rent: float, ahead: float, calm: float
    ) -> Sequence[float]:
        """One player's features. None depends on having built, so a new set counts as an old one.

        Set potential counts only while the board is calm enough for it to come true.
        """
        estate, potential, scale = projection.estate, projection.potential, self._analysis.scale
        funds, worth = cash + estate.credit, cash + estate.face + estate.built
        liquid, rent = max(0, funds) / scale, rent / scale
        capital = liquid + estate.built / scale
        return (
            log(max(0, worth) / scale + 500),
            log(capital + 300),
            calm * log(capital + 1000),
            log(max(0, funds - projection.building_cap) / scale + 300),
            log(max(0, worth + ahead - funds) / scale + 500),
            log(rent + 10),
            log(projection.top_rent / scale + 30),
            calm * potential.last_for_sale,
            calm * potential.last_held,
            calm * potential.blocking,
            calm * potential.begun,
            calm * potential.best * sqrt(min(liquid, 3000) / 1000) / (1 + rent / 30),
            calm * potential.swaps,
            *projection.sets,
        )


def _project(
    projections: list[Projection], funds: list[int], rents: list[float], income: float
) -> Sequence[float]:
    """Each player's funds after the last leg, counting what has been built with them."""
    ahead: Sequence[float] = funds
    for rounds in PROJECTED_ROUNDS:
        if ahead is not funds:
            rents = list(map(_rent, projections, ahead))
        net, seats = income - fsum(rents), len(projections)
        ahead = [
            had + rounds * (net + seats * rent) for had, rent in zip(ahead, rents, strict=True)
        ]
    return ahead


def _rent(projection: Projection, funds: float) -> float:
    """The rent of one rival's turn, once the funds are built with or the shortfall is raised."""
    estate = projection.estate
    rent = estate.rent - estate.idle_rent
    if funds < 0:
        return rent * max(0.0, 1 + funds / (1 + RESALE * estate.built + estate.face / 8))
    return (
        rent + growth(estate.stages, min(funds, projection.building_cap), 0)
        if estate.stages
        else rent
    )
