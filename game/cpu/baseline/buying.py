"""Buying from the bank, at the printed price or at auction."""

from game.cpu.baseline.reserves import AFTER_BIDDING, AFTER_BUYING, spare
from game.cpu.baseline.sets import completes
from game.cpu.view import View
from game.engine.core.moves import Bid, Build, Buy, Decline, Drop, Move
from game.engine.rules.auction import Auction, Lot
from game.engine.rules.purchase import OfferDeed

RAISE = 10


def buy_deed(view: View) -> Move:
    offer = view.pending
    assert isinstance(offer, OfferDeed)
    return buy_leaving(view, 0 if completes(view, view.seat, (offer.space,)) else AFTER_BUYING)


def buy_leaving(view: View, reserve: int) -> Move:
    buy = Buy(view.seat)
    wanted = view.quote(buy) <= spare(view, reserve) and view.refusal(buy) is None
    return buy if wanted else Decline(view.seat)


def bid(view: View) -> Move | None:
    auction = view.pending
    assert isinstance(auction, Auction)
    if auction.player == view.seat:
        return None
    move = Bid(view.seat, max(auction.high_bid + RAISE * view.edition.scale, auction.least_bid))
    limit = min(_printed_price(view, auction.lot), spare(view, AFTER_BIDDING))
    return move if move.amount <= limit and view.refusal(move) is None else Drop(view.seat)


def _printed_price(view: View, lot: Lot) -> int:
    if lot.what == "deed":
        return view.board.deeds[lot.space].price
    return view.quote(Build(view.seat, lot.space))
