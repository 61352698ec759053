"""What an edition draws and animates in its own way."""

from collections.abc import Mapping
from typing import ClassVar

from game.ui.board.animations.simple import Show
from game.ui.board.decor import Decor


class EditionAnimations:
    decor: ClassVar[type[Decor]] = Decor
    shows: ClassVar[Mapping[str, Show]] = {}
    """By kind, for its own events and those that it shows differently."""
