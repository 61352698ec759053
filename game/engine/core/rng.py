"""Small, separate random generators, so that one use never disturbs another."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

SEEDS = range(1 << 64)
"""The valid seeds. A generator has 64 bits, so any other would repeat one of these games."""

_MASK = (1 << 64) - 1
_GAMMA, _FIRST_MIX, _SECOND_MIX = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB


class Rng:
    """A SplitMix64 generator."""

    __slots__ = ("state",)

    def __init__(self, state: int) -> None:
        self.state = state & _MASK

    @classmethod
    def named(cls, seed: int, name: str, *numbers: int) -> Rng:
        """The generator that a seed gives to one purpose."""
        rng = cls(seed)
        for part in (zlib.crc32(name.encode()), *numbers):
            rng = cls(rng.next() ^ part)
        return rng

    def copy(self) -> Rng:
        return Rng(self.state)

    def next(self) -> int:
        self.state = mixed = (self.state + _GAMMA) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * _FIRST_MIX) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * _SECOND_MIX) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, limit: int) -> int:
        return (self.next() * limit) >> 64

    def fraction(self) -> float:
        return (self.next() >> 11) / (1 << 53)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def choices(self, lots: Iterable[Sequence[T]]) -> tuple[T, ...]:
        """One `choice` from each. Every roll comes this way, so `next` is spelled out again."""
        state, chosen = self.state, []
        for items in lots:
            state = (state + _GAMMA) & _MASK
            mixed = ((state ^ (state >> 30)) * _FIRST_MIX) & _MASK
            mixed = ((mixed ^ (mixed >> 27)) * _SECOND_MIX) & _MASK
            chosen.append(items[((mixed ^ (mixed >> 31)) * len(items)) >> 64])
        self.state = state
        return tuple(chosen)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
