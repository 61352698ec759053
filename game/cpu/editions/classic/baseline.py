"""How `baseline` answers the decisions that only Classic has."""

from game.cpu.baseline.reserves import AFTER_LIFTING, spare
from game.cpu.baseline.trading import accept_or_reject
from game.cpu.view import View
from game.editions.classic.bankruptcy import AwaitRescue
from game.editions.classic.mortgages import ReceiveMortgage
from game.engine.core.moves import Goods, Keep, Lift, Move


def lift_or_keep(view: View) -> Move:
    received = view.pending
    assert isinstance(received, ReceiveMortgage)
    move = Lift(view.seat, received.space)
    lifts = view.quote(move) <= spare(view, AFTER_LIFTING)
    return move if lifts else Keep(view.seat, received.space)


def reply_to_rescue(view: View) -> Move | None:
    """Rescues nobody, and weighs its own rescue like any other offer."""
    pending = view.pending
    assert isinstance(pending, AwaitRescue)
    if pending.offer is None:
        return None
    gets, gives = Goods(cash=pending.bill.amount), pending.offer.goods
    return accept_or_reject(view, pending.offer.player, gets, gives)
