"""What a finished match comes to."""

from dataclasses import dataclass

from game.match.places import Place
from game.match.stats import MatchStats


@dataclass(frozen=True)
class MatchResult:
    edition: str
    winners: tuple[int, ...]
    cause: str
    """The id of the way in which it ended."""
    rounds: int
    places: tuple[Place, ...]
    """The best first, each with its score."""
    stats: MatchStats
    feats: tuple[tuple[int, str], ...]
    """Each seat and token earned."""
