"""All money moves through `transfer`; all that must be paid is a `Bill`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.engine.core.events import DebtForgiven, Paid
from game.engine.core.parties import BANK, NOWHERE, POT
from game.engine.core.refusals import Refusal
from game.engine.core.steps import Step

if TYPE_CHECKING:
    from game.engine.core.game import Game


def transfer(
    game: Game, payer: int, payee: int, amount: int, reason: str, space: int = NOWHERE
) -> None:
    if amount:
        _credit(game, payer, -amount)
        _credit(game, payee, amount)
        game.events.append(Paid(payer, payee, amount, reason, space))


def _credit(game: Game, party: int, amount: int) -> None:
    if party == BANK:
        game.bank += amount
    elif party == POT:
        game.pot += amount
    else:
        player = game.players[party]
        player.cash += amount
        assert player.cash >= 0, "a payment that cash may not cover must be a Bill"


def cash_refusal(game: Game, player: int, amount: int) -> Refusal | None:
    """Refuses a payment made by choice that cash in hand does not cover."""
    return None if amount <= game.players[player].cash else Refusal.NOT_ENOUGH_CASH


@dataclass(slots=True)
class Bill(Step):
    """A sum owed. It is paid at once if cash covers it, or else as the edition says."""

    creditor: int
    amount: int
    reason: str
    space: int = NOWHERE
    is_rent: bool = False

    def run(self, game: Game) -> None:
        if self.amount <= game.players[self.player].cash:
            transfer(game, self.player, self.creditor, self.amount, self.reason, self.space)
        else:
            game.edition.handle_shortfall(game, self)

    def concerns(self, player: int) -> bool:
        return player in (self.player, self.creditor)

    def owed_by(self, game: Game, player: int) -> int:
        return self.amount if player == self.player else 0


def pay_what_there_is(game: Game, bill: Bill) -> None:
    """Settles a bill with the debtor's cash, and forgives the rest."""
    cash = game.players[bill.player].cash
    transfer(game, bill.player, bill.creditor, cash, bill.reason, bill.space)
    game.emit(DebtForgiven(bill.player, bill.creditor, bill.amount - cash))
