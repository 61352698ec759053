"""The thirty-six spaces of Here & Now."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from game.editions.passport import stamps
from game.editions.passport.cities import (
    CITIES,
    FIRST_CLASS,
    FIRST_CLASS_PRICE,
    FIRST_CLASS_SIZE,
    Stamp,
)
from game.editions.passport.state import HAND_DECK, passports
from game.engine.core.board import Board, CardSpace, FreeParking, Go, GoToJail, Jail, Space
from game.engine.core.game import Game
from game.engine.core.kinds import Kind
from game.engine.core.money import cash_refusal, transfer
from game.engine.core.moves import Buy, Decline, Move
from game.engine.core.parties import BANK
from game.engine.core.refusals import Refusal
from game.engine.core.steps import Decision
from game.engine.rules.auction import lap_refusal
from game.engine.rules.flights import OfferFlight


@dataclass(frozen=True)
class Airport(Space):
    kind = "airport"
    fare: int

    def land(self, game: Game, player: int) -> None:
        game.push(OfferFlight(player, tuple(game.board.deeds), self.kind, self.fare))


@dataclass(frozen=True)
class FirstClassDesk(Space):
    """Sells First Class stamps. The board's first desk sets their size and their buy-out price."""

    kind = "first-class"
    price: int
    size: int

    def land(self, game: Game, player: int) -> None:
        game.push(OfferFirstClass(player, self.number, self.price))


@dataclass(slots=True)
class OfferFirstClass(Decision):
    """Whether to buy a First Class stamp. Declining starts no auction."""

    kind = Kind.FIRST_CLASS
    answers = (Buy, Decline)
    space: int
    price: int

    def candidates(self, game: Game, player: int) -> Iterable[Move]:
        return Buy(player), Decline(player)

    def refusal(self, game: Game, move: Move) -> Refusal | None:
        if move.player != self.player:
            return Refusal.NOT_YOUR_MOVE
        if isinstance(move, Decline):
            return None
        if not passports(game).first_class_left():
            return Refusal.SOLD_OUT
        return lap_refusal(game, self.player) or cash_refusal(game, self.player, self.price)

    def quote(self, game: Game, move: Move) -> int:
        return self.price if isinstance(move, Buy) else 0

    def answer(self, game: Game, move: Move) -> None:
        if isinstance(move, Buy):
            transfer(game, self.player, BANK, self.price, "first-class", self.space)
            stamps.issue(game, self.player, FIRST_CLASS, "purchase")


@lru_cache(maxsize=8)
def first_class_desk(board: Board) -> FirstClassDesk:
    return next(space for space in board if isinstance(space, FirstClassDesk))


def price_of(board: Board, stamp: Stamp) -> int:
    """What it costs to buy a stamp out of a rival's passport."""
    return (board.deeds[stamp] if isinstance(stamp, int) else first_class_desk(board)).price


BOARD = Board(
    (
        *CITIES.values(),
        *(CardSpace(space, HAND_DECK) for space in (4, 13, 22, 31)),
        *(CardSpace(space, "chance") for space in (6, 32)),
        *(FirstClassDesk(space, FIRST_CLASS_PRICE, FIRST_CLASS_SIZE) for space in (3, 24)),
        *(Airport(space, fare=100) for space in (15, 34)),
        *(Go(0), Jail(9), FreeParking(18), GoToJail(27)),
    )
)
