"""Building when the rivals are coming, and holding cash when the seat's own roll is dangerous."""

from math import fsum

from game.cpu.editions.classic.growth import RESALE
from game.cpu.editions.classic.worth import AMPLE_HOUSES, LEAST_RESERVE, Analysis
from game.cpu.view import View
from game.editions.classic.deeds import Street
from game.engine.core.board import Tax
from game.engine.core.moves import End, Sell

JAILED_MOVES = 0.4
"""The chance that a prisoner moves on the next turn."""
WARY_ROUNDS = 6


def cash_to_keep(analysis: Analysis, site: Street) -> int:
    """The cash to keep back from building. With `times_building`, that is for the next roll."""
    view = analysis.view
    if not analysis.style.times_building:
        return analysis.reserve(view.seat)
    gain, risk, kept = _rounds_gain(analysis, site), 0.0, 0
    for bill, odds in _bills_ahead(analysis):
        risk += odds * (1 - RESALE)
        if risk > gain:
            kept = bill - analysis.holdings(view.seat)[0].spare_credit
            break
    usual = round(analysis.style.caution * analysis.scale * LEAST_RESERVE) + max(0, kept)
    if _has_sold_lately(view):
        return max(usual, analysis.reserve(view.seat))
    return usual


def _has_sold_lately(view: View) -> bool:
    """Whether the seat had to sell buildings a few rounds ago, and so might have to again."""
    turns = 0
    for move in reversed(view.history):
        turns += type(move) is End
        if turns > WARY_ROUNDS * view.seats:
            break
        if type(move) is Sell and move.player == view.seat:
            return True
    return False


def _rounds_gain(analysis: Analysis, site: Street) -> float:
    """What each unit of money built into the set earns before the seat's next turn."""
    view, set_share = analysis.view, analysis.set_share(site.number)
    rivals = [player for player in view.playing() if player != view.seat]
    usual = fsum(analysis.price_table.odds.landings[space] for space in set_share.held)
    visits = (
        fsum(_reach(analysis, rival, space) for rival in rivals for space in set_share.held) / usual
    )
    if analysis.houses_left <= AMPLE_HOUSES:
        # The houses may be gone by the time the rivals come.
        visits = max(visits, len(rivals))
    return visits * set_share.stages[0].payback


def _bills_ahead(analysis: Analysis) -> list[tuple[int, float]]:
    """What the seat's next turn may cost, the worst first, with the odds."""
    view = analysis.view
    bills = {space.number: space.amount for space in analysis.board if isinstance(space, Tax)}
    bills |= {space: view.rent(space) for space in analysis.board.deeds if view.level(space)}
    return sorted(
        ((bill, _reach(analysis, view.seat, s)) for s, bill in bills.items()), reverse=True
    )


def _reach(analysis: Analysis, player: int, space: int) -> float:
    view = analysis.view
    odds = analysis.price_table.odds.reach[view.at(player)][space]
    return odds * (JAILED_MOVES if view.jailed(player) else 1)
