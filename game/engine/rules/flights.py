"""A flight that the player may take or leave."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.engine.core.kinds import Kind
from game.engine.core.money import cash_refusal, transfer
from game.engine.core.moves import Fly, Move, Stay
from game.engine.core.parties import BANK
from game.engine.core.refusals import Refusal
from game.engine.core.steps import Decision
from game.engine.rules.movement import jump

if TYPE_CHECKING:
    from game.engine.core.game import Game


@dataclass(slots=True)
class OfferFlight(Decision):
    """Whether to fly, and where. `cause` is the kind of space that the player stands on."""

    kind = Kind.FLIGHT
    answers = (Fly, Stay)
    spaces: tuple[int, ...]
    cause: str
    fare: int
    salary: bool = False
    """Whether passing GO pays."""

    def candidates(self, game: Game, player: int) -> Iterable[Move]:
        return *(Fly(player, space) for space in self.spaces), Stay(player)

    def refusal(self, game: Game, move: Move) -> Refusal | None:
        if move.player != self.player:
            return Refusal.NOT_YOUR_MOVE
        if not isinstance(move, Fly):
            return None
        if move.space not in self.spaces:
            return Refusal.OUT_OF_REACH
        return cash_refusal(game, self.player, self.fare)

    def quote(self, game: Game, move: Move) -> int:
        return self.fare if isinstance(move, Fly) else 0

    def answer(self, game: Game, move: Move) -> None:
        if isinstance(move, Fly):
            transfer(game, self.player, BANK, self.fare, "fare", game.players[self.player].at)
            jump(game, self.player, move.space, self.cause, self.salary)
