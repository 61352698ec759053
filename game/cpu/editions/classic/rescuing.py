"""Rescuing a player who cannot pay, and being rescued."""

from itertools import accumulate

from game.cpu.search.base import Search, Shift
from game.cpu.trading import offer_history
from game.cpu.trading.opinions import profits_from_ruin
from game.cpu.valuation.base import Valuation
from game.editions.classic.bankruptcy import AwaitRescue
from game.engine.core.money import Bill
from game.engine.core.moves import Accept, Gavel, Move, Reject, Rescue

Deeds = tuple[int, ...]

RESCUE_PROFIT = 0.5
"""The share of the debt that it wants to gain; it names more deeds until it does."""


def rescue(valuation: Valuation) -> Move | None:
    view, pending = valuation.view, valuation.view.pending
    assert isinstance(pending, AwaitRescue)
    if pending.player == valuation.seat:
        assert pending.offer is not None
        # Any terms beat leaving the game, and no better offer is sure to follow.
        is_robbed = valuation.search and _only_serves_rescuer(valuation.search, pending.offer)
        return Reject(valuation.seat) if is_robbed else Accept(valuation.seat)
    if profits_from_ruin(valuation, pending.bill) or offer_history.has_offered_rescue(view):
        return None
    spare = view.cash(valuation.seat) + sum(loan for _, loan in valuation.loans())
    if spare < view.quote(Rescue(valuation.seat)):
        return None
    if valuation.search:
        return _searched_rescue(valuation.search, pending.bill)
    deeds = _fewest_that_pay(valuation, pending.bill)
    offer = Rescue(valuation.seat, tuple(sorted(deeds)))
    return offer if view.refusal(offer) is None else None


def _only_serves_rescuer(search: Search, offer: Rescue) -> bool:
    """Whether the seat would be left too little of a chance for what the rescuer gains."""
    rescued, ruined = search.imagine(), search.imagine()
    rescued.apply(Accept(search.seat))
    ruined.apply(Gavel())
    before, after = search.chances(ruined), search.chances(rescued)
    mine, theirs = (Shift(before[seat], after[seat]) for seat in (search.seat, offer.player))
    return mine.net_of(theirs, search.valuation.style.fair_share).after + search.edge < 0


def _searched_rescue(search: Search, bill: Bill) -> Rescue | None:
    """The rescue that most raises its chance, if any beats letting the debtor go out."""
    bundles = _growing_bundles(search.valuation, bill)
    offers = (Rescue(search.seat, tuple(sorted(deeds))) for deeds in bundles)
    best, most = None, search.chance_after(Gavel()) + search.edge
    for offer in (offer for offer in offers if search.view.refusal(offer) is None):
        game = search.imagine()
        game.apply(offer)
        game.apply(Accept(bill.player))
        if (chance := search.chance(game)) > most:
            best, most = offer, chance
    return best


def _gain(valuation: Valuation, deeds: Deeds, bill: Bill) -> float:
    return valuation.worth_after(valuation.seat, gained=deeds)(-bill.amount) - valuation.worth_now(
        valuation.seat
    )


def _growing_bundles(valuation: Valuation, bill: Bill) -> list[Deeds]:
    """The debtor's best share of a set, then the best two, and so on."""
    view = valuation.view
    shares = (
        tuple(s for s in members if view.owner(s) == bill.player)
        for members in view.board.sets.values()
    )
    return list(accumulate(sorted(filter(None, shares), key=lambda s: -_gain(valuation, s, bill))))


def _fewest_that_pay(valuation: Valuation, bill: Bill) -> Deeds:
    """The fewest of the debtor's best deeds that repay a rescue well; none if all do not."""
    named: Deeds = ()
    for named in _growing_bundles(valuation, bill):
        if _gain(valuation, named, bill) >= RESCUE_PROFIT * bill.amount:
            break
    return named if _gain(valuation, named, bill) > 0 else ()
