"""The inventions, and what each charges."""

from dataclasses import dataclass

from game.editions.classic.board import BOARD as CLASSIC_BOARD
from game.editions.classic.cards import RollForRent
from game.editions.classic.deeds import Utility
from game.engine.core.board import Deed
from game.engine.core.game import Game
from game.engine.core.parties import BANK
from game.engine.core.state import PublicState

_IDS = (
    *("dog-leash", "fire-escape", "paper-bag", "ironing-board", "correction-fluid"),
    *("makeup-sponge", "wi-fi", "baby-carrier", "diaper-cover", "coffee-filter"),
    *("ice-cream-freezer", "dishwasher", "windshield-wipers", "car-heater", "life-raft"),
    *("glass", "bulletproof-fibre", "solar-heating", "compiler", "apgar-score", "laser-probe"),
    *("stem-cells", "shapewear", "cookies"),
)
_SPACES = (space for space, deed in CLASSIC_BOARD.deeds.items() if deed.kind != "railroad")

INVENTIONS = dict(zip(_SPACES, _IDS, strict=True))
"""The id of each invention, by space; the utilities are among them."""

COUNTED_ROLL = 7


@dataclass(frozen=True)
class Invention(Deed):
    kind = "invention"
    top_level = 1
    bare_rent: int
    hq_price: int
    hq_rent: int

    @property
    def set_rent(self) -> int:
        return 2 * self.bare_rent

    def rent(self, game: PublicState) -> tuple[int, str]:
        if game.level[self.number]:
            return self.hq_rent, "rent-hq"
        if game.set_owner[self.group] != BANK:
            return self.set_rent, "rent-set"
        return self.bare_rent, "rent"


@dataclass(frozen=True)
class RolledUtility(Utility):
    """A utility whose visitor rolls afresh for the rent."""

    def rent(self, game: PublicState) -> tuple[int, str]:
        """The rent as the final count reckons it, with no dice thrown."""
        return self.rate(game) * COUNTED_ROLL, "rent-utility"

    def land(self, game: Game, player: int) -> None:
        if self.charges(game, player):
            game.push(RollForRent(player, self.number, self.rate(game)))
        else:
            super().land(game, player)


def inventions_left(game: PublicState) -> int:
    """How many inventions are unowned. Buying the last ends the game."""
    return len(game.deeds_of(BANK))
