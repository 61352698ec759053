"""Copies of a game that keep none of its secrets and share nothing that can be changed."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter
from types import MappingProxyType
from typing import Any, TypeVar, overload

from game.engine.core.edition import Edition
from game.engine.core.game import Game
from game.engine.core.moves import Move
from game.engine.core.rng import Rng

T = TypeVar("T")


class History(Sequence[Move]):
    """The moves so far, each handed out as a copy."""

    __slots__ = ("_moves",)

    def __init__(self, moves: Sequence[Move]) -> None:
        self._moves = moves

    def __len__(self) -> int:
        return len(self._moves)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if isinstance(index, slice):
            return [_deep_copy(move) for move in self._moves[index]]
        return _deep_copy(self._moves[index])

    def __iter__(self) -> Iterator[Move]:
        return map(_deep_copy, self._moves)


def sealed_copy(game: Game) -> Game:
    """A copy whose decks lie in alphabetical order, and whose dice are always the same."""
    clone = game.copy()
    clone.edition = _sealed_edition(game.edition)
    clone.board, clone.dice = clone.edition.board, Rng(0)
    for deck, cards in game.decks.items():
        clone.decks[deck] = tuple(sorted(cards, key=attrgetter("id")))
    clone.stack = [_deep_copy(step) for step in game.stack]
    clone.pending, clone.extra = _deep_copy(game.pending), _deep_copy(game.extra)
    clone.unclaimed = tuple(map(_deep_copy, game.unclaimed))
    return clone


@lru_cache(maxsize=1)
def _sealed_edition(edition: Edition) -> Edition:
    clone: Any = copy(edition)
    clone.decks, clone.actions = MappingProxyType(edition.decks), MappingProxyType(edition.actions)
    clone.board = board = copy(clone.board)
    board.deeds, board.sets = MappingProxyType(board.deeds), MappingProxyType(board.sets)
    clone.layout = replace(edition.layout, board=board, decks=clone.decks)
    sealed: Edition = clone
    return sealed


def _deep_copy(value: T) -> T:
    """A deep copy of a dataclass; `deepcopy` is too slow to call for every question."""
    fields = getattr(value, "__match_args__", None)
    if fields is None:
        return copy(value) if isinstance(value, dict) else value
    return type(value)(*[_deep_copy(getattr(value, field)) for field in fields])
