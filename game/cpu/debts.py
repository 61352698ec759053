"""Raising money for a debt."""

from game.cpu.trading.distress import distress_sale
from game.cpu.valuation.base import Valuation
from game.engine.core.moves import Bankrupt, Mortgage, Move, Sell
from game.engine.rules.debt import Debt


def raise_or_give_up(valuation: Valuation) -> Move:
    view, debt = valuation.view, valuation.view.pending
    assert isinstance(debt, Debt)
    if view.refusal(Bankrupt(valuation.seat)) is None:
        search = valuation.search
        return (search and distress_sale(search, debt.bill)) or Bankrupt(valuation.seat)
    missing = debt.bill.amount - view.cash(valuation.seat)
    moves = _legal(valuation, Mortgage) or _legal(valuation, Sell)
    return min(
        moves, key=lambda move: valuation.harm(move) / max(1, min(view.quote(move), missing))
    )


def _legal(valuation: Valuation, kind: type[Mortgage | Sell]) -> list[Move]:
    moves = (kind(valuation.seat, space) for space in valuation.view.deeds_of(valuation.seat))
    return [move for move in moves if valuation.view.refusal(move) is None]
