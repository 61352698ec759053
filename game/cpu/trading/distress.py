"""Selling deeds to stay in the game, for a seat that the bank can no longer save."""

from collections.abc import Iterator
from itertools import accumulate

from game.cpu.search.base import Search
from game.cpu.trading import offer_history
from game.cpu.trading.deal import Deal
from game.cpu.valuation.base import Valuation
from game.cpu.valuation.rounding import least
from game.engine.core.money import Bill
from game.engine.core.moves import NOTHING, Goods, Offer


def distress_sale(search: Search, bill: Bill) -> Offer | None:
    """The best sale that covers the debt. Each rival is asked once, and the heir never."""
    view = search.view
    spared = {view.heir(bill), *offer_history.approached_since_roll(view)}
    offers = [
        offer
        for partner in view.partners()
        if partner not in spared
        for offer in _sales(search.valuation, partner)
        if view.refusal(offer) is None
    ]
    return max(
        offers,
        key=lambda offer: search.trade_shifts(offer, search.sifting_play_outs)[0].after,
        default=None,
    )


def _sales(valuation: Valuation, partner: int) -> Iterator[Offer]:
    """Its share of each set, and ever more shares together, at the most that they should fetch."""
    view = valuation.view
    held = (
        tuple(s for s in each if view.owner(s) == view.seat) for each in view.board.sets.values()
    )
    shares = list(filter(None, held))
    for deeds in dict.fromkeys([*shares, *accumulate(shares)]):
        deal = Deal(valuation, partner, Goods(sorted(deeds)), NOTHING)
        price = _best_price(deal)
        if price is not None and deal.within_bounds(price):
            yield deal.offer(price)


def _best_price(deal: Deal) -> int | None:
    cash, unit = deal.valuation.view.cash(deal.partner), deal.valuation.unit
    return least(lambda price: deal.their_merit(price) >= 0, -cash, -unit, unit)
