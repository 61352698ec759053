"""Each seat's chance to win a game of Classic, by short play-outs in the kernel."""

from collections.abc import Collection
from ctypes import c_int64

from game.cpu.editions.classic.horizon import WEIGHTS
from game.cpu.editions.classic.kernel.state import state_of
from game.cpu.editions.classic.kernel.structs import MAX_SEATS, Horizon, State, kernel
from game.cpu.editions.classic.kernel.tables import tables_of
from game.cpu.search.evaluator import Evaluator
from game.cpu.valuation.odds import landing_odds
from game.editions.classic import Classic
from game.engine.core.edition import Edition
from game.engine.core.game import Game

ROUNDS = 7
"""The length of a play-out. Longer ones cost more, and foretell the winner no better."""
TRADE_ODDS = 3
"""A seat in a play-out looks for a trade on one turn in so many."""


class ClassicEvaluator(Evaluator):
    def __init__(self, edition: Edition) -> None:
        super().__init__(edition)
        assert isinstance(edition, Classic)
        self.tables = tables_of(edition, landing_odds(edition.layout).landings)
        self.horizon = Horizon(ROUNDS, TRADE_ODDS, tuple(WEIGHTS.values()))

    def estimate(
        self, game: Game, play_outs: int, seed: int, holdouts: Collection[int]
    ) -> tuple[float, ...]:
        return self.chances_from(state_of(game, self.tables, holdouts), play_outs, seed)

    def chances_from(
        self, state: State, play_outs: int, seed: int, foresight: float = 1
    ) -> tuple[float, ...]:
        shares, _ = self.play(state, play_outs, seed, foresight)
        total = sum(shares)
        return tuple(share / total for share in shares)

    def play(
        self, state: State, play_outs: int, seed: int, foresight: float = 1
    ) -> tuple[list[int], int]:
        """Each seat's share of the play-outs, and the number of turns that they took."""
        horizon = Horizon.from_buffer_copy(self.horizon)
        horizon.rounds = round(foresight * horizon.rounds)
        shares = (c_int64 * MAX_SEATS)()
        turns = kernel().classic_play_outs(
            self.tables, state, horizon, max(1, play_outs), seed, shares
        )
        return shares[: state.seat_count], turns
