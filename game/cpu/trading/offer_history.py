"""What a seat has already said, read from the moves so far, so that it never nags."""

import math
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from game.cpu.valuation.base import Swap
from game.cpu.view import View
from game.engine.core.moves import (
    Accept,
    Bankrupt,
    End,
    Mortgage,
    Move,
    Offer,
    Reject,
    Rescue,
    Roll,
)

QUIET_ROUNDS = 2
"""A player who has refused is left alone this long for each refusal in a row."""
LONGEST_QUIET = 12
RECALL = 3000
"""The moves that it looks back over for refusals: hours of play, yet read within a frame."""


class Haggle(NamedTuple):
    """An offer, and what came of it."""

    offer: Offer
    turns_ago: int
    agreed: bool
    """Whether it led to a deal, perhaps after counter-offers."""
    taken: bool
    """Whether it was accepted as it stood."""


class Rebuff(NamedTuple):
    offer: Offer
    rounds_ago: float


def _since(view: View, kind: type[Move]) -> Iterator[Move]:
    return takewhile(lambda move: not isinstance(move, kind), reversed(view.history))


def may_offer(view: View, deals_a_turn: int) -> bool:
    """Only a deal that was struck may be followed by another offer in the same turn."""
    moves = list(_since(view, End))
    offers = sum(isinstance(move, Offer) and move.player == view.seat for move in moves)
    return not offers or (offers < deals_a_turn and Reject not in map(type, moves))


def has_borrowed_this_turn(view: View) -> bool:
    return any(type(move) is Mortgage and move.player == view.seat for move in _since(view, End))


def has_offered_rescue(view: View) -> bool:
    moves = _since(view, Bankrupt)
    return any(isinstance(move, Rescue) and move.player == view.seat for move in moves)


def has_countered(view: View) -> bool:
    """In the haggle that is going on; its first offer is no counter."""
    haggle = list(takewhile(lambda move: isinstance(move, Offer), reversed(view.history)))
    return any(move.player == view.seat for move in haggle[:-1])


def deal_just_struck(view: View) -> bool:
    return any(isinstance(move, Accept) for move in _since(view, Roll))


def haggles(view: View) -> list[Haggle]:
    """Everyone's offers, the latest first."""
    found, turns = list[Haggle](), 0
    answer: type[Move] = Reject
    countered = False
    for move in reversed(view.history[-RECALL:]):
        if type(move) is Offer:
            agreed = answer is Accept
            found.append(Haggle(move, turns, agreed, agreed and not countered))
            countered = True
        else:
            answer, countered = type(move), False
            turns += answer is End
    return found


class Rebuffs:
    """The seat's offers that came to nothing, by partner, the latest first."""

    def __init__(self, view: View, haggles: list[Haggle]) -> None:
        self._all: dict[int, list[Rebuff]] = {}
        self._in_a_row: dict[int, int] = {}
        self._silences: dict[int, float] = {}
        dealt_since, seats = set[int](), len(view.playing())
        for offer, turns_ago, agreed, _ in haggles:
            if offer.player != view.seat:
                continue
            self._silences.setdefault(offer.partner, turns_ago / seats)
            if agreed:
                dealt_since.add(offer.partner)
                continue
            self._all.setdefault(offer.partner, []).append(Rebuff(offer, turns_ago / seats))
            if offer.partner not in dealt_since:
                self._in_a_row[offer.partner] = self._in_a_row.get(offer.partner, 0) + 1

    def silence(self, partner: int) -> float:
        """The rounds since the seat last made the partner an offer."""
        return self._silences.get(partner, math.inf)

    def may_approach(self, partner: int) -> bool:
        quiet = min(LONGEST_QUIET, QUIET_ROUNDS * self._in_a_row.get(partner, 0))
        return self.silence(partner) >= quiet

    def asking_for(self, swap: Swap) -> list[Rebuff]:
        return [r for r in self._all.get(swap.partner, ()) if r.offer.take.deeds == swap.take]
