"""How each edition looks, by its id."""

from game.editions import EDITIONS
from game.engine.core.edition import Edition
from game.ui.editions.classic import ClassicSkin
from game.ui.editions.inventors.skin import InventorsSkin
from game.ui.editions.passport.skin import PassportSkin
from game.ui.editions.tour.skin import TourSkin
from game.ui.editions.world.skin import WorldSkin
from game.ui.skin import Skin

SKINS: dict[str, type[Skin]] = {
    "classic": ClassicSkin,
    "world": WorldSkin,
    "passport": PassportSkin,
    "tour": TourSkin,
    "inventors": InventorsSkin,
}


def skin_for(edition: Edition) -> Skin:
    return SKINS[edition.id](edition)


def usual_skin(edition: str) -> Skin:
    """Under the edition's default options."""
    return skin_for(EDITIONS[edition].with_options({}))
