"""Putting up a building, in any edition that has them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from game.engine.core.edition import Bidding
from game.engine.core.game import Game
from game.engine.core.money import cash_refusal
from game.engine.core.moves import Build
from game.engine.core.refusals import Refusal
from game.engine.core.state import PublicState
from game.engine.core.steps import Action, Dealing
from game.engine.rules.contest import Request


class Supply(ABC):
    """An edition's buildings: where they may stand, their prices, and the bank's stock."""

    unlimited: bool

    @abstractmethod
    def in_bank(self, game: PublicState, building: str) -> int:
        """How many of a kind are left; the full stock if they are unlimited."""

    @abstractmethod
    def next_building(self, game: PublicState, space: int) -> str:
        """The kind that would go up on a deed next."""

    @abstractmethod
    def price(self, game: PublicState, space: int) -> int:
        """The price of the next building; 0 on a space that takes none."""

    @abstractmethod
    def site_refusal(self, game: Game, player: int, space: int) -> Refusal | None:
        """Why the player could not put the next building here, cash and stock aside."""

    @abstractmethod
    def stock_refusal(self, game: Game, space: int) -> Refusal | None:
        """Why the bank could not supply the next building."""

    @abstractmethod
    def bidding(self, game: PublicState, space: int) -> Bidding:
        """The terms of the auction, if a request to build here is contested."""

    @abstractmethod
    def place(self, game: Game, space: int) -> None: ...

    def sites(self, game: Game, player: int, building: str) -> list[int]:
        return [
            space
            for space in game.deeds_of(player)
            if self.site_refusal(game, player, space) is None
            and self.next_building(game, space) == building
        ]


@dataclass(frozen=True)
class Building(Action[Build]):
    supply: Supply
    must_wait: Callable[[Game, Request], bool]
    """Whether others get the chance to contest a request."""

    def candidates(self, game: Game, player: int) -> Iterable[Build]:
        return (Build(player, space) for space in game.deeds_of(player))

    def refusal(self, game: Game, move: Build) -> Refusal | None:
        return (
            game.pending.dealing_refusal(game, Dealing.INVEST, move.player)
            or self.supply.site_refusal(game, move.player, move.space)
            or self.supply.stock_refusal(game, move.space)
            or cash_refusal(game, move.player, self.quote(game, move))
        )

    def quote(self, game: Game, move: Build) -> int:
        return self.supply.price(game, move.space)

    def apply(self, game: Game, move: Build) -> None:
        building = self.supply.next_building(game, move.space)
        request = Request(move.player, move.space, building, self.supply)
        if self.must_wait(game, request):
            request.announce(game)
        else:
            request.grant(game)
