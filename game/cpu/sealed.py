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
from game.engine.core.rng import Stream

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
            return [_detached(move) for move in self._moves[index]]
        return _detached(self._moves[index])

    def __iter__(self) -> Iterator[Move]:
        return map(_detached, self._moves)


def sealed_copy(game: Game) -> Game:
    """Its decks lie in alphabetical order, and its dice are always the same."""
    twin = game.copy()
    twin.edition = _sealed_edition(game.edition)
    twin.board, twin.dice = twin.edition.board, Stream(0)
    for deck, cards in game.decks.items():
        twin.decks[deck] = tuple(sorted(cards, key=attrgetter("id")))
    twin.stack = [_detached(step) for step in game.stack]
    twin.pending, twin.extra = _detached(game.pending), _detached(game.extra)
    twin.unclaimed = tuple(map(_detached, game.unclaimed))
    return twin


@lru_cache(maxsize=1)
def _sealed_edition(edition: Edition) -> Edition:
    twin: Any = copy(edition)
    twin.decks, twin.actions = MappingProxyType(edition.decks), MappingProxyType(edition.actions)
    twin.board = board = copy(twin.board)
    board.deeds, board.sets = MappingProxyType(board.deeds), MappingProxyType(board.sets)
    twin.layout = replace(edition.layout, board=board, decks=twin.decks)
    sealed: Edition = twin
    return sealed


def _detached(value: T) -> T:
    """A deep copy of a dataclass; `deepcopy` is too slow to call for every question."""
    fields = getattr(value, "__match_args__", None)
    if fields is None:
        return copy(value) if isinstance(value, dict) else value
    return type(value)(*[_detached(getattr(value, field)) for field in fields])
