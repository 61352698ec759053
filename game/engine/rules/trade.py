"""Trades between two players: deeds, cash and jail cards, whole or not at all."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.engine.core.events import OfferAnswered, Offered
from game.engine.core.kinds import Kind
from game.engine.core.money import cash_refusal, transfer
from game.engine.core.moves import Accept, Goods, Move, Offer, Reject
from game.engine.core.refusals import Refusal
from game.engine.core.steps import Action, Dealing, Decision
from game.engine.rules.deeds import hand_over
from game.engine.rules.jail import pass_jail_card

if TYPE_CHECKING:
    from game.engine.core.game import Game


def partner_refusal(game: Game, player: int, partner: int) -> Refusal | None:
    """Why the player may make the partner no offer now, whatever it held."""
    if game.outcome is not None:
        return Refusal.GAME_OVER
    if partner == player or not game.plays(player) or not game.plays(partner):
        return Refusal.NO_PARTNER
    pending = game.pending
    if isinstance(pending, OpenOffer):
        replies = (player, partner) == (pending.player, pending.offer.player)
        return None if replies else Refusal.OFFER_STANDING
    return pending.dealing_refusal(game, Dealing.TRADE, player, partner)


def holding_refusal(game: Game, holder: int, goods: Goods) -> Refusal | None:
    if any(space not in game.board.deeds or game.owner[space] != holder for space in goods.deeds):
        return Refusal.NOT_OWNER
    if len(set(goods.deeds)) < len(goods.deeds):
        return Refusal.NOT_OWNER
    if any(type(count) is not int or count < 0 for count in (goods.cash, goods.jail_cards)):
        return Refusal.NOT_OWNER
    if goods.cash % game.edition.smallest_sum:
        return Refusal.SUM_OFF_STEP
    if goods.jail_cards > len(game.players[holder].jail_cards):
        return Refusal.NO_JAIL_CARD
    return cash_refusal(game, holder, goods.cash)


def _cover_refusal(before: Game, after: Game, player: int) -> Refusal | None:
    """Refuses a trade that leaves the player unable to keep to all that binds them."""
    if not after.can_afford(player, after.owed_by(player)):
        return Refusal.CANNOT_COVER
    promises = filter(None, (step.promised_by(player) for step in after.stack))
    if any(holding_refusal(after, player, goods) for goods in promises):
        return Refusal.PROMISED
    rent = sum(bill.owed_by(after, player) for bill in after.unclaimed)
    if rent and _spare(after, player) < min(rent, _spare(before, player)):
        return Refusal.UNCLAIMED_RENT
    return None


def _spare(game: Game, player: int) -> int:
    return game.means(player) - game.owed_by(player)


def offer_refusal(game: Game, offer: Offer) -> Refusal | None:
    give, take = offer.give, offer.take
    refusal = (
        partner_refusal(game, offer.player, offer.partner)
        or holding_refusal(game, offer.player, give)
        or holding_refusal(game, offer.partner, take)
    )
    if refusal is not None:
        return refusal
    if not (give.deeds or take.deeds or give.jail_cards or take.jail_cards):
        return Refusal.NOTHING_TO_TRADE
    trial = game.copy()
    if isinstance(trial.pending, OpenOffer):
        # A counter-offer replaces the offer, and may settle a debt that lies beneath it.
        trial.stack.pop()
    exchange(trial, offer)
    return _cover_refusal(game, trial, offer.player) or _cover_refusal(game, trial, offer.partner)


def exchange(game: Game, offer: Offer) -> None:
    sides = (offer.player, offer.partner, offer.give), (offer.partner, offer.player, offer.take)
    deeds = sorted(offer.give.deeds + offer.take.deeds)
    game.edition.release_deeds(game, deeds)
    for giver, taker, goods in sides:
        transfer(game, giver, taker, goods.cash, "trade")
        for _ in range(goods.jail_cards):
            pass_jail_card(game, giver, taker)
    hand_over(game, {space: taker for _, taker, goods in sides for space in goods.deeds})
    # A debt that the trade has covered is paid before anything else is decided.
    if not game.stack[-1].waits(game):
        game.stack.pop().run(game)
    game.push(*game.edition.on_receiving(game, deeds))


class Trading(Action[Offer]):
    def refusal(self, game: Game, move: Offer) -> Refusal | None:
        return offer_refusal(game, move)

    def apply(self, game: Game, move: Offer) -> None:
        game.emit(Offered(move, counter=False))
        game.push(OpenOffer(move.partner, move))


@dataclass(slots=True)
class OpenOffer(Decision):
    """An offer that waits for the player to accept, reject or counter it."""

    kind = Kind.OFFER
    answers = (Accept, Reject, Offer)
    offer: Offer

    def candidates(self, game: Game, player: int) -> Iterable[Move]:
        return Accept(player), Reject(player)

    def refusal(self, game: Game, move: Move) -> Refusal | None:
        if isinstance(move, Offer):
            return offer_refusal(game, move)
        return None if move.player == self.player else Refusal.NOT_YOUR_MOVE

    def answer(self, game: Game, move: Move) -> None:
        if isinstance(move, Offer):
            game.emit(Offered(move, counter=True))
            game.push(OpenOffer(move.partner, move))
            return
        game.emit(OfferAnswered(self.offer, accepted=isinstance(move, Accept)))
        if isinstance(move, Accept):
            exchange(game, self.offer)
