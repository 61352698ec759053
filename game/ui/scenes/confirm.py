"""The question before something that cannot be undone."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from pygame import Rect

from game.ui.gfx.canvas import SCREEN, Canvas
from game.ui.gfx.palette import GOLD, MIST
from game.ui.gfx.panels import DIALOG
from game.ui.input.actions import Press
from game.ui.language import has_text, tr
from game.ui.scene import Control
from game.ui.scenes.overlay import Overlay
from game.ui.widgets.buttons import Button, spread
from game.ui.widgets.frames import draw_ribbon

if TYPE_CHECKING:
    from game.ui.app import App

_PANEL = Rect(460, 330, 1000, 380)


class Confirm(Overlay):
    """Asks before something that cannot be undone.

    The message `key` names the deed; its attributes are `question`, `why` and `keep`.

    If it has `unsaved`, that stands in for `why` while a game cannot be saved.
    """

    name = "confirm"
    focus = "keep"

    def __init__(self, app: App, key: str, act: Callable[[], None], **words: str) -> None:
        super().__init__(app)
        self.key, self._act, self._words = key, act, words

    def _go_ahead(self, _: Press) -> None:
        self.close()
        self._act()

    def controls(self) -> Sequence[Control]:
        keep, go = spread(Rect(_PANEL.x + 40, _PANEL.bottom - 104, _PANEL.width - 80, 66), 2)
        return [
            Button("keep", keep, self.close, label=tr(f"{self.key}.keep")),
            Button("go-ahead", go, self._go_ahead, label=tr(self.key)),
        ]

    def draw_dialog(self, canvas: Canvas) -> None:
        x, width = SCREEN.centerx, _PANEL.width - 80
        canvas.panel(_PANEL, DIALOG)
        draw_ribbon(canvas, tr("confirm-heading"), _PANEL.y - 42)
        question = tr(f"{self.key}.question", **self._words)
        canvas.text(question, (x, _PANEL.y + 102), 48, align="centre", width=width)
        warns = self.app.is_game_unsaved and has_text(f"{self.key}.unsaved")
        why, colour = tr(f"{self.key}.{'unsaved' if warns else 'why'}"), GOLD if warns else MIST
        canvas.paragraph(why, (x, _PANEL.y + 194), width, 30, colour, align="centre", most_lines=2)
