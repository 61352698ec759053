"""The features that predict who will win a game of World Tour."""

from collections.abc import Callable, Collection
from math import log

from game.cpu.editions.tour.weights import WEIGHTS
from game.cpu.editions.tour.worth import goal_counts, holdings_worth, stamped_spaces
from game.cpu.valuation.win_probability import Features, NewOwners, Payments, WinProbability
from game.cpu.view import View
from game.editions.tour import travels
from game.editions.tour.state import STAMPS_TO_WIN
from game.engine.core.parties import NOBODY


class TourWinProbability(WinProbability):
    weights = WEIGHTS
    cash_per_point = 600

    def __init__(self, view: View) -> None:
        super().__init__(view.seat)
        self._view = view
        self._rows = {p: self._row(p, view.deeds_of(p)) for p in view.playing()}

    def features(self, new_owners: NewOwners, out: int = NOBODY) -> Callable[[Payments], Features]:
        view, rows = self._view, dict(self._rows)
        for player in rows.keys() & {*new_owners.values(), *map(view.owner, new_owners)}:
            deeds = [s for s in view.board.deeds if new_owners.get(s, view.owner(s)) == player]
            rows[player] = self._row(player, deeds)

        def after(payments: Payments) -> Features:
            cash = {player: max(0, view.cash(player) + payments.get(player, 0)) for player in rows}
            return {p: (*row, log(cash[p] + 200), log(cash[p] + 1000)) for p, row in rows.items()}

        return after

    def _row(self, player: int, deeds: Collection[int]) -> tuple[float, ...]:
        view, state = self._view, travels(self._view)
        stamps, ahead = (
            len(state.stamps[player]),
            goal_counts(view.board, deeds, stamped_spaces(view)),
        )
        by_ticket = state.ticket == player and ahead.open > 0
        certain = min(STAMPS_TO_WIN, stamps + ahead.sure + by_ticket)
        missing = STAMPS_TO_WIN - certain
        return (
            holdings_worth(view, player, deeds) / 1000,
            stamps,
            certain,
            missing <= 1,
            missing == 0,
            state.ticket == player,
            log(1 + ahead.open) * (missing > 0),
            min(ahead.open, missing) + certain,
        )
