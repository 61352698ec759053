"""What `expert` searches in Inventors, besides purchases, bids and trades."""

from collections.abc import Iterable
from functools import cached_property

from game.cpu.editions.inventors.closing import closing_sale
from game.cpu.editions.inventors.kernel.state import settled
from game.cpu.search.base import Search
from game.editions.inventors import inventions_left
from game.engine.core.game import Game
from game.engine.core.kinds import Kind
from game.engine.core.moves import Decline, Move, Offer, Sell
from game.engine.rules.trade import exchange


class InventorsSearch(Search):
    play_outs = 192
    trade_play_outs = 384
    round_sums_per_point = 100
    searched_kinds = (Kind.DEBT,)

    def improve(self, usual: Move | None) -> Move | None:
        if isinstance(usual, Decline):
            return closing_sale(self) or usual
        return super().improve(usual)

    def answers(self) -> Iterable[Move]:
        """What a debtor could sell to the bank, if that can save it."""
        view, debt = self.view, self.view.debt()
        solvent = debt is not None and view.means(self.seat) >= debt.amount
        return (move for move in view.moves() if solvent and isinstance(move, Sell))

    def rules_out(self, offer: Offer) -> bool:
        """Whether the last invention is on offer, and somebody would then buy it and win."""
        if inventions_left(self._as_it_stands) != 1 or self._as_it_stands.pending.kind != Kind.BUY:
            return False
        game = self._as_it_stands.copy()
        exchange(game, offer)
        return not self.chance(game, self.sifting_play_outs)

    @cached_property
    def _as_it_stands(self) -> Game:
        return settled(self.imagine())
