"""The weights under which the features best foretell the winners: a conditional logit."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Row = tuple[Sequence[float], float]
"""A seat's features, of which more is always better, and the share of the games that it won."""

RIDGE = 3.0
NEWTON_STEPS = 4


@dataclass(frozen=True)
class TrainingSet:
    features: Array
    """By position, seat and feature."""
    seated: NDArray[np.bool_]
    wins: Array

    @classmethod
    def of(cls, positions: Sequence[Sequence[Row]]) -> Self:
        """Builds it from each position's rows, one for each seat that is playing."""
        shape, width = (len(positions), max(map(len, positions))), len(positions[0][0][0])
        table, seated, wins = np.zeros((*shape, width)), np.zeros(shape, bool), np.zeros(shape)
        for index, rows in enumerate(positions):
            table[index, : len(rows)], wins[index, : len(rows)] = zip(*rows, strict=True)
            seated[index, : len(rows)] = True
        return cls(table, seated, wins)

    def probabilities(self, weights: Array) -> Array:
        scores = np.where(self.seated, self.features @ weights, -np.inf)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))

    def loss(self, weights: Array) -> float:
        said = np.where(self.seated, self.probabilities(weights), 1)
        return float(-(self.wins * np.log(said)).sum(axis=1).mean())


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
    slope = np.einsum("ps,psk->k", training_set.wins, centred) - RIDGE * weights[free]
    flat = (centred * np.sqrt(probabilities)[:, :, None]).reshape(-1, len(slope))
    return np.asarray(np.linalg.solve(flat.T @ flat + RIDGE * np.eye(len(slope)), slope))
