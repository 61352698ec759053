"""The weights under which the features best foretell the winners: a conditional logit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Features = Mapping[int, Sequence[float]]
"""Each player's features, in the order of the weights. More of any is better."""

RIDGE = 3.0
NEWTON_STEPS = 4


@dataclass(frozen=True)
class TrainingSet:
    features: Array
    """The features, by position, seat and feature. The winner comes first."""
    seated: NDArray[np.bool_]
    weights: Array

    @classmethod
    def of(cls, positions: Sequence[tuple[Features, int, float]]) -> Self:
        """Builds it from each position's features, winner and weight."""
        first, winner, _ = positions[0]
        shape = len(positions), max(len(features) for features, _, _ in positions)
        table, seated = np.zeros((*shape, len(first[winner]))), np.zeros(shape, dtype=bool)
        for index, (features, winner, _) in enumerate(positions):
            rows = [features[winner], *(row for seat, row in features.items() if seat != winner)]
            table[index, : len(rows)], seated[index, : len(rows)] = rows, True
        return cls(table, seated, np.array([weight for _, _, weight in positions]))

    def probabilities(self, weights: Array) -> Array:
        scores = np.where(self.seated, self.features @ weights, -np.inf)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))

    def loss(self, weights: Array) -> float:
        return float(np.average(-np.log(self.probabilities(weights)[:, 0]), weights=self.weights))


def fit(training_set: TrainingSet) -> Array:
    """No weight may be negative, or a seat could be talked into giving things away."""
    free = np.ones(training_set.features.shape[2], dtype=bool)
    weights = np.zeros(len(free))
    while True:
        for _ in range(NEWTON_STEPS):
            weights[free] += _newton_step(training_set, weights, free)
        worst = int(weights.argmin())
        if weights[worst] >= 0:
            return weights
        weights[worst], free[worst] = 0, False


def _newton_step(training_set: TrainingSet, weights: Array, free: NDArray[np.bool_]) -> Array:
    probabilities, features = training_set.probabilities(weights), training_set.features[:, :, free]
    centred = features - np.einsum("ps,psk->pk", probabilities, features)[:, None]
    slope = training_set.weights @ centred[:, 0] - RIDGE * weights[free]
    spread = centred * np.sqrt(probabilities * training_set.weights[:, None])[:, :, None]
    flat = spread.reshape(-1, len(slope))
    return np.asarray(np.linalg.solve(flat.T @ flat + RIDGE * np.eye(len(slope)), slope))
