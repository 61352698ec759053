"""The features that predict who will win a game of Here & Now."""

from collections.abc import Callable, Sequence
from math import fsum
from operator import mul

from game.cpu.editions.passport.weights import WEIGHTS
from game.cpu.editions.passport.worth import city_figures, progress
from game.cpu.valuation.race import spending_power
from game.cpu.valuation.win_probability import Features, NewOwners, Payments, WinProbability
from game.cpu.view import View
from game.editions.passport import passports
from game.editions.passport.cities import FULL_PASSPORT, Stamp
from game.editions.passport.moves import VETO
from game.engine.core.parties import NOBODY

SPARE_RATE = 0.1
FULL = 10
"""What a full passport adds to the units feature; no game that goes on shows one to fit."""


class PassportWinProbability(WinProbability):
    weights = WEIGHTS
    cash_per_point = 900

    def __init__(self, view: View) -> None:
        super().__init__(view.seat)
        self._view = view
        self._cities = city_figures(view.board)

    def features(self, new_owners: NewOwners, out: int = NOBODY) -> Callable[[Payments], Features]:
        view, held = self._view, passports(self._view).stamps
        stamps = {
            player: (
                *held[player],
                *(city for city, owner in new_owners.items() if owner == player),
            )
            for player in view.playing()
        }
        return lambda payments: {
            player: self._row(player, stack, view.cash(player) + payments.get(player, 0))
            for player, stack in stamps.items()
        }

    def worth(self, player: int, stamps: Sequence[Stamp], cash: int) -> float:
        """One player's score, as a sum of money."""
        row = self._row(player, stamps, cash)
        return self.cash_per_point * fsum(map(mul, self.weights.values(), row))

    def card_worth(self, card: str) -> float:
        return self.cash_per_point * self.weights["vetoes" if card == VETO else "cards"]

    def _row(self, player: int, stamps: Sequence[Stamp], cash: int) -> Sequence[float]:
        units, near_sets = progress(self._view, stamps)
        state, cities = passports(self._view), self._cities
        largest, dearest_fee = cities.largest_stamp, cities.dearest_fee
        hand, share = state.hands[player], min(1.0, units / FULL_PASSPORT)
        # Only the top stamp can be taken, so a small one shields the rest.
        shielded = largest - state.size(stamps[-1]) if stamps else largest / 2
        return (
            5 * share + FULL * (units >= FULL_PASSPORT),
            5 * share**3,
            shielded / 5,
            min(cash, dearest_fee) / dearest_fee,
            min(cash, 3 * dearest_fee) / 500,
            spending_power(cash, cities.cash_needed(units), SPARE_RATE) / 500,
            cities.fees_of(stamps) / 500,
            near_sets,
            len(hand) - hand.count(VETO),
            hand.count(VETO),
        )
