"""The editions, by id. Each is a folder with its data and the few steps that only it has."""

from game.editions.classic import Classic
from game.editions.inventors import Inventors
from game.editions.passport import Passport
from game.editions.tour import Tour
from game.editions.world import World
from game.engine.core.edition import Edition
from game.engine.core.moves import COMMON_MOVES, Move

EDITIONS: dict[str, type[Edition]] = {
    edition.id: edition for edition in (Classic, World, Passport, Tour, Inventors)
}

ALL_MOVES: tuple[type[Move], ...] = (
    *COMMON_MOVES,
    *(move for edition in EDITIONS.values() for move in edition.own_moves),
)
"""One edition's move is refused in another, not unreadable."""
