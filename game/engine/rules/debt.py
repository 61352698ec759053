"""A bill that cash does not cover, in editions where the debtor raises the money or goes out."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.engine.core.events import DebtBegan, WentBankrupt
from game.engine.core.kinds import Kind
from game.engine.core.money import Bill, transfer
from game.engine.core.moves import Bankrupt, Move
from game.engine.core.parties import NOBODY
from game.engine.core.refusals import Refusal
from game.engine.core.steps import Dealing, Decision
from game.engine.rules.jail import pass_jail_card

if TYPE_CHECKING:
    from game.engine.core.game import Game


@dataclass(frozen=True)
class Insolvency:
    """An edition's terms for a debtor."""

    debtor_trades: bool

    def begin_debt(self, game: Game, bill: Bill) -> None:
        game.emit(DebtBegan(bill.player, bill.creditor, bill.amount))
        game.push(Debt(bill.player, bill, self))

    def declare(self, game: Game, bill: Bill) -> None:
        """Bankrupts a debtor who cannot cover the bill."""
        raise NotImplementedError


@dataclass(slots=True)
class Debt(Decision):
    """Waits while the debtor raises money, and is paid the moment cash covers it."""

    kind = Kind.DEBT
    answers = (Bankrupt,)
    bill: Bill
    terms: Insolvency

    def waits(self, game: Game) -> bool:
        return game.players[self.player].cash < self.bill.amount

    def run(self, game: Game) -> None:
        self.bill.run(game)

    def concerns(self, player: int) -> bool:
        return self.bill.concerns(player)

    def owed_by(self, game: Game, player: int) -> int:
        return self.bill.owed_by(game, player)

    def candidates(self, game: Game, player: int) -> Iterable[Move]:
        return (Bankrupt(player),)

    def refusal(self, game: Game, move: Move) -> Refusal | None:
        if move.player != self.player:
            return Refusal.NOT_YOUR_MOVE
        return Refusal.CAN_STILL_PAY if game.can_afford(self.player, self.bill.amount) else None

    def dealing_refusal(
        self, game: Game, dealing: Dealing, player: int, partner: int = NOBODY
    ) -> Refusal | None:
        if dealing is Dealing.TRADE and self.player in (player, partner):
            return None if self.terms.debtor_trades else Refusal.NO_DEBT_TRADES
        return None if dealing is Dealing.RAISE and player == self.player else Refusal.NOT_NOW

    def answer(self, game: Game, move: Move) -> None:
        self.terms.declare(game, self.bill)


def give_up_cash_and_cards(game: Game, bill: Bill, heir: int) -> None:
    """Passes a bankrupt's cash to whoever was owed, and the jail cards to the heir."""
    debtor = game.players[bill.player]
    transfer(game, bill.player, bill.creditor, debtor.cash, "estate")
    while debtor.jail_cards:
        pass_jail_card(game, bill.player, heir)


def eliminate(game: Game, player: int, creditor: int) -> None:
    """Takes a player out of the game, with all that was pending for them."""
    loser = game.players[player]
    loser.out, loser.jailed, loser.jail_tries = True, False, 0
    game.stack[:] = [step for step in game.stack if not step.concerns(player)]
    game.unclaimed = tuple(bill for bill in game.unclaimed if not bill.concerns(player))
    game.emit(WentBankrupt(player, creditor))
