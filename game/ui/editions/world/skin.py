"""How World Edition looks."""

from collections.abc import Mapping
from typing import ClassVar

from game.editions.classic.deeds import HOTEL, Utility
from game.editions.world import World, places
from game.editions.world.tokens import FEATS, STARTING_TOKENS
from game.engine.core.state import PublicState
from game.text.messages import short_figure, tr
from game.ui import guide
from game.ui.board.animations.simple import Show
from game.ui.dialogs.dialog import Prompt
from game.ui.editions.classic import ClassicSkin
from game.ui.editions.world import banking
from game.ui.editions.world.decor import WorldDecor
from game.ui.gfx.art import Art
from game.ui.skin import Skin

_PICTURES = {**places.TRANSPORT, 12: "solar", 28: "wind", 4: "income-tax", 38: "super-tax"}
_ARCHITECTURE = {
    **dict.fromkeys(("brown", "light-blue"), "hut"),
    **dict.fromkeys(("pink", "orange"), "chalet"),
    **{"red": "pagoda", "yellow": "pyramid"},
    **dict.fromkeys(("green", "dark-blue"), "skyscraper"),
}


class WorldSkin(ClassicSkin):
    tune = "world"
    colour = "#0B7488"
    minutes = 75
    tokens = STARTING_TOKENS
    collectables = tuple(FEATS)
    unit, stride = World.scale, 10 * World.scale
    decor = WorldDecor
    shows: ClassVar[Mapping[str, Show]] = {"paid": banking.paid}
    prompts: ClassVar[Mapping[str, type[Prompt]]] = {"auction": banking.DealButtonPrompt}

    def figure(self, amount: int) -> str:
        return short_figure(amount)

    def money(self, amount: int) -> str:
        return tr("money", amount=self.figure(amount))

    def price_label(self, space: int) -> str:
        return self.figure(self.board.deeds[space].price)

    def rent_label(self, game: PublicState, space: int) -> str:
        deed = self.board.deeds[space]
        if isinstance(deed, Utility):
            return super().rent_label(game, space)
        return self.figure(deed.rent(game)[0])

    def guide_entry(self, space: int) -> guide.GuideEntry | None:
        return guide.CITIES[places.CITIES[space]] if space in places.CITIES else None

    def story(self, space: int) -> str:
        entry = self.guide_entry(space)
        return entry.about if entry else ""

    def picture(self, space: int, muted: bool = False) -> Art:
        return Art(f"world/{_PICTURES[space]}") if space in _PICTURES else Skin.picture(self, space)

    def building_picture(self, space: int, building: str) -> str:
        kind = _ARCHITECTURE[self.board.deeds[space].group]
        return f"world/{kind}-grand" if building == "hotel" else f"world/{kind}"

    def building_name(self, space: int, level: int) -> str:
        kind = _ARCHITECTURE[self.board.deeds[space].group]
        return tr(f"building-{kind}.grand" if level == HOTEL else f"building-{kind}", count=level)

    def card_picture(self, deck: str, card: str) -> Art:
        return Art(f"world/banker/{card}", corners=0.08)
