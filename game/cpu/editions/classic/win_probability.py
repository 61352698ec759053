"""The signs of who will win a game of Classic.

The strongest come from running the game forward on averages: everyone builds with what they
have, pays and collects the mean rent, and builds or sells again.
"""

from collections.abc import Callable, Sequence
from math import fsum, log, sqrt
from typing import NamedTuple

from game.cpu.editions.classic.estates import Estate
from game.cpu.editions.classic.growth import RESALE, growth
from game.cpu.editions.classic.set_potential import Hopes, hopes_of
from game.cpu.editions.classic.weights import WEIGHTS
from game.cpu.editions.classic.worth import Survey
from game.cpu.valuation.win_probability import Chances, Handover, Payments, Signs
from game.engine.core.parties import NOBODY

LEGS = (3, 4, 5)
"""The rounds between one building and the next, in the run forward."""
INCOME = 0.15
"""In a round, as a share of the salary, after taxes and cards."""
HOUSES_FREED = 3
"""Those that it expects to find when the bank has run out."""
HOUSES_SHARE = 0.8
"""Of the cost of building a set to the top; the rest is for hotels."""
STORMY_RENT = 80
"""The mean rent of a turn at which the board is half as calm as at the start."""
SETS = ("brown", "light-blue", "pink", "orange", "red", "yellow", "green", "dark-blue")
_NO_HOPES = Hopes()


class Runner(NamedTuple):
    """A player in the run forward."""

    estate: Estate
    cash: int
    building_cap: float
    """What the bank's houses let the player spend."""
    top_rent: float
    """With all that built."""
    hopes: Hopes
    sets: list[bool]


class ClassicChances(Chances):
    weights = WEIGHTS

    def __init__(self, survey: Survey) -> None:
        super().__init__(survey.view.seat)
        self.stake = 1000 * survey.scale
        self._survey = survey
        self._holdings = {player: survey.holdings(player) for player in survey.view.playing()}

    def signs(self, handover: Handover, out: int = NOBODY) -> Callable[[Payments], Signs]:
        survey, owners = self._survey, list(self._survey.view.owners())
        holdings = dict(self._holdings)
        for player in holdings.keys() & {*handover.values(), *(owners[s] for s in handover)}:
            gained = [space for space, owner in handover.items() if owner == player]
            lost = [space for space in handover if owners[space] == player]
            holdings[player] = survey.holdings(player, gained, lost)
        if out != NOBODY:
            _, purse = holdings.pop(out)
            for heir in holdings.keys() & handover.values():
                holdings[heir] = holdings[heir][0], holdings[heir][1] + purse
        for space, owner in handover.items():
            owners[space] = owner
        hopes = hopes_of(survey.tariff, survey.scale, tuple(owners))
        runners = {
            player: self._runner(estate, cash, hopes.get(player, _NO_HOPES))
            for player, (estate, cash) in holdings.items()
        }

        def after(payments: Payments) -> Signs:
            cash = [runner.cash + payments.get(player, 0) for player, runner in runners.items()]
            return dict(zip(runners, self._read(list(runners.values()), cash), strict=True))

        return after

    def _runner(self, estate: Estate, cash: int, hopes: Hopes) -> Runner:
        houses = self._survey.houses_left + HOUSES_FREED
        cap = float(sum([cost for _, cost in estate.stages]))
        if estate.room > houses:
            cap *= HOUSES_SHARE * houses / estate.room
        sites = [parcel.group for parcel in estate.parcels if parcel.is_site]
        top_rent = estate.rent - estate.idle_rent + growth(estate.stages, cap, 0)
        return Runner(estate, cash, cap, top_rent, hopes, [group in sites for group in SETS])

    def _read(self, runners: list[Runner], cash: list[int]) -> list[Sequence[float]]:
        funds = [c + runner.estate.credit for runner, c in zip(runners, cash, strict=True)]
        rents = list(map(_rent, runners, funds))
        ahead = _run_forward(runners, funds, rents, INCOME * self._survey.view.edition.salary)
        calm = 1 / (1 + fsum(rents) / self._survey.scale / STORMY_RENT)
        rows = zip(runners, cash, rents, ahead, strict=True)
        return [self._row(*row, calm) for row in rows]

    def _row(
        self, runner: Runner, cash: int, rent: float, ahead: float, calm: float
    ) -> Sequence[float]:
        """None depends on whether the player has yet built, so a new set counts as an old one.

        Hopes count only while the board is calm enough for them to come true.
        """
        estate, hopes, scale = runner.estate, runner.hopes, self._survey.scale
        funds, worth = cash + estate.credit, cash + estate.face + estate.built
        liquid, rent = max(0, funds) / scale, rent / scale
        capital = liquid + estate.built / scale
        return (
            log(max(0, worth) / scale + 500),
            log(capital + 300),
            calm * log(capital + 1000),
            log(max(0, funds - runner.building_cap) / scale + 300),
            log(max(0, worth + ahead - funds) / scale + 500),
            log(rent + 10),
            log(runner.top_rent / scale + 30),
            calm * hopes.last_for_sale,
            calm * hopes.last_held,
            calm * hopes.blocking,
            calm * hopes.begun,
            calm * hopes.best * sqrt(min(liquid, 3000) / 1000) / (1 + rent / 30),
            calm * hopes.swaps,
            *runner.sets,
        )


def _run_forward(
    runners: list[Runner], funds: list[int], rents: list[float], income: float
) -> Sequence[float]:
    """Each player's funds after the last leg, counting what has been built with them."""
    ahead: Sequence[float] = funds
    for rounds in LEGS:
        if ahead is not funds:
            rents = list(map(_rent, runners, ahead))
        net, seats = income - fsum(rents), len(runners)
        ahead = [
            had + rounds * (net + seats * rent) for had, rent in zip(ahead, rents, strict=True)
        ]
    return ahead


def _rent(runner: Runner, funds: float) -> float:
    """From one turn of one rival, once the funds are built with or the shortfall is raised."""
    estate = runner.estate
    rent = estate.rent - estate.idle_rent
    if funds < 0:
        return rent * max(0.0, 1 + funds / (1 + RESALE * estate.built + estate.face / 8))
    return (
        rent + growth(estate.stages, min(funds, runner.building_cap), 0) if estate.stages else rent
    )
