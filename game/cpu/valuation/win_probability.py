"""A hard seat counts its chance of winning, where the others count money.

Each player's signs are weighted into a score, and the chances are the softmax of the scores.
`tools.cpu.tune` fits the weights to self-play.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from operator import mul

from game.engine.core.parties import NOBODY

Handover = Mapping[int, int]
"""The new owner of each deed that changes hands."""
Payments = Mapping[int, int]
"""The cash that each player gains."""
Signs = Mapping[int, Sequence[float]]
"""For each player, in the order of the weights. More of any sign is better."""


class Chances(ABC):
    weights: Mapping[str, float]
    stake: float
    """Roughly the cash that raises a player's score by one."""

    def __init__(self, seat: int) -> None:
        self.seat = seat

    @abstractmethod
    def signs(self, handover: Handover, out: int = NOBODY) -> Callable[[Payments], Signs]:
        """After the handover and any payments. One player may go out; their cash follows
        their deeds."""

    def edge(self, handover: Handover, out: int = NOBODY) -> Callable[[Payments], float]:
        """What the seat gains on the whole field, as a sum of money."""
        signs = self.signs(handover, out)

        def gain(payments: Payments) -> float:
            return self.stake * (self._log_odds(self._scores(signs(payments))) - self._at_present)

        return gain

    def menace(self, rival: int) -> float:
        """The rival's share of the games that the seat would lose."""
        return math.exp(self._present[rival] - self._present[self.seat] + self._at_present)

    @cached_property
    def _present(self) -> dict[int, float]:
        return self._scores(self.signs({})({}))

    @cached_property
    def _at_present(self) -> float:
        return self._log_odds(self._present)

    def _scores(self, signs: Signs) -> dict[int, float]:
        weights = self.weights.values()
        return {player: math.fsum(map(mul, weights, row)) for player, row in signs.items()}

    def _log_odds(self, scores: Mapping[int, float]) -> float:
        rivals = [score for player, score in scores.items() if player != self.seat]
        best = max(rivals)
        return scores[self.seat] - best - math.log(math.fsum([math.exp(s - best) for s in rivals]))
