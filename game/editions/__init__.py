"""The editions, by id. Each is a folder with its data and the few steps that only it has."""

from game.editions.registry import ByEdition
from game.engine.core.edition import Edition
from game.engine.core.moves import COMMON_MOVES, Move

EDITIONS = ByEdition[Edition]("rules")

ALL_MOVES: tuple[type[Move], ...] = (
    *COMMON_MOVES,
    *(move for edition in EDITIONS.values() for move in edition.own_moves),
)
"""Every edition's moves, so that one edition's move is refused in another, not unreadable."""
