"""Selling deeds to stay in the game, for a seat that the bank can no longer save."""

from collections.abc import Iterator
from itertools import accumulate

from game.cpu.search.base import Search
from game.cpu.trading import offer_history
from game.cpu.trading.searched_deal import SearchedDeal
from game.cpu.valuation.rounding import least
from game.engine.core.money import Bill
from game.engine.core.moves import NOTHING, Goods, Offer


def distress_sale(search: Search, bill: Bill) -> Offer | None:
    """The best sale that covers the debt. Each rival is asked once, and the heir never."""
    view = search.view
    spared = {view.heir(bill), *offer_history.approached_since_roll(view)}
    sales = [
        (deal, price)
        for partner in view.partners()
        if partner not in spared
        for deal, price in _sales(search, partner)
        if view.refusal(deal.offer(price)) is None
    ]
    sales.sort(key=lambda sale: -sale[0].advantage(sale[1], search.sifting_play_outs))
    best = sales[: search.shortlist]
    return next((deal.offer(price) for deal, price in best if deal.merit(price) >= 0), None)


def _sales(search: Search, partner: int) -> Iterator[tuple[SearchedDeal, int]]:
    """Its share of each set, and ever more shares together, at the most that they should fetch."""
    view = search.view
    held = (
        tuple(s for s in each if view.owner(s) == view.seat) for each in view.board.sets.values()
    )
    shares = list(filter(None, held))
    for deeds in dict.fromkeys([*shares, *accumulate(shares)]):
        deal = SearchedDeal(search, partner, Goods(sorted(deeds)), NOTHING)
        price = _best_price(deal)
        if price is not None and deal.within_bounds(price):
            yield deal, price


def _best_price(deal: SearchedDeal) -> int | None:
    cash, unit = deal.valuation.view.cash(deal.partner), deal.valuation.unit
    return least(lambda price: deal.their_merit(price) >= 0, -cash, -unit, unit)
