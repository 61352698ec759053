"""How Classic looks."""

from collections.abc import Mapping
from typing import ClassVar

from game.editions.classic.deeds import HOTEL, Service, Street, Utility
from game.editions.classic.edition import Classic
from game.editions.classic.mortgages import lifting_cost, loan
from game.engine.core.parties import BANK
from game.engine.core.state import PublicState
from game.text.messages import tr
from game.ui.board.decor import Decor
from game.ui.board.music_intensity import ruin
from game.ui.dialogs.deed_manager import Manager
from game.ui.gfx.art import Art
from game.ui.skin import DeedRow, Skin

_PICTURES = {
    1: "lemon",
    3: "anchor",
    4: "money-bag",
    6: "lantern",
    8: "maple",
    9: "sailboat",
    11: "fountain",
    12: "bulb",
    13: "top-hat",
    14: "dog",
    16: "pretzel",
    18: "guitar",
    19: "taxi",
    21: "horse",
    23: "finish-flag",
    24: "corn",
    26: "whale",
    27: "ice-cream",
    28: "tap",
    29: "sunflower",
    31: "wave",
    32: "evergreen",
    34: "bell",
    37: "medal",
    38: "ring",
    39: "wheel",
    **dict.fromkeys((5, 15, 25, 35), "locomotive"),
}
_CARD_PICTURES = {
    "next-railroad": "locomotive",
    "next-utility": "bulb",
    "back-3": "wind",
    "jail": "police",
    "jail-card": "key",
    "repairs": "hammer",
    "get-10": "sofa",
    "get-20": "gift",
    "get-25": "dog",
    "get-50": "pie",
    "get-100": "scroll",
    "get-150": "chart",
    "get-200": "banknote",
    "pay-15": "ice-cream",
    "pay-50": "books",
    "pay-100": "tooth",
    "pay-each-50": "party",
    "collect-each-10": "cake",
}


def service_rows(skin: Skin, game: PublicState, deed: Service) -> list[DeedRow]:
    """A railroad's or a utility's rate, by how many the owner holds."""
    earning = game.owner[deed.number] != BANK and not game.mortgaged[deed.number]
    return [
        DeedRow(
            skin.say(f"deed-{deed.kind}", count=held),
            tr("times-roll", factor=skin.figure(rate))
            if isinstance(deed, Utility)
            else skin.money(rate),
            current=earning and rate == deed.rate(game),
        )
        for held, rate in enumerate(deed.rates, 1)
    ]


class ClassicSkin(Skin):
    tune = "classic"
    colour = "#C22A3A"
    tokens: ClassVar[tuple[str, ...]] = (
        "rocket",
        "teapot",
        "crown",
        "robot",
        "cat",
        "dog",
        "duck",
        "dinosaur",
    )
    minutes = 90
    decor: ClassVar[type[Decor]] = Decor
    deal_dialog = Manager
    option_groups: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "rulings": (
            *("rescue", "debt_trades", "building_auctions", "estate", "doubles_lock"),
            *("card_heir", "transfer_interest", "percent_tax"),
        ),
        "length": (
            *("start_cash", "round_limit", "minutes", "short_game", "quick_game", "dealt_deeds"),
            *("speed_die", "auctions"),
        ),
        "house": (
            *("parking_pot", "pot_seed", "double_go", "snake_eyes", "jail_rent", "claim_rent"),
            *("first_lap", "unlimited_buildings"),
        ),
    }
    edition: Classic

    def suspense(self, game: PublicState) -> float:
        return ruin(game)

    def picture(self, space: int, muted: bool = False) -> Art:
        if space not in _PICTURES:
            return super().picture(space)
        tone = self.set_colour(space) if muted and space in self.board.deeds else None
        return Art(f"emoji:{_PICTURES[space]}", two_tone=tone)

    def buildings(self, space: int, level: int) -> tuple[str, ...]:
        if level == HOTEL:
            return (self.building_picture(space, "hotel"),)
        return tuple(self.building_picture(space, "house") for _ in range(level))

    def building_name(self, space: int, level: int) -> str:
        return tr("deed-hotel") if level == HOTEL else tr("deed-houses", count=level)

    def deed_rows(self, game: PublicState, space: int) -> list[DeedRow]:
        deed = self.board[space]
        if isinstance(deed, Street):
            return self._street_rows(game, deed)
        assert isinstance(deed, Service)
        mortgage = DeedRow(tr("deed-mortgage"), self.money(loan(game, space)))
        return [*service_rows(self, game, deed), mortgage]

    def _street_rows(self, game: PublicState, street: Street) -> list[DeedRow]:
        earning = game.owner[street.number] != BANK and not game.mortgaged[street.number]
        charged = street.rent(game)[0] if earning else None
        rents = [(tr("deed-rent"), street.rents[0], 0), (tr("deed-set"), street.set_rent, 0)]
        for level in (*range(1, self.edition.construction.houses_per_hotel + 1), HOTEL):
            rents.append((self.building_name(street.number, level), street.rents[level], level))
        return [
            *(
                DeedRow(
                    label, self.money(rent), self.buildings(street.number, level), rent == charged
                )
                for label, rent, level in rents
            ),
            DeedRow(self.say("deed-house-price"), self.money(street.house_price)),
        ]

    def bank_status(self, game: PublicState) -> str:
        construction = self.edition.construction
        if construction.unlimited:
            return self.say("bank-unlimited")
        houses, hotels = (construction.in_bank(game, kind) for kind in ("house", "hotel"))
        return self.say("bank", houses=houses, hotels=hotels)

    def summary(self, game: PublicState, space: int) -> str:
        if space not in self.board.deeds:
            return ""
        loaned, lifted = self.money(loan(game, space)), self.money(lifting_cost(game, space))
        return tr("mortgage-terms", loan=loaned, lift=lifted)

    def card_art(self, card: str) -> Art:
        return Art(f"emoji:{_CARD_PICTURES[card]}")
