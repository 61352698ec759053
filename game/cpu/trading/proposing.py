"""Whether to look for a deal now, and which one to propose."""

from itertools import islice

from game.cpu.trading import offer_history
from game.cpu.trading.proposer import Proposer
from game.cpu.trading.sifting import Sifter
from game.cpu.valuation.base import Valuation
from game.engine.core.moves import Build, Lift, Mortgage, Offer

USUAL_RIVALS = 3
IDLE_LOOKS = 0.3
"""The share of its turns on which a seat that searches looks again at deeds that have not moved."""


def proposal(valuation: Valuation) -> Offer | None:
    """The best offer that the seat can pay for as it stands, if it has one worth making."""
    view, style = valuation.view, valuation.style
    if not offer_history.may_offer(view, style.deals_a_turn) or _has_looked(valuation):
        return None
    keenness = valuation.trade_frequency * style.initiative
    if valuation.search and not offer_history.deeds_moved_lately(view):
        keenness = min(1, keenness) * IDLE_LOOKS
    if view.chance().fraction() >= keenness or not view.partners():
        return None
    # At a large table each swap takes longer to weigh.
    breadth = style.breadth * USUAL_RIVALS // max(USUAL_RIVALS, len(valuation.rivals))
    if search := valuation.search:
        return Sifter(search).best_offer(breadth)
    proposer = Proposer(valuation)
    plans = filter(None, map(proposer.plan, islice(proposer.swaps(), breadth)))
    moves = (
        deal.offer(price)
        for _, deal, price in sorted(plans, key=lambda plan: -plan.gain)
        if deal.merit(price) >= 0
    )
    return next((move for move in moves if view.refusal(move) is None), None)


def _has_looked(valuation: Valuation) -> bool:
    """Whether it has looked for a deal already: it invests only after finding none."""
    investments = Build, Lift, Mortgage
    return any(
        type(m) in investments and m.player == valuation.seat for m in valuation.view.history[-1:]
    )
