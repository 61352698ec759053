"""Building, lifting mortgages, and mortgaging spare deeds in order to build.

It cannot loop: it sells nothing, mortgages only outside its whole sets, and lifts those mortgages
only when no building is wanted, and never in the turn in which it borrowed.
"""

from game.cpu.editions.classic.growth import Stage, level_above, paying
from game.cpu.editions.classic.search import ClassicSearch
from game.cpu.editions.classic.timing import cash_to_keep
from game.cpu.editions.classic.worth import Analysis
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


def next_investment(analysis: Analysis, search: ClassicSearch | None) -> Move | None:
    view = analysis.view
    if not (view.whole_sets(view.seat) or view.mortgages(view.seat)):
        return None
    site = _best_site(analysis)
    move = _lifting(analysis) if site is None else _step_toward(analysis, site, search)
    return move if move and view.refusal(move) is None else None


def site_worth(analysis: Analysis, space: int) -> float:
    street, level = analysis.board[space], analysis.view.level(space)
    assert isinstance(street, Street)
    higher = level_above(level, analysis.construction.houses_per_hotel)
    mean_rent = analysis.price_table.mean_rent
    return analysis.turns * (mean_rent(street, higher) - mean_rent(street, level))


def building_limit(analysis: Analysis, building: str) -> int:
    view, full = analysis.view, analysis.construction.houses_per_hotel
    limits = [
        min(1 + stage.payback, MOST_LIST_PRICES) * street.house_price
        for street, stage in _sites(analysis)
        if (view.level(street.number) >= full) == (building == "hotel")
        and not any(map(view.mortgaged, analysis.board.sets[street.group]))
    ]
    return min(_spare_cash(analysis), int(max(limits, default=0)))


def lifts_on_receipt(analysis: Analysis, space: int) -> bool:
    view = analysis.view
    left = view.cash(view.seat) - analysis.lifting_cost(space) - analysis.reserve(view.seat)
    if analysis.set_share(space).is_site:
        return left >= 0
    return left >= analysis.scale * LIFTING_CUSHION and not _sites(analysis)


def forgone_rent(analysis: Analysis, space: int) -> float:
    """What a mortgage on the deed costs its owner."""
    return analysis.turns * analysis.price_table.mean_bare_rent(
        space, len(analysis.set_share(space).held)
    )


def hoards(analysis: Analysis) -> bool:
    return any(_keeps_houses(analysis, street) for street, _ in _sites(analysis))


def loans(analysis: Analysis) -> list[tuple[Mortgage, int]]:
    """The mortgages that it would take in order to invest, the least missed first."""
    view = analysis.view
    missed = {
        space: forgone_rent(analysis, space) / max(1, analysis.loan(space))
        for set_share in analysis.set_shares(view.seat).values()
        if set_share.credit > 0
        for space in set_share.held
        if not view.mortgaged(space)
    }
    spaces = sorted(missed, key=missed.__getitem__)
    return [(Mortgage(view.seat, s), analysis.loan(s)) for s in spaces if missed[s] < 1]


def _spare_cash(analysis: Analysis) -> int:
    return analysis.net_cash(analysis.view.seat) - analysis.reserve(analysis.view.seat)


def _sites(analysis: Analysis) -> list[tuple[Street, Stage]]:
    """The lowest streets of the seat's whole sets, where building would still pay."""
    level, found = analysis.view.level, []
    for set_share in analysis.set_shares(analysis.view.seat).values():
        if set_share.stages and (ahead := paying(set_share.stages, analysis.turns)):
            lowest, streets = (
                min(map(level, set_share.held)),
                analysis.price_table.streets(set_share.group),
            )
            found += [(street, ahead[0]) for street in streets if level(street.number) == lowest]
    return found


def _best_site(analysis: Analysis) -> Street | None:
    view = analysis.view
    ranked = sorted(
        _sites(analysis), key=lambda site: (-site[1].payback, -site_worth(analysis, site[0].number))
    )
    open_sites = (
        street
        for street, _ in ranked
        if view.refusal(Build(view.seat, street.number)) in _CURED_BY_CASH
        and not _keeps_houses(analysis, street)
        and (view.level(street.number) or analysis.houses_left)
    )
    return next(open_sites, None)


def _keeps_houses(analysis: Analysis, street: Street) -> bool:
    """Whether to hold off a hotel that would hand back houses that a rival is waiting for."""
    view, full = analysis.view, analysis.construction.houses_per_hotel
    if not analysis.style.contests or view.level(street.number) < full:
        return False
    if analysis.houses_left > FEW_HOUSES or HOTEL in map(
        view.level, analysis.board.sets[street.group]
    ):
        return False
    waiting = [player for player in view.playing() if analysis.holdings(player)[0].room]
    # Hoarding with idle cash, or with bare streets of its own, would stall the game.
    idle = view.cash(view.seat) >= analysis.scale * IDLE_CASH
    return bool(waiting) and view.seat not in waiting and not idle


def _step_toward(analysis: Analysis, site: Street, search: ClassicSearch | None) -> Move | None:
    view = analysis.view
    mortgaged_deeds = [space for space in analysis.board.sets[site.group] if view.mortgaged(space)]
    step = Lift(view.seat, mortgaged_deeds[0]) if mortgaged_deeds else Build(view.seat, site.number)
    left = analysis.net_cash(view.seat) - view.quote(step)
    borrows = view.level(site.number) + 1 <= analysis.style.borrows_up_to
    open_to_it = loans(analysis) if borrows else []
    within_reach = left + sum(loan for _, loan in open_to_it)
    kept = cash_to_keep(analysis, site)
    if search and kept <= within_reach and analysis.faces_buildings:
        kept = max(kept, round(analysis.style.caution * search.reserve()))
    if left >= kept:
        return step
    return open_to_it[0][0] if within_reach >= kept else None


def _lifting(analysis: Analysis) -> Move | None:
    view, spare = analysis.view, _spare_cash(analysis) - analysis.scale * LIFTING_CUSHION
    within = [s for s in view.mortgages(view.seat) if analysis.lifting_cost(s) <= spare]
    if not within or offer_history.has_borrowed_this_turn(view):
        return None
    return Lift(
        view.seat,
        max(within, key=lambda s: forgone_rent(analysis, s) / max(1, analysis.lifting_cost(s))),
    )
