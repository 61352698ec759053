"""How Inventors looks."""

from collections.abc import Mapping
from typing import ClassVar, cast

from game.editions.classic.deeds import Utility
from game.editions.inventors import INVENTIONS, Inventors, inventions_left
from game.editions.inventors.headquarters import HQ
from game.editions.inventors.inventions import Invention
from game.editions.inventors.rides import OfferRide, Ride, RideShare
from game.engine.core.game import Game
from game.engine.core.moves import Stay
from game.engine.core.parties import BANK
from game.engine.core.state import PublicState
from game.engine.rules.movement import passes_go
from game.text.messages import tr
from game.ui import guide
from game.ui.board.animations.simple import Show
from game.ui.board.music_intensity import ramp, ruin
from game.ui.dialogs.deed_manager import Manager
from game.ui.dialogs.dialog import Prompt
from game.ui.dialogs.yes_no import Question, Wording
from game.ui.editions.classic import service_rows
from game.ui.editions.inventors import final_count
from game.ui.editions.inventors.decor import InventorsDecor
from game.ui.editions.inventors.lobby import InventorsLobby
from game.ui.gfx.art import Art
from game.ui.skin import DeedRow, Skin

_TAX_ART = {4: "inventors/income-tax", 38: "inventors/luxury-tax"}
_CARD_ART = {
    "next-railroad": "inventors/ride-share",
    "next-utility": "inventions/wi-fi",
    "back-3": "tokens/rocket-pack",
    "jail": "emoji:police",
    "jail-card": "emoji:key",
    "repairs": "inventors/hq",
    "get-10": "tokens/gear",
    "get-20": "tokens/notebook",
    "get-25": "tokens/goggles",
    "get-50": "emoji:medal",
    "get-100": "emoji:scroll",
    "get-150": "emoji:chart",
    "get-200": "icons/trophy",
    "pay-15": "inventors/bulb-off",
    "pay-50": "emoji:books",
    "pay-100": "tokens/microscope",
    "pay-each-50": "emoji:party",
    "collect-each-10": "inventions/cookies",
}


class RidePrompt(Question):
    name = "ride"

    def spotlight(self) -> int:
        return cast(OfferRide, self.decision).space

    def wording(self) -> Wording:
        pays = passes_go(self.game.players[self.player].at, self.spotlight())
        return Wording(
            tr("ride", name=self.player_name),
            tr("ride.free"),
            tr("ride.past-go" if pays else "ride.why"),
            "inventors/ride-share",
            (Ride(self.player), tr("hop-in")),
            (Stay(self.player), tr("stay-here")),
        )


class InventorsSkin(Skin):
    tune = "inventors"
    colour = "#7A2FB0"
    minutes = 90
    tokens = ("light-bulb", "goggles", "rocket-pack", "microscope", "notebook", "gear")
    deck_colours: ClassVar[Mapping[str, str]] = {"chance": "#5FE0D0", "chest": "#7A2FB0"}
    option_groups: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "length": ("equal_pay", "start_cash", "round_limit", "minutes", "auctions", "claim_rent"),
        "house": (
            *("parking_pot", "pot_seed", "double_go", "snake_eyes", "jail_rent", "first_lap"),
            "unlimited_buildings",
        ),
    }
    decor = InventorsDecor
    deal_dialog = Manager
    lobby = InventorsLobby
    shows: ClassVar[Mapping[str, Show]] = {
        "final-count": final_count.final_count,
        "paid": final_count.paid,
    }
    prompts: ClassVar[Mapping[str, type[Prompt]]] = {"ride": RidePrompt}
    edition: Inventors

    def suspense(self, game: PublicState) -> float:
        return max(ruin(game), ramp(inventions_left(game), 4, 1))

    def salary_text(self) -> str:
        most, least = self.edition.salary_for(woman=True), self.edition.salary_for(woman=False)
        if most == least:
            return self.money(most)
        return tr("one-or-other", one=self.money(most), other=self.figure(least))

    def guide_entry(self, space: int) -> guide.GuideEntry | None:
        return guide.INVENTIONS[INVENTIONS[space]] if space in INVENTIONS else None

    def story(self, space: int) -> str:
        return tr(f"{self.name_key(space)}.story")

    def picture(self, space: int, muted: bool = False) -> Art:
        if isinstance(self.board[space], RideShare):
            return Art("inventors/ride-share")
        return Art(_TAX_ART[space]) if space in _TAX_ART else super().picture(space)

    def building_picture(self, space: int, building: str) -> str:
        return "inventors/hq"

    def buildings(self, space: int, level: int) -> tuple[str, ...]:
        return (self.building_picture(space, HQ),) * level

    def deed_rows(self, game: PublicState, space: int) -> list[DeedRow]:
        deed = self.board[space]
        if isinstance(deed, Utility):
            return service_rows(self, game, deed)
        assert isinstance(deed, Invention)
        reason = None if game.owner[space] == BANK else deed.rent(game)[1]
        return [
            DeedRow(tr("deed-rent"), self.money(deed.bare_rent), (), reason == "rent"),
            DeedRow(tr("deed-set"), self.money(deed.set_rent), (), reason == "rent-set"),
            DeedRow(
                tr("deed-hq"),
                self.money(deed.hq_rent),
                self.buildings(space, 1),
                reason == "rent-hq",
            ),
            DeedRow(tr("deed-hq-price"), self.money(deed.hq_price)),
        ]

    def sales_talk(self, game: Game, player: int, space: int) -> str:
        if inventions_left(game) == 1:
            return tr("ends-the-game")
        return tr("comes-with-hq") if game.level[space] else ""

    def bank_status(self, game: PublicState) -> str:
        if self.edition.construction.unlimited:
            return tr("bank-unlimited")
        return self.say("bank", count=self.edition.construction.in_bank(game, HQ))

    def card_art(self, card: str) -> Art:
        return Art(_CARD_ART[card])
