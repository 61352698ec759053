"""Who does not sell, read from the moves so far."""

from collections import Counter
from collections.abc import Sequence

from game.engine.core.moves import Accept, Move, Offer, Reject

REFUSALS = 3
"""The refusals in a row that mark a holdout."""
RECALL = 3000
"""The moves that it looks back over."""


def holdouts(history: Sequence[Move]) -> frozenset[int]:
    """The players who have kept refusing to part with deeds since they last did so."""
    refusals = Counter[int]()
    offer = None
    for move in history[-RECALL:]:
        if type(move) is Offer:
            offer = move
        elif offer is not None:
            if type(move) is Reject and offer.take.deeds:
                refusals[offer.partner] += 1
            elif type(move) is Accept:
                for giver, goods in ((offer.player, offer.give), (offer.partner, offer.take)):
                    if goods.deeds:
                        refusals[giver] = 0
            offer = None
    return frozenset(player for player, count in refusals.items() if count >= REFUSALS)
