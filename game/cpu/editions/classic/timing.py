"""Building when the rivals are coming, and holding cash when the seat's own roll is dangerous."""

from math import fsum

from game.cpu.editions.classic.growth import RESALE
from game.cpu.editions.classic.worth import AMPLE_HOUSES, LEAST_RESERVE, Survey
from game.editions.classic.deeds import Street
from game.engine.core.board import Tax

JAILED_MOVES = 0.4
"""The chance that a prisoner moves on the next turn."""


def cash_to_keep(survey: Survey, site: Street) -> int:
    """A building can be put up in any later round, so only this round's gain and risk count."""
    view = survey.view
    if not survey.style.times_building:
        return survey.reserve(view.seat)
    gain, risk, kept = _rounds_gain(survey, site), 0.0, 0
    for bill, odds in _bills_ahead(survey):
        risk += odds * (1 - RESALE)
        if risk > gain:
            kept = bill - survey.holdings(view.seat)[0].pledges
            break
    return round(survey.style.caution * survey.scale * LEAST_RESERVE) + max(0, kept)


def _rounds_gain(survey: Survey, site: Street) -> float:
    """What each unit of money built into the set earns before the seat's next turn."""
    view, parcel = survey.view, survey.parcel(site.number)
    rivals = [player for player in view.playing() if player != view.seat]
    usual = fsum(survey.tariff.odds.landings[space] for space in parcel.held)
    visits = fsum(_reach(survey, rival, space) for rival in rivals for space in parcel.held) / usual
    if survey.houses_left <= AMPLE_HOUSES:
        # The houses may be gone by the time the rivals come.
        visits = max(visits, len(rivals))
    return visits * parcel.stages[0].payback


def _bills_ahead(survey: Survey) -> list[tuple[int, float]]:
    """What the seat's next turn may cost, the worst first, with the odds."""
    view = survey.view
    bills = {space.number: space.amount for space in survey.board if isinstance(space, Tax)}
    bills |= {space: view.rent(space) for space in survey.board.deeds if view.level(space)}
    return sorted(((bill, _reach(survey, view.seat, s)) for s, bill in bills.items()), reverse=True)


def _reach(survey: Survey, player: int, space: int) -> float:
    view = survey.view
    odds = survey.tariff.odds.reach[view.at(player)][space]
    return odds * (JAILED_MOVES if view.jailed(player) else 1)
