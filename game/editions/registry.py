"""The one list of editions. Shared code finds an edition's parts here, and imports none."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pkgutil import resolve_name
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Parts:
    """Each names a class as `module:Class`, so that only the layers in use are ever loaded."""

    rules: str
    valuation: str
    art: str


REGISTRY = {
    "classic": Parts(
        rules="game.editions.classic:Classic",
        valuation="game.cpu.editions.classic:ClassicValuation",
        art="game.ui.editions.classic:ClassicSkin",
    ),
    "world": Parts(
        rules="game.editions.world:World",
        valuation="game.cpu.editions.classic:ClassicValuation",
        art="game.ui.editions.world.skin:WorldSkin",
    ),
    "passport": Parts(
        rules="game.editions.passport:Passport",
        valuation="game.cpu.editions.passport:PassportValuation",
        art="game.ui.editions.passport.skin:PassportSkin",
    ),
    "tour": Parts(
        rules="game.editions.tour:Tour",
        valuation="game.cpu.editions.tour:TourValuation",
        art="game.ui.editions.tour.skin:TourSkin",
    ),
    "inventors": Parts(
        rules="game.editions.inventors:Inventors",
        valuation="game.cpu.editions.inventors:InventorsValuation",
        art="game.ui.editions.inventors.skin:InventorsSkin",
    ),
}
"""By id, in the order of the shelf."""

_load = cache(resolve_name)


class ByEdition(Mapping[str, type[T]], Generic[T]):
    """One of the parts of every registered edition, by the edition's id."""

    def __init__(self, part: str) -> None:
        self._part = part

    def __getitem__(self, edition: str) -> type[T]:
        found: type[T] = _load(getattr(REGISTRY[edition], self._part))
        return found

    def __iter__(self) -> Iterator[str]:
        return iter(REGISTRY)

    def __len__(self) -> int:
        return len(REGISTRY)
