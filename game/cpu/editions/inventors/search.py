"""What `expert` searches in Inventors, besides purchases, bids and trades."""

from collections.abc import Iterable

from game.cpu.editions.inventors.closing import closing_margin, closing_sale
from game.cpu.search.base import Search
from game.cpu.trading.deal import OUT_OF_REACH
from game.engine.core.kinds import Kind
from game.engine.core.moves import Build, Decline, Move, Offer, Sell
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

    def side_moves(self) -> Iterable[Move]:
        """The dearest HQ of each set that it could build, even before rolling or from its reserve."""
        view = self.view
        for members in view.whole_sets(self.seat):
            builds = (Build(self.seat, space) for space in reversed(members))
            if build := next((move for move in builds if view.refusal(move) is None), None):
                yield build

    def trade_gain(self, offer: Offer, play_outs: int = 0) -> float:
        """No price makes up for a trade after which a rival buys the last invention and wins."""
        game = self._untraded()
        if closing_margin(game) is not None and game.pending.player != self.seat:
            exchange(game, offer)
            if (closing_margin(game) or 0) >= 0:
                return -OUT_OF_REACH
        return super().trade_gain(offer, play_outs)
