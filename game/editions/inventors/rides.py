"""Ride shares: a free ride to the next one."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.engine.core.board import Board, Space
from game.engine.core.game import Game
from game.engine.core.kinds import Kind
from game.engine.core.moves import Move, Stay
from game.engine.core.steps import Decision
from game.engine.rules.cards import Card
from game.engine.rules.movement import advance_to, carry


@dataclass(slots=True)
class Ride(Move):
    verb = "ride"


@dataclass(frozen=True)
class RideShare(Space):
    kind = "ride-share"

    def land(self, game: Game, player: int) -> None:
        game.push(OfferRide(player, _next_ride_share(game.board, self.number)))


def _next_ride_share(board: Board, origin: int) -> int:
    stop = board.next_from(origin, lambda space: isinstance(space, RideShare))
    assert stop is not None
    return stop.number


@dataclass(slots=True)
class OfferRide(Decision):
    """Whether to take a ride, which would end on `space`."""

    kind = Kind.RIDE
    answers = (Ride, Stay)
    space: int

    def candidates(self, game: Game, player: int) -> Iterable[Move]:
        return Ride(player), Stay(player)

    def answer(self, game: Game, move: Move) -> None:
        if isinstance(move, Ride):
            carry(game, self.player, self.space, RideShare.kind, salary=True)


@dataclass(frozen=True)
class NextRideShare(Card):
    def play(self, game: Game, player: int, deck: str) -> None:
        advance_to(game, player, _next_ride_share(game.board, game.players[player].at))

    def destination(self, board: Board, origin: int) -> int:
        return _next_ride_share(board, origin)
