"""Buying from the bank: at the list price, at auction, and when buildings are scarce."""

from game.cpu.valuation.base import Valuation
from game.cpu.valuation.rounding import most, rounded
from game.cpu.valuation.win_probability import Chances
from game.engine.core.moves import Bid, Buy, Contest, Decline, Drop, Move
from game.engine.rules.auction import Auction
from game.engine.rules.contest import Request
from game.engine.rules.purchase import DeedLot, OfferDeed

RUNGS = (0.4, 0.6, 0.75, 0.9, 1.0)
"""Its only bids, as shares of the way from the opening bid to its limit."""
BLOCKING = 0.5
"""A rival who is denied a deed may get another, so only this share of the denial counts."""


def buy_or_decline(mind: Valuation) -> Move:
    view, pending, buy = mind.view, mind.view.pending, Buy(mind.seat)
    assert isinstance(pending, OfferDeed)
    wanted = view.refusal(buy) is None and view.quote(buy) <= deed_limit(mind, pending.space)
    return buy if wanted and not mind.prefers_auction(pending.space) else Decline(mind.seat)


def bid_or_drop(mind: Valuation) -> Move | None:
    auction = mind.view.pending
    assert isinstance(auction, Auction)
    if auction.player == mind.seat:
        return None
    lot, opening = auction.lot, auction.bidding.opening
    if isinstance(lot, DeedLot):
        limit = _bidding_limit(mind, lot.space)
    else:
        limit = mind.building_limit(lot.what)
    limit -= limit % mind.unit
    for share in RUNGS:
        bid = Bid(mind.seat, rounded(opening + share * (limit - opening), mind.unit))
        if bid.amount <= limit and mind.view.refusal(bid) is None:
            return bid
    # With the game at stake, an odd sum is worth bidding too.
    last = Bid(mind.seat, (mind.winning_price(lot.space) or 0) if isinstance(lot, DeedLot) else 0)
    return last if mind.view.refusal(last) is None else Drop(mind.seat)


def contest(mind: Valuation) -> Move | None:
    request, move = mind.view.pending, Contest(mind.seat)
    assert isinstance(request, Request)
    wanted = mind.building_limit(request.building) >= mind.view.quote(move)
    return move if mind.style.contests and wanted else None


def _bidding_limit(mind: Valuation, space: int) -> int:
    daring = mind.style.daring if mind.winning_price(space) is None else 1
    limit = int(daring * deed_limit(mind, space))
    return min(limit, mind.bid_ceiling(), mind.view.budget(mind.seat))


def deed_limit(mind: Valuation, space: int) -> int:
    """The most to pay the bank for a deed, counting what it would do for a rival."""
    if (winning := mind.winning_price(space)) is not None:
        return winning
    if mind.chances:
        return _limit_by_chances(mind, mind.chances, space)
    owning = mind.prospect(mind.seat, gained=(space,))
    without = mind.standing(mind.seat) - BLOCKING * mind.rivalry * _threat(mind, space)
    without -= mind.fondness((space,))
    budget = mind.view.budget(mind.seat)
    return most(lambda price: owning(-price) >= without, 0, budget, mind.unit) or 0


def _limit_by_chances(mind: Valuation, chances: Chances, space: int) -> int:
    """It bids on while owning the deed beats letting the likeliest rival have it at that price."""
    view, seat, liking = mind.view, mind.seat, mind.fondness((space,))
    bidding = [rival for rival in mind.rivals if rival in view.asked()] or mind.rivals
    gain, _, rival = max((_gain(mind, r, space), view.cash(r), r) for r in bidding)
    their_most = max(0, min(view.budget(rival), view.board.deeds[space].price + int(gain)))
    mine, theirs = chances.edge({space: seat}), chances.edge({space: rival})

    def bearable(price: int) -> bool:
        return mine({seat: -price}) + liking >= theirs({rival: -min(price, their_most)})

    return most(bearable, 0, view.budget(seat), mind.unit) or 0


def _gain(mind: Valuation, player: int, space: int) -> float:
    """From buying the deed at its price."""
    price = mind.view.board.deeds[space].price
    return mind.prospect(player, gained=(space,))(-price) - mind.standing(player)


def _threat(mind: Valuation, space: int) -> float:
    """The most that a rival with a use for it would gain by buying the deed."""
    return max([0.0, *(_gain(mind, rival, space) for rival in mind.contenders(space))])
