"""Sets of seats or spaces, as every kernel takes them."""

from collections.abc import Iterable


def as_set(members: Iterable[int]) -> int:
    """An integer with one bit for each member."""
    return sum(1 << member for member in set(members))
