"""Chance and Community Chest."""

from dataclasses import dataclass
from typing import TypeVar

from game.editions.classic.deeds import HOTEL, Railroad, Utility
from game.engine.core.board import Board, Deed
from game.engine.core.game import Game
from game.engine.core.money import Bill
from game.engine.rules.cards import (
    AdvanceTo,
    Arrest,
    Card,
    Collect,
    CollectFromEach,
    GoBack,
    JailCard,
    Pay,
    PayEach,
)
from game.engine.rules.dice import Faces, SideRoll
from game.engine.rules.movement import walk

D = TypeVar("D", bound=Deed)


def _next(board: Board, origin: int, kind: type[D]) -> D:
    deed = board.next_from(origin, lambda space: isinstance(space, kind))
    assert isinstance(deed, kind)
    return deed


def _walk_to_next(game: Game, player: int, kind: type[D]) -> D:
    origin = game.players[player].at
    deed = _next(game.board, origin, kind)
    walk(game, player, game.board.distance(origin, deed.number))
    return deed


@dataclass(frozen=True)
class NextRailroad(Card):
    def play(self, game: Game, player: int, deck: str) -> None:
        railroad = _walk_to_next(game, player, Railroad)
        if railroad.charges(game, player):
            railroad.charge(game, player, 2 * railroad.rate(game), "rent-doubled")
        else:
            railroad.land(game, player)

    def destination(self, board: Board, origin: int) -> int:
        return _next(board, origin, Railroad).number


@dataclass(frozen=True)
class NextUtility(Card):
    rate: int

    def play(self, game: Game, player: int, deck: str) -> None:
        utility = _walk_to_next(game, player, Utility)
        if utility.charges(game, player):
            game.push(RollForRent(player, utility.number, self.rate))
        else:
            utility.land(game, player)

    def destination(self, board: Board, origin: int) -> int:
        return _next(board, origin, Utility).number


@dataclass(slots=True)
class RollForRent(SideRoll):
    space: int
    rate: int

    def use(self, game: Game, faces: Faces) -> None:
        rent = self.rate * game.edition.dice.total(faces)
        game.board.deeds[self.space].charge(game, self.player, rent, "rent-utility")


@dataclass(frozen=True)
class Repairs(Card):
    per_house: int
    per_hotel: int

    def play(self, game: Game, player: int, deck: str) -> None:
        levels = (game.level[space] for space in game.deeds_of(player))
        cost = sum(self.per_hotel if n == HOTEL else n * self.per_house for n in levels)
        game.push(Bill(player, game.edition.fines_go_to, cost, "repairs"))


def decks_at(scale: int) -> dict[str, tuple[Card, ...]]:
    """Both decks with every sum multiplied. The ids stay the same."""
    chance = (
        AdvanceTo("go", 0),
        *(AdvanceTo(f"to-{space}", space) for space in (5, 11, 24, 39)),
        *[NextRailroad("next-railroad")] * 2,
        NextUtility("next-utility", rate=scale * 10),
        GoBack("back-3", 3),
        Arrest(),
        JailCard(),
        *(Collect(f"get-{amount}", scale * amount) for amount in (50, 150)),
        Pay("pay-15", scale * 15),
        PayEach("pay-each-50", scale * 50),
        Repairs("repairs", per_house=scale * 25, per_hotel=scale * 100),
    )
    chest = (
        AdvanceTo("go", 0),
        Arrest(),
        JailCard(),
        *(Collect(f"get-{n}", scale * n) for n in (200, 100, 100, 100, 50, 25, 20, 10)),
        CollectFromEach("collect-each-10", scale * 10),
        *(Pay(f"pay-{amount}", scale * amount) for amount in (100, 50, 50)),
        Repairs("repairs", per_house=scale * 40, per_hotel=scale * 115),
    )
    return {"chance": chance, "chest": chest}


DECKS = decks_at(1)
