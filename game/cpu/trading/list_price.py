"""Dealing with players who go by the printed prices, as most beginners do."""

from game.cpu.search.partners import is_at_list
from game.cpu.trading.deal import completed_sets, face_value
from game.cpu.trading.offer_history import PastOffer
from game.cpu.valuation.base import Swap, Valuation
from game.engine.core.board import Board
from game.engine.core.moves import Goods


def dealers_at_list(board: Board, past_offers: list[PastOffer]) -> dict[int, bool]:
    """Whether each player who has had an offer at the list prices took every one.

    A refusal made to anyone counts, so nobody is troubled with such an offer twice.
    """
    found: dict[int, bool] = {}
    for past in past_offers:
        if found.get(past.offer.partner, True) and is_at_list(board, past.offer):
            found[past.offer.partner] = past.taken
    return found


def looks_fair(valuation: Valuation, swap: Swap) -> bool:
    """Whether a beginner would agree: a colour's last deed goes only for another's."""

    def gains_colour(player: int, gained: tuple[int, ...], lost: tuple[int, ...]) -> bool:
        board, groups = valuation.view.board, completed_sets(valuation.view, player, gained, lost)
        return any(board.deeds[board.sets[group][0]].in_colour_set for group in groups)

    mine = gains_colour(valuation.seat, swap.take, swap.give)
    return not mine or gains_colour(swap.partner, swap.give, swap.take)


def list_price(valuation: Valuation, swap: Swap) -> int:
    even = face_value(valuation, Goods(swap.take)) - face_value(valuation, Goods(swap.give))
    price = max(even, -valuation.view.cash(swap.partner))
    return price + -price % valuation.view.edition.smallest_sum
