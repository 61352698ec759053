"""Raising money for a debt."""

from game.cpu.valuation.base import Valuation
from game.engine.core.moves import Bankrupt, Mortgage, Move, Sell
from game.engine.rules.debt import Debt


def raise_or_give_up(mind: Valuation) -> Move:
    view, debt = mind.view, mind.view.pending
    assert isinstance(debt, Debt)
    if view.refusal(Bankrupt(mind.seat)) is None:
        return Bankrupt(mind.seat)
    missing = debt.bill.amount - view.cash(mind.seat)
    moves = _legal(mind, Mortgage) or _legal(mind, Sell)
    return min(moves, key=lambda move: mind.harm(move) / max(1, min(view.quote(move), missing)))


def _legal(mind: Valuation, kind: type[Mortgage | Sell]) -> list[Move]:
    moves = (kind(mind.seat, space) for space in mind.view.deeds_of(mind.seat))
    return [move for move in moves if mind.view.refusal(move) is None]
