"""The toy edition's art, which is its colour and its map, and its entry in the registry."""

from pathlib import Path

from game.editions.registry import Parts
from game.ui.skin import Skin

FOLDER = Path(__file__).parent
PARTS = Parts(
    rules="tests.editions.toy.edition:GoldRush",
    valuation="game.cpu.valuation.base:Valuation",
    art="tests.editions.toy.skin:GoldRushSkin",
    words="tests.editions.toy.words:GoldRushWords",
    messages=FOLDER,
)


class GoldRushSkin(Skin):
    colour = "#A8641B"
    map_path = FOLDER / "gold-rush.tmx"
