"""What Inventors keeps beside the shared state. It never changes during a game."""

from dataclasses import dataclass
from typing import cast

from game.engine.core.state import HasExtra


@dataclass(frozen=True, slots=True)
class Roles:
    women: frozenset[int]
    """The seats that chose to play as women."""


def is_woman(game: HasExtra, player: int) -> bool:
    return player in cast(Roles, game.extra).women
