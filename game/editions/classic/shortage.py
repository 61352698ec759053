"""When houses or hotels are scarce enough for a request to wait."""

from dataclasses import dataclass

from game.editions.classic.construction import Construction
from game.editions.classic.deeds import HOTEL, Street
from game.engine.core.game import Game
from game.engine.core.parties import BANK
from game.engine.core.state import PublicState
from game.engine.rules.contest import Request

SCARCE_AT = {"house": 6, "hotel": 2}


@dataclass(frozen=True)
class Shortage:
    construction: Construction
    auctions: bool

    def must_wait(self, game: Game, request: Request) -> bool:
        left = self.construction.in_bank(game, request.building)
        return (
            self.auctions
            and left <= SCARCE_AT[request.building]
            and any(self._could_buy(game, request, other) for other in request.asks(game))
            and self._room(game, request.building) > left
        )

    def _could_buy(self, game: Game, request: Request, player: int) -> bool:
        prices = (self.construction.price(game, site) for site in request.sites(game, player))
        return min(prices) <= game.players[player].cash

    def _room(self, game: PublicState, building: str) -> int:
        """How many such buildings all players together could still put up."""
        full = self.construction.houses_per_hotel
        room = 0
        for group, members in game.board.sets.items():
            whole = game.set_owner[group] != BANK and isinstance(game.board[members[0]], Street)
            if not whole or any(game.mortgaged[member] for member in members):
                continue
            levels = [game.level[member] for member in members]
            if building == "house":
                room += sum(max(0, full - level) for level in levels)
            elif min(levels) >= full:
                room += sum(level != HOTEL for level in levels)
        return room
