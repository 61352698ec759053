"""The one swap that it offers, and the offers that it takes."""

from collections.abc import Sequence

from game.cpu.baseline.sets import completes, in_whole_set
from game.cpu.view import View
from game.engine.core.moves import Accept, End, Goods, Move, Offer, Reject
from game.engine.rules.trade import OpenOffer

JAIL_CARD_WORTH = 50


def propose(view: View, swaps: Sequence[Offer]) -> Move | None:
    if _has_offered(view):
        return None
    return next((offer for offer in swaps if view.refusal(offer) is None), None)


def _has_offered(view: View) -> bool:
    """Whether the seat has made an offer in this turn."""
    for move in reversed(view.history):
        if move.player == view.seat and isinstance(move, Offer | End):
            return isinstance(move, Offer)
    return False


def reply(view: View) -> Move:
    pending = view.pending
    assert isinstance(pending, OpenOffer)
    offer = pending.offer
    return accept_or_reject(view, offer.player, gets=offer.give, gives=offer.take)


def accept_or_reject(view: View, partner: int, gets: Goods, gives: Goods) -> Move:
    fair = _worth(view, gets) >= _worth(view, gives)
    breaks_set = any(in_whole_set(view, space) for space in gives.deeds)
    theirs = completes(view, partner, gives.deeds, gets.deeds)
    mine = completes(view, view.seat, gets.deeds, gives.deeds)
    accepts = fair and not breaks_set and (mine or not theirs)
    return Accept(view.seat) if accepts else Reject(view.seat)


def _worth(view: View, goods: Goods) -> int:
    deeds = view.board.deeds
    prices = sum(deeds[space].price // (2 if view.mortgaged(space) else 1) for space in goods.deeds)
    return prices + goods.cash + goods.jail_cards * JAIL_CARD_WORTH * view.edition.scale
