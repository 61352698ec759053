"""The city spaces and their stamps, and the fifty cities that may stand on them."""

from dataclasses import dataclass

from game.engine.core.board import Deed
from game.engine.core.state import PublicState

Stamp = int | str
"""A city's space, or FIRST_CLASS."""

FIRST_CLASS = "first-class"
FIRST_CLASS_PRICE = 160
FIRST_CLASS_SIZE = 2
FIRST_CLASS_STOCK = 20
FULL_PASSPORT = 28

PUBLISHED = (
    *("madrid", "giethoorn", "taipei", "cape-town", "queenstown", "sydney", "amsterdam"),
    *("new-york", "tokyo", "moscow", "london", "belgrade", "athens", "belfast", "santiago"),
    *("mexico-city", "warsaw", "istanbul", "lisbon", "riga", "hong-kong", "lima"),
)
"""The cities of the printed board, in its order."""

ALL_CITIES = (
    *PUBLISHED,
    *("kyiv", "paris", "adelaide", "bratislava", "gdynia", "barcelona", "toronto", "rome"),
    *("shanghai", "vancouver", "beijing", "jerusalem", "montreal", "cairo", "marrakesh"),
    *("nairobi", "dubai", "mumbai", "bangkok", "singapore", "seoul", "rio-de-janeiro"),
    *("buenos-aires", "san-francisco", "havana", "prague", "berlin", "reykjavik"),
)


@dataclass(frozen=True)
class City(Deed):
    kind = "city"
    fee: int
    size: int
    """The size of its stamp, in units."""

    def rent(self, game: PublicState) -> tuple[int, str]:
        return self.fee, "rent"


# Each set's fee, stamp size, and price by space.
_SETS = {
    "brown": (40, 2, {1: 60, 2: 60}),
    "light-blue": (40, 2, {5: 100, 7: 100, 8: 120}),
    "pink": (80, 3, {10: 140, 11: 140, 12: 160}),
    "orange": (80, 3, {14: 180, 16: 180, 17: 200}),
    "red": (120, 4, {19: 220, 20: 220, 21: 240}),
    "yellow": (120, 4, {23: 260, 25: 260, 26: 280}),
    "green": (160, 5, {28: 300, 29: 300, 30: 320}),
    "dark-blue": (160, 5, {33: 360, 35: 400}),
}

CITIES = {
    space: City(space, group, price, fee, size)
    for group, (fee, size, prices) in _SETS.items()
    for space, price in prices.items()
}
CITY_SPACES = tuple(CITIES)
