"""Rent that is paid only if its owner asks for it in time."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.engine.core.events import RentFellDue, RentLapsed
from game.engine.core.money import Bill
from game.engine.core.moves import Claim
from game.engine.core.refusals import Refusal
from game.engine.core.steps import Action

if TYPE_CHECKING:
    from game.engine.core.game import Game
    from game.engine.core.state import PublicState


def fall_due(game: Game, bill: Bill) -> None:
    if game.rules.claim_rent:
        game.unclaimed += (bill,)
        game.emit(RentFellDue(bill.player, bill.creditor, bill.amount))
    else:
        game.stack.append(game.edition.collection(bill))


def lapse(game: Game, roller: int) -> None:
    """Drops the rent unclaimed from anyone but the roller, as a turn's roll does."""
    for bill in game.unclaimed:
        if bill.player != roller:
            game.emit(RentLapsed(bill.player, bill.creditor, bill.amount))
    game.unclaimed = tuple(bill for bill in game.unclaimed if bill.player == roller)


class Claiming(Action[Claim]):
    def candidates(self, game: Game, player: int) -> Iterable[Claim]:
        return (Claim(player),)

    def refusal(self, game: Game, move: Claim) -> Refusal | None:
        if not self._due_to(game, move.player):
            return Refusal.NOTHING_TO_CLAIM
        return None if game.pending.allows_claims else Refusal.NOT_NOW

    def apply(self, game: Game, move: Claim) -> None:
        game.push(*map(game.edition.collection, self._due_to(game, move.player)))
        game.unclaimed = tuple(bill for bill in game.unclaimed if bill.creditor != move.player)

    def quote(self, game: Game, move: Claim) -> int:
        return sum(bill.amount for bill in self._due_to(game, move.player))

    def _due_to(self, game: PublicState, owner: int) -> list[Bill]:
        return [bill for bill in game.unclaimed if bill.creditor == owner]
