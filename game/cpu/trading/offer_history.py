"""What a seat has already said, read from the moves so far, so that it never nags."""

import math
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from game.cpu.search.partners import RECALL
from game.cpu.valuation.base import Swap
from game.cpu.view import View
from game.engine.core.moves import (
    Accept,
    Bankrupt,
    Bid,
    Buy,
    End,
    Mortgage,
    Move,
    Offer,
    Reject,
    Rescue,
    Roll,
)

QUIET_ROUNDS = 2
"""How long a player is left alone for each refusal in a row."""
LONGEST_QUIET = 12
LATELY = 3
"""In rounds."""


class PastOffer(NamedTuple):
    """An offer, and what came of it."""

    offer: Offer
    turns_ago: int
    agreed: bool
    """Whether it led to a deal, perhaps after counter-offers."""
    taken: bool
    """Whether it was accepted as it stood."""


class Rejection(NamedTuple):
    offer: Offer
    rounds_ago: float


def _since(view: View, kind: type[Move]) -> Iterator[Move]:
    return takewhile(lambda move: not isinstance(move, kind), reversed(view.history))


def may_offer(view: View, deals_a_turn: int) -> bool:
    """Whether the seat may make an offer: the turn's first, or one after a deal was struck."""
    moves = list(_since(view, End))
    offers = sum(isinstance(move, Offer) and move.player == view.seat for move in moves)
    return not offers or (offers < deals_a_turn and Reject not in map(type, moves))


def has_borrowed_this_turn(view: View) -> bool:
    return any(type(move) is Mortgage and move.player == view.seat for move in _since(view, End))


def has_offered_rescue(view: View) -> bool:
    moves = _since(view, Bankrupt)
    return any(isinstance(move, Rescue) and move.player == view.seat for move in moves)


def approached_since_roll(view: View) -> set[int]:
    """The players to whom the seat has made an offer since the dice were last thrown."""
    moves = _since(view, Roll)
    return {move.partner for move in moves if isinstance(move, Offer) and move.player == view.seat}


def has_countered(view: View) -> bool:
    """Whether the seat has made a counter-offer in the negotiation that is going on."""
    negotiation = list(takewhile(lambda move: isinstance(move, Offer), reversed(view.history)))
    return any(move.player == view.seat for move in negotiation[:-1])


def deeds_moved_lately(view: View) -> bool:
    """Whether a deed may have changed hands in the last few rounds."""
    turns = 0
    for move in reversed(view.history):
        if type(move) in (Buy, Bid, Accept, Bankrupt):
            return True
        turns += type(move) is End
        if turns >= LATELY * len(view.playing()):
            return False
    return True


def deal_just_struck(view: View) -> bool:
    return any(isinstance(move, Accept) for move in _since(view, Roll))


def past_offers(view: View) -> list[PastOffer]:
    """Everyone's offers, the latest first."""
    found, turns = list[PastOffer](), 0
    answer: type[Move] = Reject
    countered = False
    for move in reversed(view.history[-RECALL:]):
        if type(move) is Offer:
            agreed = answer is Accept
            found.append(PastOffer(move, turns, agreed, agreed and not countered))
            countered = True
        else:
            answer, countered = type(move), False
            turns += answer is End
    return found


class Rejections:
    """The seat's offers that came to nothing, by partner, the latest first."""

    def __init__(self, view: View, past_offers: list[PastOffer]) -> None:
        self._all: dict[int, list[Rejection]] = {}
        self._in_a_row: dict[int, int] = {}
        self._silences: dict[int, float] = {}
        dealt_since, seats = set[int](), len(view.playing())
        for offer, turns_ago, agreed, _ in past_offers:
            if offer.player != view.seat:
                continue
            self._silences.setdefault(offer.partner, turns_ago / seats)
            if agreed:
                dealt_since.add(offer.partner)
                continue
            self._all.setdefault(offer.partner, []).append(Rejection(offer, turns_ago / seats))
            if offer.partner not in dealt_since:
                self._in_a_row[offer.partner] = self._in_a_row.get(offer.partner, 0) + 1

    def silence(self, partner: int) -> float:
        """The rounds since the seat last made the partner an offer."""
        return self._silences.get(partner, math.inf)

    def may_approach(self, partner: int) -> bool:
        quiet = min(LONGEST_QUIET, QUIET_ROUNDS * self._in_a_row.get(partner, 0))
        return self.silence(partner) >= quiet

    def asking_for(self, swap: Swap) -> list[Rejection]:
        return [r for r in self._all.get(swap.partner, ()) if r.offer.take.deeds == swap.take]
