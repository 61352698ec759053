"""The Chance deck of World Tour."""

from dataclasses import dataclass

from game.editions.tour.board import BOARD, next_flight
from game.engine.core.game import Game
from game.engine.rules.cards import (
    AdvanceTo,
    Arrest,
    Card,
    Collect,
    GoBack,
    GoToAnyOf,
    JailCard,
    Pay,
)
from game.engine.rules.movement import walk


@dataclass(frozen=True)
class FreeFlight(Card):
    def play(self, game: Game, player: int, deck: str) -> None:
        origin = game.players[player].at
        flight = next_flight(game.board, origin)
        walk(game, player, game.board.distance(origin, flight.number), salary=False)
        flight.offer(game, player, fare=0)


def _either(first: str, second: str) -> Card:
    return GoToAnyOf(f"{first}-or-{second}", BOARD.sets[first] + BOARD.sets[second])


CHANCE: tuple[Card, ...] = (
    _either("pink", "orange"),
    _either("red", "yellow"),
    _either("brown", "light-blue"),
    AdvanceTo("go", 0),
    FreeFlight("next-flight"),
    GoBack("back-3", 3),
    Arrest(),
    JailCard(),
    Collect("get-100", 100),
    Pay("pay-50", 50),
)
