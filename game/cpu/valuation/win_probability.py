"""Each player's probability of winning, by which a hard seat judges where others count money.

Each player's features are weighted into a score, and the probabilities are the scores' softmax.
`tools.cpu.tune` fits the weights to self-play.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from operator import mul

from game.engine.core.parties import NOBODY

NewOwners = Mapping[int, int]
"""The new owner of each deed that changes hands."""
Payments = Mapping[int, int]
"""The cash that each player gains."""
Features = Mapping[int, Sequence[float]]
"""Each player's features, in the order of the weights. More of any is better."""


class WinProbability(ABC):
    weights: Mapping[str, float]
    cash_per_point: float
    """Roughly the cash that raises a player's score by one."""

    def __init__(self, seat: int) -> None:
        self.seat = seat

    @abstractmethod
    def features(self, new_owners: NewOwners, out: int = NOBODY) -> Callable[[Payments], Features]:
        """The features once deeds and payments have moved. One player may go out; cash follows
        their deeds."""

    def gain_from(self, new_owners: NewOwners, out: int = NOBODY) -> Callable[[Payments], float]:
        """What the seat gains on the whole field, as a sum of money."""
        features = self.features(new_owners, out)

        def gain(payments: Payments) -> float:
            return self.cash_per_point * (
                self._log_odds(self._scores(features(payments))) - self._at_present
            )

        return gain

    def threat_share(self, rival: int) -> float:
        """The rival's share of the games that the seat would lose."""
        return math.exp(self._present[rival] - self._present[self.seat] + self._at_present)

    @cached_property
    def _present(self) -> dict[int, float]:
        return self._scores(self.features({})({}))

    @cached_property
    def _at_present(self) -> float:
        return self._log_odds(self._present)

    def _scores(self, features: Features) -> dict[int, float]:
        weights = self.weights.values()
        return {player: math.fsum(map(mul, weights, row)) for player, row in features.items()}

    def _log_odds(self, scores: Mapping[int, float]) -> float:
        rivals = [score for player, score in scores.items() if player != self.seat]
        best = max(rivals)
        return scores[self.seat] - best - math.log(math.fsum([math.exp(s - best) for s in rivals]))
