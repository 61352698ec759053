"""The thirty-six spaces of Here & Now."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.editions.passport import stamps
from game.editions.passport.cities import CITIES, CITY_SPACES, FIRST_CLASS, FIRST_CLASS_PRICE
from game.editions.passport.state import HAND_DECK, passports
from game.engine.core.board import Board, CardSpace, FreeParking, Go, GoToJail, Jail, Space
from game.engine.core.game import Game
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
        game.push(OfferFlight(player, CITY_SPACES, self.kind, self.fare))


@dataclass(frozen=True)
class FirstClassDesk(Space):
    kind = "first-class"

    def land(self, game: Game, player: int) -> None:
        game.push(OfferFirstClass(player, self.number))


@dataclass(slots=True)
class OfferFirstClass(Decision):
    """Declining starts no auction."""

    kind = "first-class"
    answers = (Buy, Decline)
    space: int

    def candidates(self, game: Game, player: int) -> Iterable[Move]:
        return Buy(player), Decline(player)

    def refusal(self, game: Game, move: Move) -> Refusal | None:
        if move.player != self.player:
            return Refusal.NOT_YOUR_MOVE
        if isinstance(move, Decline):
            return None
        if not passports(game).first_class_left():
            return Refusal.SOLD_OUT
        return lap_refusal(game, self.player) or cash_refusal(game, self.player, FIRST_CLASS_PRICE)

    def quote(self, game: Game, move: Move) -> int:
        return FIRST_CLASS_PRICE if isinstance(move, Buy) else 0

    def answer(self, game: Game, move: Move) -> None:
        if isinstance(move, Buy):
            transfer(game, self.player, BANK, FIRST_CLASS_PRICE, "first-class", self.space)
            stamps.issue(game, self.player, FIRST_CLASS, "purchase")


BOARD = Board(
    (
        *CITIES.values(),
        *(CardSpace(space, HAND_DECK) for space in (4, 13, 22, 31)),
        *(CardSpace(space, "chance") for space in (6, 32)),
        *(FirstClassDesk(space) for space in (3, 24)),
        *(Airport(space, fare=100) for space in (15, 34)),
        *(Go(0), Jail(9), FreeParking(18), GoToJail(27)),
    )
)
