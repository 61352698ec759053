"""Selling inventions just before buying the last one, so as to win the final count."""

from collections.abc import Iterator
from itertools import accumulate

from game.cpu.search.base import Search
from game.cpu.trading.deal import Deal
from game.cpu.trading.offer_history import approached_since_roll
from game.cpu.valuation.base import Valuation
from game.cpu.valuation.rounding import least
from game.editions.inventors import inventions_left
from game.engine.core.game import Game
from game.engine.core.moves import NOTHING, Goods, Offer
from game.engine.rules.auction import lap_refusal
from game.engine.rules.deeds import hand_over
from game.engine.rules.purchase import OfferDeed
from game.engine.rules.trade import exchange

DISCOUNT = 4
"""The round sums by which it asks less than a buyer should pay, to be sure of the sale."""
MOST_SALES = 3
"""A table allows a seat no more offers in a turn."""


def closing_sale(search: Search) -> Offer | None:
    """The first of the sales after which the seat buys the last invention and wins, if any do.

    The seat must have an invention on offer. It asks each rival only once.
    """
    game, view, plan = search.imagine(), search.view, list[Offer]()
    if inventions_left(game) != 1 or lap_refusal(game, view.seat):
        return None
    asked = approached_since_roll(view)
    partners = [partner for partner in view.partners() if partner not in asked]
    sales = [offer for partner in partners for offer in _sales(search.valuation, partner)]
    while len(plan) + len(asked) < MOST_SALES:
        legal = [offer for offer in sales if game.refusal(offer) is None]
        if not legal:
            break
        # Any win is as good as another, and the smaller sales come first.
        plan.append(min(legal, key=lambda offer: _shortfall(_after(game, offer))))
        game = _after(game, plan[-1])
        if not _shortfall(game):
            return plan[0]
        sales = [offer for offer in sales if offer.partner != plan[-1].partner]
    return None


def _shortfall(game: Game) -> int:
    """What the player who is offered the last invention lacks to buy it and win outright."""
    offer, after, score = game.pending, game.copy(), game.edition.score
    assert isinstance(offer, OfferDeed)
    buyer = offer.player
    hand_over(after, {offer.space: buyer})
    lead = score(after, buyer) - max(score(after, rival) for rival in game.others(buyer))
    return max(0, game.board.deeds[offer.space].price - min(lead - 1, game.players[buyer].cash))


def _after(game: Game, offer: Offer) -> Game:
    game = game.copy()
    exchange(game, offer)
    return game


def _sales(valuation: Valuation, partner: int) -> Iterator[Offer]:
    """Each invention, and ever more together, at a little under what the partner should pay."""
    view, unit = valuation.view, valuation.unit
    held = sorted(view.deeds_of(view.seat), key=lambda space: (view.level(space), space))
    singles = [(space,) for space in held]
    for deeds in dict.fromkeys([*singles, *accumulate(singles), *accumulate(singles[::-1])]):
        deal = Deal(valuation, partner, Goods(sorted(deeds)), NOTHING)
        if (price := _best_price(deal)) is not None:
            yield deal.offer(price + DISCOUNT * unit)


def _best_price(deal: Deal) -> int | None:
    cash, unit = deal.valuation.view.cash(deal.partner), deal.valuation.unit
    return least(lambda price: deal.their_merit(price) >= 0, -cash, -(DISCOUNT + 1) * unit, unit)
