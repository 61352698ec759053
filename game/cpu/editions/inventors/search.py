"""What `expert` searches in Inventors, besides purchases, bids and trades."""

from collections.abc import Iterable
from functools import cached_property

from game.cpu.editions.inventors.closing import closing_sale
from game.cpu.editions.inventors.kernel.state import settled
from game.cpu.search.base import Search
from game.cpu.trading.deal import OUT_OF_REACH
from game.cpu.trading.offer_history import past_offers
from game.editions.inventors import inventions_left
from game.engine.core.game import Game
from game.engine.core.kinds import Kind
from game.engine.core.moves import Decline, End, Move, Offer, Sell
from game.engine.rules.trade import exchange

SETTLED_ROUNDS = 8
"""How long it lets a deal stand before it proposes to send an invention back."""


class InventorsSearch(Search):
    play_outs = 192
    trade_play_outs = 384
    round_sums_per_point = 100
    searched_kinds = (Kind.DEBT,)

    def improve(self, usual: Move | None) -> Move | None:
        if isinstance(usual, Decline):
            return closing_sale(self) or usual
        proposes = self.view.pending.kind == Kind.END
        if proposes and isinstance(usual, Offer) and self._undoes_a_deal(usual):
            return self.valuation.investment() or End(self.seat)
        return super().improve(usual)

    def answers(self) -> Iterable[Move]:
        """What a debtor could sell to the bank, if that can save it."""
        view, debt = self.view, self.view.debt()
        solvent = debt is not None and view.means(self.seat) >= debt.amount
        return (move for move in view.moves() if solvent and isinstance(move, Sell))

    def trade_gain(self, offer: Offer, play_outs: int = 0) -> float:
        # Sifting drops what it would not propose; asked to undo a deal, it may still agree.
        sifting = 0 < play_outs < self.trade_play_outs
        if (sifting and self._undoes_a_deal(offer)) or self._loses_final_count(offer):
            return -OUT_OF_REACH
        return super().trade_gain(offer, play_outs)

    def _loses_final_count(self, offer: Offer) -> bool:
        """Whether the last invention is on offer, and somebody would then buy it and win."""
        if inventions_left(self._as_it_stands) != 1 or self._as_it_stands.pending.kind != Kind.BUY:
            return False
        game = self._as_it_stands.copy()
        exchange(game, offer)
        return not self.chance(game, self.sifting_play_outs)

    @cached_property
    def _as_it_stands(self) -> Game:
        return settled(self.imagine())

    def _undoes_a_deal(self, offer: Offer) -> bool:
        """Whether an invention would go back to the player that it has just come from."""
        pair, deeds = {offer.player, offer.partner}, {*offer.give.deeds, *offer.take.deeds}
        return any(
            {deal.player, deal.partner} == pair
            and not deeds.isdisjoint(deal.give.deeds + deal.take.deeds)
            for deal in self._recent_deals
        )

    @cached_property
    def _recent_deals(self) -> list[Offer]:
        turns = SETTLED_ROUNDS * len(self.view.playing())
        offers = past_offers(self.view)
        return [past.offer for past in offers if past.taken and past.turns_ago < turns]
