"""What Here & Now keeps beside the shared state. All of it lies face up."""

from dataclasses import dataclass
from typing import cast

from game.editions.passport.cities import (
    CITY_SPACES,
    FIRST_CLASS,
    FIRST_CLASS_STOCK,
    Stamp,
)
from game.engine.core.state import HasExtra

HAND_DECK = "here-and-now"


@dataclass(frozen=True, slots=True)
class Passports:
    stamps: tuple[tuple[Stamp, ...], ...]
    """Each seat's stamps, bottom to top."""
    hands: tuple[tuple[str, ...], ...]
    """Each seat's cards, in the order drawn."""
    bonuses_given: frozenset[str]
    """The sets that have been whole."""
    itinerary: tuple[str, ...]
    """The cities' ids, in board order."""
    city_sizes: tuple[int, ...]
    """The units of each city's stamp, by space, as the board gives them."""
    first_class_size: int

    def size(self, stamp: Stamp) -> int:
        return self.city_sizes[stamp] if isinstance(stamp, int) else self.first_class_size

    def units(self, player: int) -> int:
        return sum(map(self.size, self.stamps[player]))

    def top(self, player: int) -> Stamp | None:
        return self.stamps[player][-1] if self.stamps[player] else None

    def first_class_left(self) -> int:
        return FIRST_CLASS_STOCK - sum(stack.count(FIRST_CLASS) for stack in self.stamps)

    def city(self, space: int) -> str:
        """The id of the city on a city space."""
        return self.itinerary[CITY_SPACES.index(space)]


def passports(game: HasExtra) -> Passports:
    return cast(Passports, game.extra)
