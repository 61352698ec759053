"""Each seat's chance to win, for play, hints and review."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from functools import lru_cache

from game.engine.core.edition import Edition
from game.engine.core.game import Game


class Evaluator(ABC):
    """A model of how one edition's games end. It keeps no state but its tables."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition

    def chances(
        self, game: Game, play_outs: int, seed: int, holdouts: Collection[int] = ()
    ) -> tuple[float, ...]:
        """Each seat's chance to win, from any moment of a game that holds no secret.

        The same seed gives each seat the same dice, so two positions can be compared.
        `holdouts` are the seats that are taken never to trade.
        """
        if game.outcome is None:
            return self.estimate(game, play_outs, seed, holdouts)
        winners = game.outcome.winners
        return tuple(1 / len(winners) if s in winners else 0.0 for s in range(len(game.players)))

    @abstractmethod
    def estimate(
        self, game: Game, play_outs: int, seed: int, holdouts: Collection[int]
    ) -> tuple[float, ...]:
        """The `chances` in a game that is not over."""


@lru_cache(maxsize=8)
def evaluator_for(kind: type[Evaluator], edition: Edition) -> Evaluator:
    """The evaluator of an edition, whose tables are made only once."""
    return kind(edition)
