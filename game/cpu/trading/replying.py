"""Answering an offer: accept it, counter a near miss once, or reject it."""

from game.cpu.trading import offer_history
from game.cpu.trading.deal import Deal, face_value
from game.cpu.trading.opinions import judge
from game.cpu.trading.searched_deal import weigh
from game.cpu.valuation.base import Valuation
from game.cpu.view import View
from game.engine.core.moves import Accept, Move, Offer, Reject
from game.engine.rules.trade import OpenOffer


def reply(valuation: Valuation) -> Move:
    view, pending = valuation.view, valuation.view.pending
    assert isinstance(pending, OpenOffer)
    opinion = judge(valuation, pending.offer)
    if opinion.mood >= 0:
        return Accept(valuation.seat)
    if opinion.asking is None or offer_history.has_countered(view):
        return Reject(valuation.seat)
    deal = weigh(valuation, pending.offer)
    counter = deal.offer(_rounded_down(deal, deal.price - opinion.asking))
    at_stake = face_value(valuation, deal.give) + face_value(valuation, deal.take) + abs(deal.price)
    reach = valuation.style.haggling * deal.counter_reach
    near = opinion.asking <= reach * at_stake
    is_new = _improves_on_own_offer(view, counter)
    return counter if near and is_new and view.refusal(counter) is None else Reject(valuation.seat)


def _improves_on_own_offer(view: View, counter: Offer) -> bool:
    """Whether it gives more than the seat has just offered for the same goods, if it has."""
    own = view.history[-2] if len(view.history) > 1 else None
    if not isinstance(own, Offer) or (own.player, own.partner) != (view.seat, counter.partner):
        return True
    if (own.give.deeds, own.take.deeds) != (counter.give.deeds, counter.take.deeds):
        return True
    return counter.give.cash - counter.take.cash > own.give.cash - own.take.cash


def _rounded_down(deal: Deal, price: int) -> int:
    return max(price - price % deal.valuation.unit, -deal.valuation.view.cash(deal.partner))
