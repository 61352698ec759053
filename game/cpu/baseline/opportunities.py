"""What the deeds, as they are held, let a seat build on and swap."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations

from game.cpu.baseline.sets import colour_sets
from game.engine.core.board import Board
from game.engine.core.moves import Goods, Offer
from game.engine.core.parties import BANK


@dataclass(frozen=True, slots=True)
class Opportunities:
    sets: list[tuple[int, ...]]
    """The sets that it holds whole, dearest first."""
    swaps: list[Offer]
    """The swaps that give both sides a set."""


@lru_cache(maxsize=32)
def opportunities(board: Board, owners: tuple[int, ...], seat: int) -> Opportunities:
    """What a seat can build on and swap. Cached, since deeds seldom change hands."""
    sets, needs = [], []
    for members in colour_sets(board):
        holders = [owners[space] for space in members]
        if holders.count(seat) == len(members):
            sets.append(members)
        elif seat in holders and BANK not in holders:
            needs += [
                (player, space)
                for player in dict.fromkeys(holders)
                if holders.count(player) == len(members) - 1
                for space in members
                if owners[space] != player
            ]
    swaps = [
        _even_swap(board, seat, partner, given, taken)
        for (player, taken), (partner, given) in permutations(needs, 2)
        if player == seat == owners[given] and partner == owners[taken]
        if given not in board.set_of(taken)
    ]
    return Opportunities(sets[::-1], swaps)


def _even_swap(board: Board, player: int, partner: int, given: int, taken: int) -> Offer:
    owed = board.deeds[taken].price - board.deeds[given].price
    return Offer(player, partner, Goods((given,), max(owed, 0)), Goods((taken,), max(-owed, 0)))
