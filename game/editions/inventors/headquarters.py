"""Headquarters: one on each invention of a whole set, while the bank's twelve last."""

from dataclasses import dataclass

from game.editions.inventors.inventions import Invention
from game.engine.core.edition import Bidding
from game.engine.core.game import Game
from game.engine.core.refusals import Refusal
from game.engine.core.state import PublicState
from game.engine.rules.building import Supply
from game.engine.rules.contest import Request
from game.engine.rules.deeds import set_level

HQ = "hq"
STOCK = 12


@dataclass(frozen=True)
class Headquarters(Supply):
    unlimited: bool

    def in_bank(self, game: PublicState, building: str) -> int:
        return STOCK if self.unlimited else STOCK - sum(game.level)

    def next_building(self, game: PublicState, space: int) -> str:
        return HQ

    def price(self, game: PublicState, space: int) -> int:
        invention = game.board[space]
        return invention.hq_price if isinstance(invention, Invention) else 0

    def site_refusal(self, game: Game, player: int, space: int) -> Refusal | None:
        invention = game.board[space]
        if game.owner[space] != player:
            return Refusal.NOT_OWNER
        if not isinstance(invention, Invention):
            return Refusal.NOT_A_STREET
        if game.level[space]:
            return Refusal.FULLY_BUILT
        return None if game.set_owner[invention.group] == player else Refusal.SET_INCOMPLETE

    def stock_refusal(self, game: Game, space: int) -> Refusal | None:
        return None if self.in_bank(game, HQ) else Refusal.NO_HQS_LEFT

    def bidding(self, game: PublicState, space: int) -> Bidding:
        return Bidding(opening=10, least_raise=10)

    def place(self, game: Game, space: int) -> None:
        set_level(game, space, 1)

    def must_wait(self, game: Game, request: Request) -> bool:
        return self.in_bank(game, HQ) == 1 and bool(request.asks(game))
