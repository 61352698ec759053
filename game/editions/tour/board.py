"""The forty spaces of World Tour."""

from dataclasses import dataclass
from typing import ClassVar

from game.editions.tour.destinations import DESTINATIONS
from game.editions.tour.events import TicketTaken
from game.editions.tour.state import travels
from game.engine.core.board import Board, CardSpace, FreeParking, Go, GoToJail, Jail, Space, Tax
from game.engine.core.game import Game
from game.engine.core.parties import BANK
from game.engine.rules.flights import OfferFlight


@dataclass(frozen=True)
class Flight(Space):
    pays_salary: ClassVar[bool] = False
    fare: int

    def reach(self, board: Board) -> tuple[int, ...]:
        return tuple(board.deeds)

    def land(self, game: Game, player: int) -> None:
        self.offer(game, player, self.fare)

    def offer(self, game: Game, player: int, fare: int) -> None:
        game.push(OfferFlight(player, self.reach(game.board), self.kind, fare, self.pays_salary))


@dataclass(frozen=True)
class LongHaul(Flight):
    kind = "long-haul"


@dataclass(frozen=True)
class LocalFlight(Flight):
    kind = "local-flight"
    pays_salary = True

    def reach(self, board: Board) -> tuple[int, ...]:
        distance = board.distance(self.number, next_flight(board, self.number).number)
        ahead = ((self.number + steps) % len(board) for steps in range(1, distance))
        return tuple(space for space in ahead if space in board.deeds)


def next_flight(board: Board, origin: int) -> Flight:
    flight = board.next_from(origin, lambda space: isinstance(space, Flight))
    assert isinstance(flight, Flight)
    return flight


@dataclass(frozen=True)
class TicketParking(FreeParking):
    """Free Parking, where the golden ticket lies for the first to land."""

    def land(self, game: Game, player: int) -> None:
        if travels(game).ticket == BANK:
            game.change(TicketTaken(player))


BOARD = Board(
    (
        *DESTINATIONS.values(),
        *(LocalFlight(space, fare=100) for space in (5, 15, 25, 35)),
        *(LongHaul(space, fare=200) for space in (12, 28)),
        *(CardSpace(space, "chance") for space in (7, 22, 36)),
        *(CardSpace(space, "journal") for space in (2, 17, 33)),
        *(Tax(4, 200), Tax(38, 100)),
        *(Go(0), Jail(10), TicketParking(20), GoToJail(30)),
    )
)
