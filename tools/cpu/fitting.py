"""The weights under which the signs best foretell the winners: a conditional logit."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from game.cpu.valuation.win_probability import Signs

Array = NDArray[np.float64]

RIDGE = 3.0
NEWTON_STEPS = 4


@dataclass(frozen=True)
class Evidence:
    signs: Array
    """By position, seat and sign. The winner comes first."""
    seated: NDArray[np.bool_]
    weights: Array

    @classmethod
    def of(cls, positions: Sequence[tuple[Signs, int, float]]) -> Self:
        """From each position's signs, winner and weight."""
        first, winner, _ = positions[0]
        shape = len(positions), max(len(signs) for signs, _, _ in positions)
        table, seated = np.zeros((*shape, len(first[winner]))), np.zeros(shape, dtype=bool)
        for index, (signs, winner, _) in enumerate(positions):
            rows = [signs[winner], *(row for seat, row in signs.items() if seat != winner)]
            table[index, : len(rows)], seated[index, : len(rows)] = rows, True
        return cls(table, seated, np.array([weight for _, _, weight in positions]))

    def chances(self, weights: Array) -> Array:
        scores = np.where(self.seated, self.signs @ weights, -np.inf)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))

    def loss(self, weights: Array) -> float:
        return float(np.average(-np.log(self.chances(weights)[:, 0]), weights=self.weights))


def fit(evidence: Evidence) -> Array:
    """No weight may be negative, or a seat could be talked into giving things away."""
    free = np.ones(evidence.signs.shape[2], dtype=bool)
    weights = np.zeros(len(free))
    while True:
        for _ in range(NEWTON_STEPS):
            weights[free] += _newton_step(evidence, weights, free)
        worst = int(weights.argmin())
        if weights[worst] >= 0:
            return weights
        weights[worst], free[worst] = 0, False


def _newton_step(evidence: Evidence, weights: Array, free: NDArray[np.bool_]) -> Array:
    chances, signs = evidence.chances(weights), evidence.signs[:, :, free]
    centred = signs - np.einsum("ps,psk->pk", chances, signs)[:, None]
    slope = evidence.weights @ centred[:, 0] - RIDGE * weights[free]
    spread = centred * np.sqrt(chances * evidence.weights[:, None])[:, :, None]
    flat = spread.reshape(-1, len(slope))
    return np.asarray(np.linalg.solve(flat.T @ flat + RIDGE * np.eye(len(slope)), slope))
