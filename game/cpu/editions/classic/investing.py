"""Building, lifting mortgages, and mortgaging spare deeds in order to build.

It cannot loop: it sells nothing, mortgages only outside its whole sets, and lifts those mortgages
only when no building is wanted, and never in the turn in which it borrowed.
"""

from collections.abc import Sequence

from game.cpu.editions.classic.growth import Stage, level_above, paying
from game.cpu.editions.classic.timing import cash_to_keep
from game.cpu.editions.classic.worth import Survey
from game.cpu.trading import offer_history
from game.editions.classic.deeds import HOTEL, Street
from game.engine.core.moves import Build, Lift, Mortgage, Move
from game.engine.core.refusals import Refusal

LIFTING_CUSHION = 150
FEW_HOUSES = 4
IDLE_CASH = 3000
MOST_LIST_PRICES = 3
"""The most that it bids for a building."""

_CURED_BY_CASH = (None, Refusal.NOT_ENOUGH_CASH, Refusal.SET_MORTGAGED)


def next_investment(survey: Survey) -> Move | None:
    view = survey.view
    if not (view.whole_sets(view.seat) or view.mortgages(view.seat)):
        return None
    site = _best_site(survey)
    move = _lifting(survey) if site is None else _step_toward(survey, site)
    return move if move and view.refusal(move) is None else None


def site_worth(survey: Survey, space: int) -> float:
    street, level = survey.board[space], survey.view.level(space)
    assert isinstance(street, Street)
    higher = level_above(level, survey.construction.houses_per_hotel)
    takings = survey.tariff.takings
    return survey.turns * (takings(street, higher) - takings(street, level))


def building_limit(survey: Survey, building: str) -> int:
    view, full = survey.view, survey.construction.houses_per_hotel
    limits = [
        min(1 + stage.payback, MOST_LIST_PRICES) * street.house_price
        for street, stage in _sites(survey)
        if (view.level(street.number) >= full) == (building == "hotel")
        and not any(map(view.mortgaged, survey.board.sets[street.group]))
    ]
    return min(_spare_cash(survey), int(max(limits, default=0)))


def lifts_on_receipt(survey: Survey, space: int) -> bool:
    view = survey.view
    left = view.cash(view.seat) - survey.lifting_cost(space) - survey.reserve(view.seat)
    if survey.parcel(space).is_site:
        return left >= 0
    return left >= survey.scale * LIFTING_CUSHION and not _sites(survey)


def forgone_rent(survey: Survey, space: int) -> float:
    """What a mortgage on the deed costs its owner."""
    return survey.turns * survey.tariff.bare_takings(space, len(survey.parcel(space).held))


def hoards(survey: Survey) -> bool:
    return any(_keeps_houses(survey, street) for street, _ in _sites(survey))


def loans(survey: Survey, sparing: Sequence[int] = ()) -> list[tuple[Mortgage, int]]:
    """The mortgages that it would take in order to invest, the least missed first."""
    view = survey.view
    missed = {
        space: forgone_rent(survey, space) / max(1, survey.loan(space))
        for parcel in survey.parcels(view.seat).values()
        if parcel.credit > 0
        for space in parcel.held
        if not view.mortgaged(space) and space not in sparing
    }
    spaces = sorted(missed, key=missed.__getitem__)
    return [(Mortgage(view.seat, s), survey.loan(s)) for s in spaces if missed[s] < 1]


def _spare_cash(survey: Survey) -> int:
    return survey.purse(survey.view.seat) - survey.reserve(survey.view.seat)


def _sites(survey: Survey) -> list[tuple[Street, Stage]]:
    """The lowest streets of the seat's whole sets, where building would still pay."""
    level, found = survey.view.level, []
    for parcel in survey.parcels(survey.view.seat).values():
        if parcel.stages and (ahead := paying(parcel.stages, survey.turns)):
            lowest, streets = min(map(level, parcel.held)), survey.tariff.streets(parcel.group)
            found += [(street, ahead[0]) for street in streets if level(street.number) == lowest]
    return found


def _best_site(survey: Survey) -> Street | None:
    view = survey.view
    ranked = sorted(
        _sites(survey), key=lambda site: (-site[1].payback, -site_worth(survey, site[0].number))
    )
    open_sites = (
        street
        for street, _ in ranked
        if view.refusal(Build(view.seat, street.number)) in _CURED_BY_CASH
        and not _keeps_houses(survey, street)
        and (view.level(street.number) or survey.houses_left)
    )
    return next(open_sites, None)


def _keeps_houses(survey: Survey, street: Street) -> bool:
    """A hotel would hand back houses that a rival is waiting for."""
    view, full = survey.view, survey.construction.houses_per_hotel
    if not survey.style.contests or view.level(street.number) < full:
        return False
    if survey.houses_left > FEW_HOUSES or HOTEL in map(view.level, survey.board.sets[street.group]):
        return False
    waiting = [player for player in view.playing() if survey.holdings(player)[0].room]
    # Hoarding with idle cash, or with bare streets of its own, would stall the game.
    idle = view.cash(view.seat) >= survey.scale * IDLE_CASH
    return bool(waiting) and view.seat not in waiting and not idle


def _step_toward(survey: Survey, site: Street) -> Move | None:
    view = survey.view
    pledged = [space for space in survey.board.sets[site.group] if view.mortgaged(space)]
    step = Lift(view.seat, pledged[0]) if pledged else Build(view.seat, site.number)
    missing = view.quote(step) + cash_to_keep(survey, site) - survey.purse(view.seat)
    if missing <= 0:
        return step
    if view.level(site.number) + 1 > survey.style.borrows_up_to:
        return None
    open_to_it = loans(survey)
    return open_to_it[0][0] if sum(loan for _, loan in open_to_it) >= missing else None


def _lifting(survey: Survey) -> Move | None:
    view, spare = survey.view, _spare_cash(survey) - survey.scale * LIFTING_CUSHION
    within = [s for s in view.mortgages(view.seat) if survey.lifting_cost(s) <= spare]
    if not within or offer_history.has_borrowed_this_turn(view):
        return None
    return Lift(
        view.seat,
        max(within, key=lambda s: forgone_rent(survey, s) / max(1, survey.lifting_cost(s))),
    )
