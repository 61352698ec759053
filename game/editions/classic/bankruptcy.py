"""Provisional bankruptcy and rescue, and what becomes of a bankrupt's estate."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.editions.classic import mortgages
from game.engine.core.events import RescueAnswered, RescueOffered, RescueSought
from game.engine.core.game import Game
from game.engine.core.kinds import Kind
from game.engine.core.money import Bill
from game.engine.core.moves import NOTHING, Accept, Gavel, Goods, Move, Reject, Rescue
from game.engine.core.parties import BANK, NOBODY
from game.engine.core.refusals import Refusal
from game.engine.core.state import PublicState
from game.engine.core.steps import Decision, Step
from game.engine.rules import ending
from game.engine.rules.debt import Insolvency, eliminate, give_up_cash_and_cards
from game.engine.rules.deeds import hand_over, set_mortgaged
from game.engine.rules.jail import pass_jail_card
from game.engine.rules.purchase import AuctionDeed
from game.engine.rules.trade import holding_refusal


@dataclass(frozen=True)
class Bankruptcy(Insolvency):
    rescue: bool
    auctions_estate: bool
    most_out: int | None
    """How many bankruptcies end the game, if it is cut short."""

    def has_ended(self, game: PublicState) -> bool:
        out = len(game.players) - len(game.playing())
        return self.most_out is not None and out >= self.most_out

    def declare(self, game: Game, bill: Bill) -> None:
        if self.rescue:
            game.emit(RescueSought(bill.player))
            game.push(AwaitRescue(bill.player, bill, self))
        else:
            self.liquidate(game, bill)

    def liquidate(self, game: Game, bill: Bill) -> None:
        heir = game.edition.heir(game, bill)
        deeds = game.deeds_of(bill.player)
        _strip(game, bill, deeds, heir)
        eliminate(game, bill.player, bill.creditor)
        if len(game.playing()) == 1:
            ending.finish(game, game.playing(), "last-solvent")
        elif self.has_ended(game):
            cause = "first-bankruptcy" if self.most_out == 1 else "second-bankruptcy"
            ending.finish(game, ending.leaders(game), cause)
        elif heir != BANK:
            game.push(*game.edition.on_receiving(game, deeds))
        elif self.auctions_estate:
            game.push(*(AuctionDeed(NOBODY, space) for space in deeds))


def _strip(game: Game, bill: Bill, deeds: list[int], heir: int) -> None:
    game.edition.release_deeds(game, deeds)
    give_up_cash_and_cards(game, bill, heir)
    for space in deeds:
        if heir == BANK and game.mortgaged[space]:
            set_mortgaged(game, space, False)
    hand_over(game, dict.fromkeys(deeds, heir))


@dataclass(slots=True)
class AwaitRescue(Decision):
    """The wait for anyone to pay the player's debt for deeds and jail cards, until the gavel."""

    kind = Kind.RESCUE
    answers = (Rescue, Accept, Reject, Gavel)
    bill: Bill
    terms: Bankruptcy
    offer: Rescue | None = None

    def asks(self, game: Game) -> tuple[int, ...]:
        return (self.player,) if self.offer else tuple(game.others(self.player))

    def candidates(self, game: Game, player: int) -> Iterable[Move]:
        yield from (Rescue(player, (space,)) for space in game.deeds_of(self.player))
        yield from (Rescue(player, jail_cards=1), Accept(player), Reject(player), Gavel(player))

    def refusal(self, game: Game, move: Move) -> Refusal | None:
        if isinstance(move, Gavel):
            return None
        if isinstance(move, Rescue):
            return self._offer_refusal(game, move)
        if move.player != self.player:
            return Refusal.NOT_YOUR_MOVE
        return None if self.offer else Refusal.NOT_NOW

    def _offer_refusal(self, game: Game, offer: Rescue) -> Refusal | None:
        if offer.player == self.player:
            return Refusal.NOT_YOUR_MOVE
        if self.offer:
            return Refusal.OFFER_STANDING
        if not offer.goods:
            return Refusal.NO_DEED_NAMED
        if refusal := holding_refusal(game, self.player, offer.goods):
            return refusal
        price, means = self.quote(game, offer), game.means(offer.player)
        if price > means:
            return Refusal.CANNOT_AFFORD
        owed = price + game.owed_by(offer.player) + _net_interest(game, offer.deeds)
        return None if owed <= means else Refusal.CANNOT_COVER

    def quote(self, game: Game, move: Move) -> int:
        """What a rescue costs: the creditor pays themselves."""
        return 0 if move.player == self.bill.creditor else self.bill.amount

    def answer(self, game: Game, move: Move) -> None:
        if isinstance(move, Gavel):
            self.terms.liquidate(game, self.bill)
        elif isinstance(move, Rescue):
            game.emit(RescueOffered(self.player, move))
            game.push(AwaitRescue(self.player, self.bill, self.terms, move))
        else:
            assert self.offer is not None
            game.emit(RescueAnswered(self.player, self.offer, isinstance(move, Accept)))
            if isinstance(move, Accept):
                rescuer, price = self.offer.player, self.quote(game, self.offer)
                payment = Bill(rescuer, self.bill.creditor, price, "rescue")
                game.push(payment, DeliverRescue(rescuer, self.player, self.offer.goods))
            else:
                game.push(AwaitRescue(self.player, self.bill, self.terms))


def _net_interest(game: Game, deeds: Sequence[int]) -> int:
    """The interest on receiving these deeds, less what mortgaging the others would raise."""
    steps = game.edition.on_receiving(game, deeds)
    interest = sum(step.owed_by(game, step.player) for step in steps)
    return interest - sum(mortgages.loan(game, each) for each in deeds if not game.mortgaged[each])


@dataclass(slots=True)
class DeliverRescue(Step):
    """Hands the rescuer, who has paid, what the debtor promised."""

    debtor: int
    goods: Goods

    def owed_by(self, game: Game, player: int) -> int:
        return max(0, _net_interest(game, self.goods.deeds)) if player == self.player else 0

    def promised_by(self, player: int) -> Goods:
        return self.goods if player == self.debtor else NOTHING

    def run(self, game: Game) -> None:
        deeds = sorted(self.goods.deeds)
        game.edition.release_deeds(game, deeds)
        for _ in range(self.goods.jail_cards):
            pass_jail_card(game, self.debtor, self.player)
        hand_over(game, dict.fromkeys(deeds, self.player))
        game.push(*game.edition.on_receiving(game, deeds))
