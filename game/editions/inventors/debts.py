"""A debtor sells inventions to the bank, or goes bankrupt."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.editions.inventors.inventions import Invention
from game.engine.core.game import Game
from game.engine.core.money import Bill, transfer
from game.engine.core.moves import Sell
from game.engine.core.parties import BANK
from game.engine.core.refusals import Refusal
from game.engine.core.state import PublicState
from game.engine.core.steps import Action
from game.engine.rules import ending
from game.engine.rules.debt import Debt, Insolvency, eliminate, give_up_cash_and_cards
from game.engine.rules.deeds import hand_over, set_level


def sale_price(game: PublicState, space: int) -> int:
    deed = game.board.deeds.get(space)
    if isinstance(deed, Invention) and game.level[space]:
        return deed.hq_rent
    return deed.price if deed else 0


class SellingToBank(Action[Sell]):
    """Selling an invention to the bank. An HQ stays on it, for the next buyer."""

    def candidates(self, game: Game, player: int) -> Iterable[Sell]:
        return (Sell(player, space) for space in game.deeds_of(player))

    def refusal(self, game: Game, move: Sell) -> Refusal | None:
        if not isinstance(game.pending, Debt) or game.pending.player != move.player:
            return Refusal.NOT_NOW if game.owed_by(move.player) else Refusal.NOT_IN_DEBT
        return None if game.owner[move.space] == move.player else Refusal.NOT_OWNER

    def quote(self, game: Game, move: Sell) -> int:
        return sale_price(game, move.space)

    def apply(self, game: Game, move: Sell) -> None:
        hand_over(game, {move.space: BANK})
        transfer(game, BANK, move.player, self.quote(game, move), "sell-invention", move.space)


@dataclass(frozen=True)
class Liquidation(Insolvency):
    """Bankruptcy in which all goes to the player owed, whatever for, or else to the bank."""

    def declare(self, game: Game, bill: Bill) -> None:
        deeds = game.deeds_of(bill.player)
        heir = game.edition.heir(game, bill)
        give_up_cash_and_cards(game, bill, heir)
        for space in deeds:
            if heir == BANK and game.level[space]:
                set_level(game, space, 0)
        hand_over(game, dict.fromkeys(deeds, heir))
        eliminate(game, bill.player, bill.creditor)
        if len(game.playing()) == 1:
            ending.finish(game, game.playing(), "last-solvent")
