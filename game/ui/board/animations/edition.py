"""What an edition draws and animates in its own way."""

from collections.abc import Mapping
from typing import ClassVar

from game.ui.board.animations.simple import Animation
from game.ui.board.painter import BoardPainter


class EditionAnimations:
    painter: ClassVar[type[BoardPainter]] = BoardPainter
    by_kind: ClassVar[Mapping[str, Animation]] = {}
    """By kind, for its own events and those that it shows differently."""
