"""Rescuing a player who cannot pay, and being rescued."""

from itertools import accumulate

from game.cpu.trading import offer_history
from game.cpu.trading.opinions import profits_from_ruin
from game.cpu.valuation.base import Valuation
from game.cpu.valuation.win_probability import Chances
from game.editions.classic.bankruptcy import AwaitRescue
from game.engine.core.money import Bill
from game.engine.core.moves import Accept, Move, Rescue

Deeds = tuple[int, ...]

RESCUE_PROFIT = 0.5
"""It names more deeds until it gains this share of the debt."""


def rescue(mind: Valuation) -> Move | None:
    view, pending = mind.view, mind.view.pending
    assert isinstance(pending, AwaitRescue)
    if pending.player == mind.seat:
        # Any terms beat leaving the game, and no better offer is sure to follow.
        return Accept(mind.seat)
    if profits_from_ruin(mind, pending.bill) or offer_history.has_offered_rescue(view):
        return None
    spare = view.cash(mind.seat) + sum(loan for _, loan in mind.loans(sparing=()))
    if spare < view.quote(Rescue(mind.seat)):
        return None
    if mind.chances:
        deeds = _best_for_chances(mind, mind.chances, pending.bill)
    else:
        deeds = _fewest_that_pay(mind, pending.bill)
    offer = Rescue(mind.seat, tuple(sorted(deeds)))
    return offer if view.refusal(offer) is None else None


def _gain(mind: Valuation, deeds: Deeds, bill: Bill) -> float:
    return mind.prospect(mind.seat, gained=deeds)(-bill.amount) - mind.standing(mind.seat)


def _ever_more(mind: Valuation, bill: Bill) -> list[Deeds]:
    """The debtor's best share of a set, then the best two, and so on."""
    view = mind.view
    shares = (
        tuple(s for s in members if view.owner(s) == bill.player)
        for members in view.board.sets.values()
    )
    return list(accumulate(sorted(filter(None, shares), key=lambda s: -_gain(mind, s, bill))))


def _fewest_that_pay(mind: Valuation, bill: Bill) -> Deeds:
    """The fewest of the debtor's best deeds that repay a rescue well; none if all do not."""
    named: Deeds = ()
    for named in _ever_more(mind, bill):
        if _gain(mind, named, bill) >= RESCUE_PROFIT * bill.amount:
            break
    return named if _gain(mind, named, bill) > 0 else ()


def _best_for_chances(mind: Valuation, chances: Chances, bill: Bill) -> Deeds:
    """A rescue at a loss may still beat seeing the estate go to the leader."""
    estate = dict.fromkeys(mind.view.deeds_of(bill.player), mind.view.heir(bill))
    paid = {mind.seat: -bill.amount, bill.creditor: bill.amount}
    if bill.creditor == mind.seat:
        paid = {}

    def edge(deeds: Deeds) -> float:
        if not deeds:
            return chances.edge(estate, out=bill.player)({})
        return chances.edge(dict.fromkeys(deeds, mind.seat))(paid)

    return max([(), *_ever_more(mind, bill)], key=edge)
