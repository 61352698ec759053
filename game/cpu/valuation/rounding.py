"""Finding round sums."""

from bisect import bisect_left
from collections.abc import Callable


def least(enough: Callable[[int], bool], low: int, high: int, unit: int) -> int | None:
    """The least multiple of the unit in low..high that is enough; any greater must be too."""
    sums = range(-(-low // unit) * unit, high + 1, unit)
    index = bisect_left(sums, True, key=enough)
    return sums[index] if index < len(sums) else None


def most(acceptable: Callable[[int], bool], low: int, high: int, unit: int) -> int | None:
    """The greatest multiple of the unit in low..high that is bearable; any less must be too."""
    found = least(lambda amount: acceptable(-amount), -high, -low, unit)
    return None if found is None else -found


def rounded(amount: float, unit: int) -> int:
    return round(amount / unit) * unit
