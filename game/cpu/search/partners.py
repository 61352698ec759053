"""How the other players deal, read from the moves so far."""

from collections import Counter
from collections.abc import Sequence

from game.cpu.view import View
from game.engine.core.board import Board
from game.engine.core.moves import Accept, End, Move, Offer, Reject

STALLED_ROUND = 50
"""The round after which a game is taken to be waiting for a deal."""
REFUSALS = 3
"""The refusals in a row that mark a holdout."""
RECALL = 3000
"""The moves that a seat looks back over for offers: hours of play, yet read in a moment."""


def earlier_turns(history: Sequence[Move]) -> Sequence[Move]:
    """The moves before this turn. Going by these, a seat judges a draft as it will the offer."""
    moves = history[-RECALL:]
    ends = (index for index in reversed(range(len(moves))) if type(moves[index]) is End)
    return moves[: next(ends, 0)]


def holdouts(moves: Sequence[Move]) -> frozenset[int]:
    """The players who have kept refusing to part with deeds, and have not offered one since."""
    refusals = Counter[int]()
    offer = None
    for move in moves:
        if type(move) is Offer:
            offer = move
            if offer.give.deeds:
                refusals[offer.player] = 0
        elif offer is not None:
            if type(move) is Reject and offer.take.deeds:
                refusals[offer.partner] += 1
            elif type(move) is Accept and offer.take.deeds:
                refusals[offer.partner] = 0
            offer = None
    return frozenset(player for player, count in refusals.items() if count >= REFUSALS)


def takes_fair_offers(view: View) -> dict[int, bool]:
    """Whether each player whom the seat has offered what is fair in money has always taken it.

    A counter-offer asks for more than that, and the printed prices are often less.
    """
    found, moves = dict[int, bool](), earlier_turns(view.history)
    for before, move, answer in zip(moves, moves[1:], moves[2:], strict=False):
        if type(move) is Offer and move.player == view.seat and type(before) is not Offer:
            if type(answer) is Accept:
                found.setdefault(move.partner, True)
            elif not is_at_list(view.board, move):
                found[move.partner] = False
    return found


def is_at_list(board: Board, offer: Offer) -> bool:
    """Whether an offer was even at list prices, with any of its deeds perhaps mortgaged then."""
    balances = {offer.give.cash - offer.take.cash}
    for sign, goods in ((1, offer.give), (-1, offer.take)):
        for space in goods.deeds:
            price = board.deeds[space].price
            values = sign * price, sign * (price - price // 2)
            balances = {balance + value for balance in balances for value in values}
    return 0 in balances
