"""Dealing with players who go by the printed prices, as most beginners do."""

from game.cpu.trading.deal import completed_sets, face_value
from game.cpu.trading.offer_history import Haggle
from game.cpu.valuation.base import Swap, Valuation
from game.engine.core.board import Board
from game.engine.core.moves import Goods, Offer


def dealers_at_list(board: Board, haggles: list[Haggle]) -> dict[int, bool]:
    """For each player who has had an offer at the printed prices: did they take every one?

    A refusal made to anyone counts, so nobody is troubled with such an offer twice.
    """
    found: dict[int, bool] = {}
    for offer, _, _, taken in haggles:
        if found.get(offer.partner, True) and _is_at_list(board, offer):
            found[offer.partner] = taken
    return found


def _is_at_list(board: Board, offer: Offer) -> bool:
    """The moves do not show which deeds were mortgaged then, so any may have been."""
    balances = {offer.give.cash - offer.take.cash}
    for sign, goods in ((1, offer.give), (-1, offer.take)):
        for space in goods.deeds:
            price = board.deeds[space].price
            values = sign * price, sign * (price - price // 2)
            balances = {balance + value for balance in balances for value in values}
    return 0 in balances


def looks_fair(mind: Valuation, swap: Swap) -> bool:
    """Even a beginner gives up the last of a colour only for the last of another."""

    def gains_colour(player: int, gained: tuple[int, ...], lost: tuple[int, ...]) -> bool:
        board, groups = mind.view.board, completed_sets(mind.view, player, gained, lost)
        return any(board.deeds[board.sets[group][0]].in_colour_set for group in groups)

    mine = gains_colour(mind.seat, swap.take, swap.give)
    return not mine or gains_colour(swap.partner, swap.give, swap.take)


def list_price(mind: Valuation, swap: Swap) -> int:
    even = face_value(mind, Goods(swap.take)) - face_value(mind, Goods(swap.give))
    price = max(even, -mind.view.cash(swap.partner))
    return price + -price % mind.view.edition.smallest_sum
