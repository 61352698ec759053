"""What a seat searches in Inventors, besides purchases, bids and trades."""

from collections.abc import Collection, Iterable
from functools import cached_property

from game.cpu.editions.inventors.closing import closing_sale
from game.cpu.editions.inventors.evaluator import HORIZON, InventorsEvaluator
from game.cpu.editions.inventors.kernel.state import settled
from game.cpu.search.base import Search, Shift
from game.editions.inventors import inventions_left
from game.engine.core.game import Game
from game.engine.core.kinds import Kind
from game.engine.core.moves import Decline, Move, Offer, Sell

LOST_COUNT = -1.0
"""Stands for the chance after a deal that loses at once: far below any that is merely poor."""


class InventorsSearch(Search):
    evaluator: InventorsEvaluator

    play_outs = 160
    trade_play_outs = 384
    round_sums_per_point = 100
    searched_kinds = (Kind.DEBT,)

    def evaluate(
        self, game: Game, play_outs: int, seed: int, holdouts: Collection[int]
    ) -> tuple[float, ...]:
        if game.outcome:
            return super().evaluate(game, play_outs, seed, holdouts)
        turns = round(self.style.foresight * HORIZON)
        return self.evaluator.play(game, turns, play_outs, seed, holdouts)

    def improve(self, usual: Move | None) -> Move | None:
        if isinstance(usual, Decline):
            return closing_sale(self) or usual
        return super().improve(usual)

    def answers(self) -> Iterable[Move]:
        """What a debtor could sell to the bank, if that can save it."""
        view, debt = self.view, self.view.debt()
        solvent = debt is not None and view.means(self.seat) >= debt.amount
        return (move for move in view.moves() if solvent and isinstance(move, Sell))

    def trade_shifts(self, offer: Offer, play_outs: int = 0) -> tuple[Shift, Shift]:
        """No liking makes up for terms after which somebody buys the last invention and wins."""
        mine, theirs = super().trade_shifts(offer, play_outs)
        loses_count = not mine.after and self._last_is_on_offer
        return Shift(mine.before, LOST_COUNT) if loses_count else mine, theirs

    @cached_property
    def _last_is_on_offer(self) -> bool:
        game = settled(self.imagine())
        return inventions_left(game) == 1 and game.pending.kind == Kind.BUY
